"""Looking at a table: close-ups, the text board, the score, a hand, and the turns gone by."""

import asyncio
from functools import partial

from discord import app_commands

from bot.delivery import wording
from bot.delivery.controls import SCORE, TEXT, parts_menu, parts_of, review_buttons
from bot.delivery.podium import podium
from bot.model import Table
from bot.model.errors import Refusal
from bot.model.message import ALT_TEXT_LIMIT, TEXT_LIMIT, Attachment, Button, Row
from bot.model.names import picture_names
from bot.tables import Opened, catching_up, history
from cogs.kit import AreaCog, Click, Context, Suggestions, Text, control, described, handled, named, suggested
from cogs.kit.controls import number
from cogs.kit.suggestions import Ranked, value_meant
from render.common.choices import joined
from render.presentation import BOARD, Part
from render.registry import narrator
from render.text import LOCALES, best_first, clip
from rules import View


def _names_of(table: Table, part: Part, locale: str) -> tuple[str, ...]:
    """A seat's own close-up also goes by the names of whoever sits there."""
    for seat, names in enumerate(picture_names(table, locale)):
        if part.id.endswith(f"-{seat}"):
            return names[:-1]  # The last is the colour, which the label has.
    return ()


def _parts_meant(table: Table, view: View, locale: str, wanted: str) -> list[Part]:
    """By its id, by its label in any language, or by a player's name: the best first."""
    parts = parts_of(table, view, locale)
    if exact := [part for part in parts if part.id == wanted]:
        return exact
    labels = [part for each in LOCALES if each != locale for part in parts_of(table, view, each)]

    def texts(part: Part) -> list[str]:
        translated = (other.label for other in labels if other.id == part.id)
        return [part.label, *_names_of(table, part, locale), *translated, part.id]

    return best_first(wanted, parts, texts)


def _way_back(ctx: Context, table: Table) -> Row:
    """No post leads back to a table that is played in private."""
    action = {"tutorial": "continue", "challenge": "challenge-attempt", "practice": "practice"}.get(
        table.kind
    )
    return [Button(ctx.voice(f"button-to-{table.kind}"), action, table.id)] if action else []


async def show_part(ctx: Context, opened: Opened, wanted: str) -> None:
    table, scene, locale = opened.table, ctx.scene_of(opened), ctx.voice.locale
    view, voice, words = scene.view, ctx.voice_at(table), narrator(table.game)
    found = _parts_meant(table, view, locale, wanted)
    if not found:
        raise Refusal("no-such-part")
    part = found[0]
    scene = await catching_up.with_missed_turns(ctx.host.db, table.id, scene)
    png = None if part.id == TEXT else await ctx.host.renderer.preview(scene, part.id)
    if part.id == SCORE:
        text = words.score_sheet(view, voice)
    elif png is None:
        text = words.describe(view, voice)
    elif view.over:
        text = podium(table, opened.state, locale)
    else:
        text = wording.next_line(table, view, voice, None, [])
    alt_text = clip(f"{part.label}. {wording.alt_text(table, view, [], locale)}", ALT_TEXT_LIMIT)
    picture = Attachment(f"{part.id}.png", png, alt_text) if png else None
    in_words = None if part.id == SCORE else partial(words.describe, view, voice)
    rows = [parts_menu(table, view, locale)], _way_back(ctx, table)
    await ctx.show(text, *rows, picture=picture, in_words=in_words)


async def show_hand(ctx: Context, opened: Opened) -> None:
    scene = ctx.scene_of(opened)
    opened.seat_held_by(ctx.person)
    secrets = narrator(opened.table.game).secrets(scene.view, ctx.voice_at(opened.table))
    if secrets is None:
        raise Refusal("outdated")
    png = await ctx.host.renderer.preview(scene, secrets.part)
    await ctx.show(
        secrets.text,
        _way_back(ctx, opened.table),
        picture=Attachment("hand.png", png, ctx.voice("alt-hand")) if png else None,
    )


async def show_turn(ctx: Context, opened: Opened, turn: int) -> None:
    """One position of the game so far, as a spectator saw it."""
    table, last = opened.table, opened.state.turn
    turn = min(turn, last)
    log = await ctx.host.tables.log(table.id)
    scene, then = await asyncio.to_thread(
        history.moment_after, table, opened.pack, log, turn, ctx.voice.locale
    )
    voice = ctx.voice_at(then)
    told = narrator(table.game).narrate(scene.events, scene.view, voice) if scene.events else ()
    jumps = _jumps(table.id, turn, last)
    onward = []
    if table.ended and not scene.view.over:
        onward.append(Button(voice("button-play-on"), "play-on", table.id, turn, style="primary"))
    onward += review_buttons(table, voice)
    png = await ctx.host.renderer.preview(scene, BOARD)
    alt_text = wording.alt_text(then, scene.view, list(scene.events), voice.locale)
    text = clip("\n".join([voice("history-heading", turn=turn, last=last), *told]), TEXT_LIMIT)
    picture = Attachment("board.png", png, alt_text) if png else None

    def in_words() -> str:
        return f"{text}\n{narrator(table.game).describe(scene.view, voice)}"

    await ctx.show(text, jumps[:3], jumps[3:], onward, picture=picture, in_words=in_words)


def _jumps(table_id: int, turn: int, last: int) -> list[Button]:
    targets = (("⏮️", 0), ("⏪", turn - 10), ("◀️", turn - 1), ("▶️", turn + 1), ("⏩", turn + 10), ("⏭️", last))
    buttons = []
    for index, (emoji, target) in enumerate(targets):
        to = min(max(target, 0), last)
        # The index keeps two buttons for the same turn apart.
        buttons.append(
            Button(str(to), "history", table_id, f"{to}:{index}", emoji=emoji, disabled=to == turn)
        )
    return buttons


async def _suggest_parts(ctx: Context, typed: str) -> Suggestions:
    opened = await ctx.open()
    table, locale = opened.table, ctx.voice.locale
    parts = _parts_meant(table, ctx.view_of(opened), locale, typed)
    return Ranked((joined(part.label, *_names_of(table, part, locale)[:1]), part.id) for part in parts)


class LookCog(AreaCog):
    @app_commands.command(**named("command-board"))
    @described(part="argument-part", text="argument-text")
    @suggested(part=_suggest_parts)
    @handled
    async def board(self, ctx: Context, part: Text = BOARD, text: bool = False) -> None:
        wanted = TEXT if text else await value_meant(ctx, _suggest_parts, part)
        await show_part(ctx, await ctx.open(), wanted)

    @app_commands.command(**named("command-score"))
    @handled
    async def score(self, ctx: Context) -> None:
        await show_part(ctx, await ctx.open(), SCORE)

    @control("look")
    async def on_look(self, ctx: Context, click: Click) -> None:
        await show_part(ctx, await ctx.open(click.table_id), click.value or click.detail)

    @control("hand")
    async def on_hand(self, ctx: Context, click: Click) -> None:
        await show_hand(ctx, await ctx.open(click.table_id))

    @control("history")
    async def on_history(self, ctx: Context, click: Click) -> None:
        turn = number(click.detail.partition(":")[0])
        await show_turn(ctx, await ctx.open(click.table_id, from_afar=True), turn)
