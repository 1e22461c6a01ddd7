"""Looking at a table: close-ups, the text board, the score, a hand, and the turns gone by."""

import asyncio
from collections.abc import Iterable

from discord import ButtonStyle as Style

from bot import history
from bot.delivery import wording
from bot.delivery.letter import CONTENT_LIMIT, Picture
from bot.names import plain_voice
from bot.refusal import Refusal
from bot.store import moves
from bot.tables import Opened
from cogs.kit import Argument, Ask, button, command, control, layout, menu, option
from cogs.kit.controls import Click, Control
from render.presentation import BOARD, Part
from render.registry import narrator, painter
from render.text import clip, matches
from rules import View

TEXT, SCORE = "text", "score"


def parts_of(opened: Opened, view: View, locale: str) -> list[Part]:
    voice = plain_voice(opened.table, locale)
    own = painter(opened.table.game).parts(view, voice)
    return [*own, Part(BOARD, voice("part-board"), "🖼️"), Part(TEXT, voice("part-text"), "📝")]


def parts_menu(opened: Opened, view: View, locale: str) -> Control:
    options = (option(part.label, part.id, emoji=part.emoji) for part in parts_of(opened, view, locale))
    return menu(plain_voice(opened.table, locale)("menu-look"), options, "look", opened.table.id)


async def show_part(ask: Ask, opened: Opened, wanted: str) -> None:
    table, scene, locale = opened.table, ask.scene_of(opened), ask.voice.locale
    view, voice, words = scene.view, ask.voice_at(table), narrator(table.game)
    parts = parts_of(opened, view, locale)
    found = [part for part in parts if part.id == wanted] or [p for p in parts if matches(wanted, p.label)]
    if not found:
        raise Refusal("no-such-part")
    part = found[0]
    controls = layout([parts_menu(opened, view, locale)])
    png = None if part.id == TEXT else await ask.host.studio.preview(scene, part.id)
    if part.id == SCORE:
        text = words.score_sheet(view, voice)
    elif png is None:
        text = words.describe(view, voice)
    elif view.over:
        text = wording.podium(table, opened.state, voice)
    else:
        text = wording.next_line(table, view, voice, None, [])
    alt_text = clip(f"{part.label}. {wording.alt_text(table, view, [], locale)}", 1024)
    await ask.show(text, controls, Picture(f"{part.id}.png", png, alt_text) if png else None)


async def show_hand(ask: Ask, opened: Opened) -> None:
    view = opened.state.view(opened.seat_held_by(ask.person))
    secrets = narrator(opened.table.game).secrets(view, ask.voice_at(opened.table))
    if secrets is None:
        raise Refusal("outdated")
    png = await ask.host.studio.preview(ask.scene_of(opened), secrets.part)
    await ask.show(secrets.text, None, Picture("hand.png", png, ask.voice("alt-hand")) if png else None)


async def show_turn(ask: Ask, opened: Opened, turn: int) -> None:
    """One position of the game so far, as a spectator saw it."""
    table, voice = opened.table, ask.voice_at(opened.table)
    last = opened.state.turn
    turn = min(turn, last)
    log = await moves.since(ask.host.db, table.id)
    scene = await asyncio.to_thread(history.scene_after, table, opened.pack, log, turn, voice.locale)
    told = narrator(table.game).narrate(scene.events, scene.view, voice) if scene.events else ()
    jumps = (("⏮️", 0), ("⏪", turn - 10), ("◀️", turn - 1), ("▶️", turn + 1), ("⏩", turn + 10), ("⏭️", last))
    buttons = [
        button(str(to), "history", table.id, f"{to}:{index}", emoji=emoji, disabled=to == turn)
        for index, (emoji, to) in enumerate((emoji, min(max(to, 0), last)) for emoji, to in jumps)
    ]
    onward: list[Control] = []
    if table.status in ("finished", "abandoned") and not scene.view.over:
        onward.append(button(voice("button-play-on"), "play-on", table.id, turn, style=Style.primary))
    png = await ask.host.studio.preview(scene, BOARD)
    alt_text = wording.alt_text(table, scene.view, list(scene.events), voice.locale)
    await ask.show(
        clip("\n".join([voice("history-heading", turn=turn, last=last), *told]), CONTENT_LIMIT),
        layout(buttons[:3], buttons[3:], onward),
        Picture("board.png", png, alt_text) if png else None,
    )


async def board(ask: Ask, part: str = BOARD, text: bool = False) -> None:
    await show_part(ask, await ask.open_here(), TEXT if text else part)


async def score(ask: Ask) -> None:
    await show_part(ask, await ask.open_here(), SCORE)


async def _suggest_parts(ask: Ask, typed: str) -> Iterable[tuple[str, str]]:
    opened = await ask.open_here()
    return [(part.label, part.id) for part in parts_of(opened, ask.view_of(opened), ask.voice.locale)]


@control("look")
async def on_look(ask: Ask, click: Click) -> None:
    await show_part(ask, await ask.open(click.table_id), click.value or click.detail)


@control("hand")
async def on_hand(ask: Ask, click: Click) -> None:
    await show_hand(ask, await ask.open(click.table_id))


@control("history")
async def on_history(ask: Ask, click: Click) -> None:
    turn = click._replace(detail=click.detail.partition(":")[0]).number()
    await show_turn(ask, await ask.open(click.table_id, from_afar=True), turn)


COMMANDS = [
    command("board", board, Argument("part", suggest=_suggest_parts), Argument("text", bool)),
    command("score", score),
]
