"""The controls under the messages that the whole channel sees."""

from discord import ButtonStyle as Style
from discord import ui

from bot.delivery.wording import option_label
from bot.model import Post, Table
from bot.tables import Opened, lobby
from cogs.kit import button, layout, menu, option
from cogs.kit.controls import Control
from cogs.look import SCORE, parts_menu
from render.registry import guide
from render.text import has
from render.voice import Voice
from rules import View
from rules.game import LEVELS

# What a notice leads to. A direct message shows in the channel when it cannot be delivered.
_UNDER_NOTICES = {
    **dict.fromkeys(("notice-reminder", "direct-turn", "direct-reminder"), ("play",)),
    **dict.fromkeys(("notice-call-invitation", "direct-invitation"), ("join", "leave")),
    **dict.fromkeys(("notice-paused", "notice-shelved", "notice-deserted"), ("resume",)),
    **dict.fromkeys(("notice-abandoned", "notice-ended"), ("rematch", "more")),
    "notice-timeout-wait": ("play", "more"),
    "notice-missed": ("take-back",),
}


class PublicControls:
    def under(self, opened: Opened, post: Post, view: View | None) -> ui.View | None:
        table, voice = opened.table, Voice(opened.table.locale)
        if post.kind == "lobby":
            return _lobby(opened, voice) if table.status == "lobby" else None
        if post.kind == "vote":
            agree = button(voice("button-agree"), "agree", table.id, post.vote, style=Style.success)
            return layout([agree, button(voice("button-refuse"), "refuse", table.id, post.vote)])
        if post.kind == "turn":
            return _board(opened, view or opened.state.view(None), voice)
        row = [
            button(voice(f"button-{action}"), action, table.id, style=Style.secondary if n else Style.primary)
            for n, action in enumerate(_UNDER_NOTICES.get(post.key, ()))
        ]
        return layout(row) if row else None

    def under_older_board(self, table: Table) -> ui.View:
        return layout([button(Voice(table.locale)("button-play"), "play", table.id, style=Style.primary)])


def _board(opened: Opened, view: View, voice: Voice) -> ui.View:
    table = opened.table
    first = "rematch" if view.over else "play"
    row: list[Control] = [
        button(voice(f"button-{first}"), first, table.id, style=Style.primary),
        button(voice("button-score"), "look", table.id, SCORE),
    ]
    if view.over:
        row.append(button(voice("button-history"), "history", table.id, 0))
    elif guide(table.game).has_secrets:
        row.append(button(voice("button-hand"), "hand", table.id))
    row.append(button(voice("button-more"), "more", table.id))
    return layout(row, [parts_menu(opened, view, table.locale)])


def _lobby(opened: Opened, voice: Voice) -> ui.View:
    table = opened.table
    row = [
        button(voice("button-join"), "join", table.id, style=Style.primary),
        button(voice("button-leave"), "leave", table.id),
        button(voice("button-start"), "start", table.id, style=Style.success),
    ]
    if table.fixed_seats:
        row.append(button(voice("button-rotate"), "rotate", table.id))
    seated = {seat.computer for seat in table.seats}
    computers = [option(voice("lobby-add", level=level), f"add:{level}", emoji="➕") for level in LEVELS]
    computers += [
        option(voice("lobby-remove", level=v), f"remove:{v}", emoji="➖") for v in LEVELS if v in seated
    ]
    chosen = lobby.chosen(table)
    settings = [
        option(_setting(voice, table.game, name, value), f"{name}:{value}", _explained(voice, name, value))
        for name, values in lobby.choices(table.game).items()
        for value in values
        if value != chosen[name] and not (table.fixed_seats and name in table.options)
        if name != "timeout" or chosen["pace"] != "relaxed"
    ]
    return layout(
        row,
        [menu(voice("menu-computers"), computers, "computer", table.id)],
        [menu(voice("menu-settings"), settings[:25], "set", table.id)],
    )


def _setting(voice: Voice, game: str, name: str, value: str) -> str:
    return voice(
        "lobby-option", name=option_label(voice, game, name), value=option_label(voice, game, name, value)
    )


def _explained(voice: Voice, name: str, value: str) -> str:
    key = f"explain-{name}-{value}"
    return voice(key) if has(key) else ""
