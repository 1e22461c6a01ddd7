"""`/help`, `/rules`, `/legend` and `/tutorial`."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle as Style

from bot.delivery.letter import Picture
from bot.delivery.wording import pack_note
from bot.refusal import Refusal
from bot.tables import Opened, private
from cogs.kit import Argument, Ask, button, command, control, game_argument, layout, menu, option
from cogs.kit.controls import Click, Control
from cogs.panel import PER_MENU, show_panel
from render.markdown import escape
from render.presentation import Topic
from render.registry import manual, painter
from render.text import has, matches
from render.voice import Voice
from rules import GAMES
from rules.game import Pack, settle_options


class Entry(NamedTuple):
    game: str
    pack: Pack
    topic: Topic

    @property
    def key(self) -> str:
        return f"{self.game}:{self.topic.id}"


def _situation(ask: Ask, opened: Opened | None) -> str:
    if opened is None or opened.table.status not in ("lobby", "running", "shelved"):
        return "no-game"
    table = opened.table
    seat = table.seat_of(ask.person.id)
    if table.status == "lobby":
        return "can-join" if seat is None else "in-lobby"
    if seat is None:
        return "watching"
    if table.status == "shelved" or table.paused:
        return "stopped"
    return "lent" if table.seats[seat].computer else "your-turn" if seat == table.to_move else "waiting"


async def help_(ask: Ask) -> None:
    opened, voice = await ask.open_if_any(), ask.voice
    situation = _situation(ask, opened)
    if opened is None or situation == "no-game":
        lines = [voice("help-no-game")]
        lines += [
            voice("help-game", game=GAMES[g].title, description=voice(f"{g}-description")) for g in GAMES
        ]
        notes = [voice(f"{game}-components-note") for game in GAMES]
        rows = [_for_each_game(voice, "new", Style.primary), _for_each_game(voice, "tutorial")]
    else:
        table = opened.table
        facts = {
            "game": opened.game.title,
            "command": table.game,
            "example": voice(f"{table.game}-turn-example"),
        }
        lines, notes = [voice(f"help-{situation}", **facts)], [pack_note(opened, voice)]
        next_action = {
            "can-join": "join",
            "in-lobby": "start",
            "your-turn": "play",
            "stopped": "resume",
            "lent": "take-back",
        }
        action = next_action.get(situation, "more")
        learning = [button(voice(f"button-{a}"), a, 0, table.game) for a in ("tutorial", "rules", "legend")]
        rows = [[button(voice(f"button-{action}"), action, table.id, style=Style.primary), *learning]]
    await ask.show(
        "\n".join([*lines, "", voice("help-commands"), *(f"-# {note}" for note in notes)]), layout(*rows)
    )


def _for_each_game(voice: Voice, action: str, style: Style = Style.secondary) -> list[Control]:
    return [
        button(voice(f"button-{action}-game", game=GAMES[g].title), action, 0, g, style=style) for g in GAMES
    ]


async def _game_meant(ask: Ask, game: str, action: str) -> str | None:
    """The game named, or else this channel's. Failing both, ask which."""
    if game in GAMES:
        return game
    if opened := await ask.open_if_any():
        return opened.table.game
    await ask.show(ask.voice("which-game"), layout(_for_each_game(ask.voice, action, Style.primary)))
    return None


async def _rulebook(ask: Ask, game: str = "") -> list[Entry]:
    """A game's topics, for this channel's rule set and pack; with no game, this channel's come first."""
    opened = await ask.open_if_any()
    here = opened.table.game if opened else None
    entries = []
    for each in [game] if game in GAMES else sorted(GAMES, key=lambda other: other != here):
        pack, options = GAMES[each].default_pack, settle_options(GAMES[each].options, None)
        if opened and each == here:
            pack, options = opened.pack, opened.table.options
        entries += [Entry(each, pack, topic) for topic in manual(each).topics(pack, options, ask.voice)]
    return entries


async def rules(ask: Ask, topic: str = "", game: str = "") -> None:
    if not topic and not (game := await _game_meant(ask, game, "rules") or ""):
        return
    entries = await _rulebook(ask, game)
    exact = [entry for entry in entries if entry.key == topic]
    by_title = sorted(
        (e for e in entries if matches(topic, e.topic.title)),
        key=lambda e: len(e.topic.title) if topic else 0,
    )
    found = exact or by_title + [e for e in entries if e not in by_title and matches(topic, e.topic.text)]
    if not found:
        raise Refusal("no-such-topic", topic=escape(topic))
    shown = found[0]
    others = found[1:] or [entry for entry in entries if entry.game == shown.game and entry != shown]
    options = [
        option(entry.topic.title, entry.key, "" if entry.game == shown.game else GAMES[entry.game].title)
        for entry in others[:PER_MENU]
    ]
    lines = [f"### {escape(shown.topic.title)}", shown.topic.text]
    if not topic:
        lines.append(ask.voice("rules-search"))
    png = None
    if target := shown.topic.picture:
        png = await ask.host.studio.sheet(
            partial(painter(shown.game).component, shown.pack, target, ask.voice.locale)
        )
    await ask.show(
        "\n".join(lines),
        layout([menu(ask.voice("menu-topics"), options, "topic")] if options else []),
        Picture("rules.png", png, shown.topic.title) if png else None,
    )


async def _suggest_topics(ask: Ask, typed: str) -> Iterable[tuple[str, str]]:
    entries = await _rulebook(ask, ask.interaction.namespace.game or "")
    by_title, by_text = [], []
    for entry in entries:
        title = f"{entry.topic.title} · {GAMES[entry.game].title}"
        if matches(typed, title, entry.key):
            by_title.append((title, entry.key))
        elif matches(typed, entry.topic.text):
            by_text.append((ask.voice("rules-mention", title=title, words=typed), entry.key))
    return by_title + by_text


async def legend(ask: Ask, game: str = "") -> None:
    if meant := await _game_meant(ask, game, "legend"):
        lines = [ask.voice("legend-heading", game=GAMES[meant].title)]
        if has(key := f"{meant}-emoji-key"):
            lines.append(ask.voice("legend-in-text", key=ask.voice(key)))
        png = await ask.host.studio.sheet(partial(painter(meant).legend, ask.voice.locale))
        if png is None:
            raise Refusal("no-picture")
        await ask.show("\n".join(lines), None, Picture("legend.png", png, ask.voice("alt-legend")))


async def tutorial(ask: Ask, game: str = "") -> None:
    if meant := await _game_meant(ask, game, "tutorial"):
        table_id = await private.open_tutorial(ask.host.keeper, meant, ask.guild_id, ask.person)
        await show_panel(ask, await ask.open(table_id), note=ask.voice("tutorial-begins"))


@control("rules")
async def on_rules(ask: Ask, click: Click) -> None:
    await rules(ask, game=click.detail)


@control("topic")
async def on_topic(ask: Ask, click: Click) -> None:
    await rules(ask, click.value)


@control("legend")
async def on_legend(ask: Ask, click: Click) -> None:
    await legend(ask, click.detail)


@control("tutorial")
async def on_tutorial(ask: Ask, click: Click) -> None:
    await tutorial(ask, click.detail)


COMMANDS = [
    command("help", help_),
    command("rules", rules, Argument("topic", suggest=_suggest_topics), game_argument()),
    command("legend", legend, game_argument()),
    command("tutorial", tutorial, game_argument()),
]
