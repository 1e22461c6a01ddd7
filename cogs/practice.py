"""A turn tried again: its verdict, and playing on from it against the computer."""

from collections.abc import Sequence
from contextlib import suppress

from bot.delivery.controls import SCORE
from bot.delivery.podium import podium
from bot.model.errors import Refusal
from bot.model.message import Button
from bot.tables import Opened, looking, practice
from cogs.kit import AreaCog, Click, Context, control
from cogs.panel import show_panel
from cogs.replies import with_replies_told
from render.registry import narrator
from rules import Event
from rules.review import NOISE, Turn


async def after_turn(ctx: Context, opened: Opened, turn: int, own_turn: Sequence[Event], note: str) -> None:
    tried = practice.practice_of(opened)
    if turn != tried.turn:
        await _go_on(ctx, opened.table.id, own_turn, note)
        return
    async with ctx.host.throttle.letting_pass(ctx.person.id):
        judged = await practice.verdict(ctx.host.tables, ctx.host.workers, opened)
    story = narrator(opened.table.game).narrate(own_turn, ctx.view_of(opened), ctx.voice_at(opened.table))
    lines = [*story, note, _verdict(ctx, judged, tried.points)]
    on = Button(ctx.voice("button-practice-on"), "practice", opened.table.id, style="success")
    await ctx.show("\n".join(filter(None, lines)), [on, *_ways_back(ctx, opened)])


def _verdict(ctx: Context, judged: Turn | None, points_before: float) -> str:
    if judged is None:
        return ctx.voice("practice-unjudged")
    if not judged.had_choice:
        return ctx.voice("practice-no-choice")
    if not judged.is_costly:
        return ctx.voice("practice-found")
    is_better = judged.points < points_before - NOISE
    return ctx.voice("practice-better" if is_better else "practice-missed", points=round(judged.points))


def _ways_back(ctx: Context, opened: Opened) -> list[Button]:
    tried, seat = practice.practice_of(opened), opened.seat_of(ctx.person)
    return [
        Button(ctx.voice("button-try-again"), "try-again", tried.table_id, tried.turn),
        Button(ctx.voice("button-to-review"), "review-seat", tried.table_id, seat),
    ]


async def say_with_ways_on(ctx: Context, opened: Opened, text: str) -> None:
    back = Button(ctx.voice("button-to-practice"), "practice", opened.table.id, style="primary")
    await ctx.show(text, [back, *_ways_back(ctx, opened)])


async def in_view(ctx: Context) -> Opened | None:
    """The second try that the person is looking at, for a command that would mean the channel's game."""
    with suppress(Refusal):
        meant = await looking.meant(ctx.host.tables, ctx.origin)
        if meant.needs_naming and (await ctx.host.tables.open(meant.table_id)).table.practice:
            return await ctx.open(meant.table_id)
    return None


async def _go_on(ctx: Context, table_id: int, own_turn: Sequence[Event] = (), note: str = "") -> None:
    opened = await with_replies_told(ctx, table_id, own_turn)
    table, voice = opened.table, ctx.voice
    if table.computer_level:
        again = Button(voice("button-continue"), "practice", table.id, style="success")
        await ctx.show(f"{note}\n{voice('practice-thinking')}".strip(), [again])
    elif table.ended:
        score = Button(voice("button-score"), "look", table.id, SCORE)
        await ctx.show(
            f"{note}\n{podium(table, opened.state, voice.locale)}".strip(), [score, *_ways_back(ctx, opened)]
        )
    else:
        await show_panel(ctx, opened, note=note)


class PracticeCog(AreaCog):
    @control("practice")
    async def on_practice(self, ctx: Context, click: Click) -> None:
        opened = await ctx.open(click.table_id)
        practice.practice_of(opened)
        await _go_on(ctx, opened.table.id)
