"""`/game review`: the chart of a game that is over, and a player's costliest turns."""

import asyncio
import time
from collections.abc import Sequence

from discord import app_commands

from bot.delivery import review_text, wording
from bot.model import Table
from bot.model.errors import Refusal
from bot.model.message import TEXT_LIMIT, Attachment, Button, Option, Row, Select
from bot.model.names import picture_names, plain_names
from bot.model.review import Review
from bot.tables import Opened, access, history, practice, reviews
from cogs.kit import AreaCog, Click, Context, control, handled, named
from cogs.kit.context import RUNS_THE_CHANNEL
from cogs.kit.controls import number
from cogs.panel import show_panel
from cogs.practice import say_with_ways_on
from render import advice
from render.presentation import BOARD, Scene
from render.registry import narrator
from render.text import clip
from render.voice import SEAT_EMOJI, Voice
from rules import GAMES, Step, View
from rules.kit.trial import Trial
from rules.review import Turn, costliest, turning_point

# Seconds between two edits of the progress, and for how long an answer follows it.
EVERY, AT_MOST = 3, 600
PICTURES = ("before", "played", "better")


async def _review(ctx: Context, table_id: int | None = None, seat: int | None = None) -> None:
    opened = await ctx.open(table_id, from_afar=True)
    if opened.table.practice:
        await say_with_ways_on(ctx, opened, ctx.voice("refused-review-of-practice"))
        return
    if opened.table.kind != "game" and (refusal := reviews.obstacle(opened.table)):
        # As an answer, it names the table and offers the channel's.
        await ctx.show(refusal.sentence(ctx.voice))
        return
    review = await ctx.host.reviews.ask_for(opened)
    if not review.is_done:
        review = await _follow(ctx, opened.table, review)
    if review.is_done:
        await _show_summary(ctx, opened, review, seat)


async def _follow(ctx: Context, table: Table, review: Review) -> Review:
    """Show the progress until the review is done, or the person has asked for another answer."""
    host, person, shown = ctx.host, ctx.person.id, None
    refresh = Button(ctx.voice("button-review-refresh"), "review-seat", table.id)
    host.reviews.watchers[person], until = ctx, time.monotonic() + AT_MOST
    try:
        while not review.is_done:
            if len(review.turns) != shown:
                shown = len(review.turns)
                await ctx.show(review_text.progress(review, ctx.voice), [refresh])
            if host.stopping or host.reviews.watchers.get(person) is not ctx or time.monotonic() > until:
                break
            async with host.throttle.letting_pass(person):
                review = await host.reviews.further(table.id, EVERY)
    finally:
        if host.reviews.watchers.get(person) is ctx:
            del host.reviews.watchers[person]
    return review


async def _show_summary(ctx: Context, opened: Opened, review: Review, seat: int | None) -> None:
    table, voice = opened.table, ctx.voice_at(opened.table)
    own = reviews.turns_by(table, await ctx.host.tables.log(table.id), review, ctx.person.id)
    is_own = bool(own) and seat in (None, own[-1].seat)
    seat = own[-1].seat if is_own else seat
    turns = costliest(own if is_own else [turn for turn in review.turns if turn.seat == seat])
    lines = [*review_text.summary(table, review, voice), ""]
    if seat is None:
        lines.append(voice("review-choose"))
    elif turns:
        lines.append(voice("review-own") if is_own else voice("review-theirs", player=voice.name(seat)))
        lines += [review_text.cost_line(turn, voice) for turn in turns]
    else:
        lines.append(voice("review-none-own") if is_own else voice("review-none", player=voice.name(seat)))
    lines.append(voice("review-fair"))
    buttons = [
        Button(
            voice("button-review-turn", turn=turn.turn + 1),
            "review-turn",
            table.id,
            f"{turn.turn}:better",
            style="primary",
        )
        for turn in turns
    ]
    names = enumerate(plain_names(table, voice.locale))
    others = [Option(name, index, emoji=SEAT_EMOJI[index]) for index, name in names if index != seat]
    menu = Select(voice("menu-review-seat"), others, "review-seat", table.id)
    picture = await review_text.chart(ctx.host.renderer, table, review, voice)
    await ctx.show("\n".join(lines), buttons, [menu], _last_row(ctx, table, review), picture=picture)


def _last_row(ctx: Context, table: Table, review: Review) -> Row:
    swing = turning_point(review.start, review.turns)
    row = [Button(ctx.voice("button-history"), "history", table.id, swing.turn.turn + 1 if swing else 0)]
    if _may_share(ctx, table) and not review.shared:
        row.append(Button(ctx.voice("button-review-share"), "review-share", table.id))
    return row


def _may_share(ctx: Context, table: Table) -> bool:
    return table.owner is None and access.is_at(ctx.origin, table) and table.has_seated(ctx.person.id)


async def _judged(ctx: Context, click: Click) -> tuple[Opened, Turn]:
    opened = await ctx.open(click.table_id, from_afar=True)
    review, index = await ctx.host.reviews.ask_for(opened), number(click.detail.partition(":")[0])
    if not 0 <= index < len(review.turns):
        raise Refusal("outdated")
    return opened, review.turns[index]


async def _show_turn(ctx: Context, opened: Opened, turn: Turn, shown: str) -> None:
    """The costliest part of a turn, as its player saw it."""
    table, log = opened.table, await ctx.host.tables.log(opened.table.id)
    then = history.as_played(table, log, turn.turn + 1)
    voice = ctx.voice_at(then)
    view, earlier = await asyncio.to_thread(
        history.within_turn, table, opened.pack, log, turn.turn, turn.common
    )
    played, better = (
        [opened.game.parse(text) for text in steps[turn.common :]] for steps in (turn.played, turn.best)
    )
    sections = {
        "common": narrator(table.game).narrate(earlier, view, voice) if earlier else (),
        "played": advice.told(view, played, voice),
        "better": advice.told(view, better, voice),
    }
    story = [
        line
        for key, told in sections.items()
        if told
        for line in (voice(f"review-{key}"), *(f"> {each}" for each in told))
    ]
    first, last = review_text.cost_line(turn, voice), advice.why(view, better, voice, instead_of=played)
    last += "\n" + voice("review-shows", shown=shown)
    text = "\n".join([first, clip("\n".join(story), TEXT_LIMIT - 200 - len(first) - len(last)), last])
    steps = {"before": (), "played": played, "better": better}[shown]
    await ctx.show(
        text, *_turn_rows(table, turn, shown, voice), picture=await _picture(ctx, then, view, steps)
    )


def _turn_rows(table: Table, turn: Turn, shown: str, voice: Voice) -> list[Row]:
    pictures = [
        Button(
            voice(f"button-review-{each}"),
            "review-turn",
            table.id,
            f"{turn.turn}:{each}",
            disabled=each == shown,
        )
        for each in PICTURES
    ]
    again = Button(voice("button-try-again"), "try-again", table.id, turn.turn, style="primary")
    return [pictures, [again, Button(voice("button-to-review"), "review-seat", table.id, turn.seat)]]


async def _picture(ctx: Context, table: Table, view: View, steps: Sequence[Step]) -> Attachment | None:
    """The board with what the steps changed marked, as a post has it."""
    trial, locale = Trial.of(GAMES[view.game], view).then(*steps), ctx.voice.locale
    scene = Scene(trial.view, locale, picture_names(table, locale), trial.events, is_review=True)
    png = await ctx.host.renderer.preview(scene, BOARD)
    alt_text = wording.alt_text(table, trial.view, list(trial.events), locale)
    return Attachment("board.png", png, alt_text) if png else None


class ReviewCommands(AreaCog):
    @app_commands.command(**named("command-review"), extras={RUNS_THE_CHANNEL: False})
    @handled
    async def review(self, ctx: Context) -> None:
        await _review(ctx)

    @control("game-review", "new")
    async def on_review(self, ctx: Context, click: Click) -> None:
        await _review(ctx, click.table_id)

    @control("review-seat")
    async def on_seat(self, ctx: Context, click: Click) -> None:
        seat = click.value or click.detail
        await _review(ctx, click.table_id, number(seat) if seat else None)

    @control("review-turn")
    async def on_turn(self, ctx: Context, click: Click) -> None:
        shown = click.detail.partition(":")[2]
        if shown not in PICTURES:
            raise Refusal("outdated")
        await _show_turn(ctx, *await _judged(ctx, click), shown)

    @control("review-share", "new")
    async def on_share(self, ctx: Context, click: Click) -> None:
        async with ctx.change(click.table_id) as change:
            if not _may_share(ctx, change.table):
                raise Refusal("outdated")
            ctx.actor.require_posting()
            await reviews.share(change)
        await ctx.done("done-review-shared")

    @control("try-again", "new")
    async def on_try_again(self, ctx: Context, click: Click) -> None:
        source, turn = await _judged(ctx, click)
        opened = await ctx.open(await practice.begin(ctx.host.tables, ctx.origin, source, turn))
        await show_panel(ctx, opened, note=ctx.voice("practice-begins", turn=turn.turn + 1))
