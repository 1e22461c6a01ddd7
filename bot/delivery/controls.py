"""The controls under the messages that the whole channel sees."""

from bot.delivery.wording import option_label
from bot.model import Post, Table
from bot.model.message import PER_MENU, Button, Option, Row, Select
from bot.model.names import plain_voice
from bot.tables import Opened, consent, lobby, reviews, solo
from render.presentation import BOARD, Part
from render.registry import guide, painter
from render.text import has
from render.voice import Voice
from rules import View

TEXT, SCORE = "text", "score"

# What a notice leads to.
_UNDER_NOTICES = {
    **dict.fromkeys(("notice-reminder", "notice-awaited-turn"), ("play",)),
    **dict.fromkeys(("notice-call-invitation", "notice-awaited-invitation"), ("join", "leave")),
    **dict.fromkeys(("notice-paused", "notice-shelved", "notice-deserted"), ("resume",)),
    **dict.fromkeys(("notice-abandoned", "notice-ended"), ("rematch", "more")),
    "notice-call-full": ("start",),
    "notice-league-deadline": ("rematch", "more"),
    "notice-timeout-wait": ("play", "more"),
    **dict.fromkeys(("notice-missed", "notice-call-seat-lent", "notice-nobody-plays"), ("take-back",)),
}


def under_notice(table: Table, post: Post) -> list[Row]:
    voice = Voice(table.locale)
    if post.key == "notice-call-ready":
        return [[_ready(table, voice), Button(voice("button-leave"), "leave", table.id)]]
    row = [
        Button(voice(f"button-{action}"), action, table.id, style="secondary" if index else "primary")
        for index, action in enumerate(_UNDER_NOTICES.get(post.key, ()))
    ]
    if "rematch" in _UNDER_NOTICES.get(post.key, ()):
        row[1:1] = review_buttons(table, voice)
    return [row]


def _ready(table: Table, voice: Voice) -> Button:
    return Button(voice("button-ready"), "ready", table.id, consent.fingerprint(table), style="success")


def under_older_board(table: Table) -> list[Row]:
    return [[Button(Voice(table.locale)("button-play"), "play", table.id, style="primary")]]


def under_board(table: Table, view: View) -> list[Row]:
    voice = Voice(table.locale)
    first = "rematch" if view.over else "play"
    row = [
        Button(voice(f"button-{first}"), first, table.id, style="primary"),
        Button(voice("button-score"), "look", table.id, SCORE),
    ]
    if view.over:
        row.append(Button(voice("button-history"), "history", table.id, 0))
        row += review_buttons(table, voice)
    elif guide(table.game).has_secrets:
        row.append(Button(voice("button-hand"), "hand", table.id))
    row.append(Button(voice("button-more"), "more", table.id))
    return [row, [parts_menu(table, view, table.locale)]]


def review_buttons(table: Table, voice: Voice) -> list[Button]:
    """One, or none where there is no review to be had."""
    return [] if reviews.obstacle(table) else [Button(voice("button-review"), "game-review", table.id)]


def parts_of(table: Table, view: View, locale: str) -> list[Part]:
    voice = plain_voice(table, locale)
    own = painter(table.game).parts(view, voice)
    return [*own, Part(BOARD, voice("part-board"), "🖼️"), Part(TEXT, voice("part-text"), "📝")]


def parts_menu(table: Table, view: View, locale: str) -> Select:
    options = [Option(part.label, part.id, emoji=part.emoji) for part in parts_of(table, view, locale)]
    return Select(Voice(locale)("menu-look"), options, "look", table.id)


def under_lobby(opened: Opened) -> list[Row]:
    table, voice = opened.table, Voice(opened.table.locale)
    if table.status != "lobby":
        return []
    if table.place.kind == "direct" and not table.fixed_seats:
        return _under_solo_lobby(opened, voice)
    row = [
        Button(voice("button-join"), "join", table.id, style="primary"),
        Button(voice("button-leave"), "leave", table.id),
        Button(voice("button-start"), "start", table.id, style="success"),
    ]
    row.append(Button(voice("button-manage"), "manage", table.id))
    if table.fixed_seats:
        row.append(Button(voice("button-rotate"), "rotate", table.id))
    levels = opened.game.levels
    seated = [level for level in levels if any(seat.computer == level for seat in table.seats)]
    computers = [Option(voice("lobby-add", level=level), f"add:{level}", emoji="➕") for level in levels]
    computers += [
        Option(voice("lobby-remove", level=level), f"remove:{level}", emoji="➖") for level in seated
    ]
    return [
        [_ready(table, voice)] if consent.awaited(table) else [],
        row,
        [Select(voice("menu-computers"), computers, "computer", table.id)],
        [Select(voice("menu-settings"), setting_options(table, voice)[:PER_MENU], "set", table.id)],
    ]


def _under_solo_lobby(opened: Opened, voice: Voice) -> list[Row]:
    table = opened.table
    opponents = [
        Option(voice("solo-opponents", count=count, level=level), f"{count}:{level}")
        for count in solo.opponent_counts(opened)
        for level in opened.game.levels
    ]
    return [
        [Select(voice("menu-opponents"), opponents[:PER_MENU], "opponents", table.id)],
        [Select(voice("menu-settings"), setting_options(table, voice)[:PER_MENU], "set", table.id)],
        [Button(voice("button-cancel"), "leave", table.id)],
    ]


def setting_options(table: Table, voice: Voice) -> list[Option]:
    """Each change that a lobby's settings allow."""
    return [
        Option(_setting(voice, table.game, name, value), f"{name}:{value}", _explained(voice, name, value))
        for name, value in lobby.possible_changes(table)
    ]


def _setting(voice: Voice, game: str, name: str, value: str) -> str:
    return voice(
        "lobby-option", name=option_label(voice, game, name), value=option_label(voice, game, name, value)
    )


def _explained(voice: Voice, name: str, value: str) -> str:
    key = f"explain-{name}-{value}"
    return voice(key) if has(key) else ""
