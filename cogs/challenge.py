"""`/challenge`: this week's terms, one's own attempt, and the last results."""

from collections.abc import Sequence
from math import ceil

from discord import app_commands

from bot.club.challenge import attempts, results
from bot.club.challenge.results import Results
from bot.delivery import challenge_messages as messages
from bot.delivery import wording
from bot.delivery.controls import SCORE, review_buttons
from bot.delivery.podium import podium
from bot.model import Table
from bot.model.challenge import CHALLENGER, Challenge
from bot.model.message import Attachment, Button, Row
from bot.tables import Opened
from cogs.kit import AreaCog, Click, Context, control, handled, named
from cogs.kit.controls import number
from cogs.look import show_turn
from cogs.panel import show_panel
from cogs.replies import with_replies_told
from render.markdown import timestamp
from render.registry import narrator
from rules import GAMES, Event

# The lines of the last ranking that stand under this week's challenge.
TOP = 3


async def go_on(ctx: Context, table_id: int, own_turn: Sequence[Event] = (), note: str = "") -> None:
    await _show_attempt(ctx, await with_replies_told(ctx, table_id, own_turn), note)


async def _show_attempt(ctx: Context, opened: Opened, note: str = "") -> None:
    table = opened.table
    if table.computer_level:
        await ctx.show(f"{note}\n{ctx.voice('challenge-thinking')}".strip(), [_continue(ctx, table)])
    elif table.ended:
        await _show_ending(ctx, opened, note)
    else:
        await show_panel(ctx, opened, note=note)


def _continue(ctx: Context, table: Table) -> Button:
    return Button(ctx.voice("button-continue"), "challenge-continue", table.id, style="success")


def _outcome(ctx: Context, opened: Opened) -> str:
    state = opened.state
    if not state.over:
        return ctx.voice("challenge-unfinished")
    margin = messages.signed(attempts.margin(state))
    return ctx.voice("challenge-finished", margin=margin, score=state.scores[CHALLENGER])


async def _show_ending(ctx: Context, opened: Opened, note: str) -> None:
    table, scene, voice = opened.table, ctx.scene_of(opened), ctx.voice_at(opened.table)
    lines = [
        note,
        _outcome(ctx, opened),
        podium(table, opened.state, voice.locale) if scene.view.over else "",
    ]
    row = [messages.this_week_button(voice), Button(voice("button-score"), "look", table.id, SCORE)]
    if table.sealed_until:
        lines.append(voice("challenge-ranked-later", time=timestamp(table.sealed_until)))
    else:
        row.append(Button(voice("button-history"), "history", table.id, table.turn))
        row.append(Button(voice("button-export"), "export", table.id))
        row += review_buttons(table, voice)
    png = await ctx.host.renderer.preview(scene, SCORE)
    alt_text = wording.alt_text(table, scene.view, [], voice.locale)
    picture = Attachment("score.png", png, alt_text) if png else None
    await ctx.show("\n".join(filter(None, lines)), row, picture=picture)


async def _own_part(ctx: Context, challenge: Challenge) -> tuple[str, Row]:
    """Where the person stands in this week's challenge, and their way on."""
    db, voice = ctx.host.db, ctx.voice
    if table_id := await attempts.table_of(db, challenge, ctx.person.id):
        opened = await ctx.open(table_id)
        if opened.table.ended:
            game = Button(voice("button-challenge-result"), "challenge-attempt", table_id)
            return _outcome(ctx, opened), [game]
        status = narrator(challenge.game).status(ctx.view_of(opened), ctx.voice_at(opened.table))
        await ctx.look_at(opened.table)
        return voice("challenge-under-way", status=status), [_continue(ctx, opened.table)]
    if await attempts.has_entered(db, challenge, ctx.person.id):
        return voice("refused-challenge-used"), []
    start = Button(voice("button-challenge-start"), "challenge-start", 0, challenge.week, style="success")
    learn = Button(
        voice("button-tutorial-game", game=GAMES[challenge.game].title), "tutorial", 0, challenge.game
    )
    return voice("challenge-terms"), [start, learn]


async def _looking_back(ctx: Context, found: Results) -> Row:
    row = [messages.winning_game_button(found, ctx.voice)] if found.ranking else []
    if table_id := await attempts.table_of(ctx.host.db, found.challenge, ctx.person.id):
        row.append(Button(ctx.voice("button-challenge-own"), "challenge-attempt", table_id))
    return row


async def show_challenge(ctx: Context) -> None:
    db, voice = ctx.host.db, ctx.voice
    challenge = await attempts.this_week(ctx.host.tables, ctx.actor)
    begun, finished = await attempts.count(db, challenge)
    own, ways_on = await _own_part(ctx, challenge)
    lines = [
        voice(
            "challenge-heading",
            game=GAMES[challenge.game].title,
            opponents=len(challenge.opponents),
            date=timestamp(challenge.closes_at, "f"),
            time=timestamp(challenge.closes_at),
        ),
        own,
        voice("challenge-so-far", begun=begun, finished=finished),
    ]
    rows = [ways_on]
    if last := await results.latest(db, ctx.actor.guild_id):
        shown = [each for n, each in enumerate(last.ranking) if n < TOP or each.person.id == ctx.person.id]
        ranked = [messages.line(finish, voice) for finish in shown] or [voice("challenge-nobody")]
        lines += ["", messages.heading(last, voice), *ranked]
        rows.append([messages.ranking_button(last, voice), *await _looking_back(ctx, last)])
    await ctx.show("\n".join(lines), *rows)


class ChallengeCog(AreaCog):
    @app_commands.command(**named("command-challenge"))
    @handled
    async def challenge(self, ctx: Context) -> None:
        await show_challenge(ctx)

    @control("challenge", in_direct=False)
    async def on_challenge(self, ctx: Context, click: Click) -> None:
        await show_challenge(ctx)

    @control("challenge-start", in_direct=False)
    async def on_start(self, ctx: Context, click: Click) -> None:
        await go_on(ctx, await attempts.begin(ctx.host.tables, ctx.actor, number(click.detail)))

    @control("challenge-continue", in_direct=False)
    async def on_continue(self, ctx: Context, click: Click) -> None:
        await go_on(ctx, attempts.require_attempt(await ctx.open(click.table_id)).table.id)

    @control("challenge-attempt", in_direct=False)
    async def on_attempt(self, ctx: Context, click: Click) -> None:
        await _show_attempt(ctx, attempts.require_attempt(await ctx.open(click.table_id)))

    @control("challenge-ranking", in_direct=False)
    async def on_ranking(self, ctx: Context, click: Click) -> None:
        challenge_id, _, wanted = click.detail.partition(":")
        found, voice = await results.asked_by(ctx.host.db, ctx.actor, number(challenge_id)), ctx.voice
        count = ceil(len(found.ranking) / messages.PAGE) or 1
        page = number(wanted) % count
        row = [messages.this_week_button(voice), *await _looking_back(ctx, found)]
        if count > 1:
            label = voice("panel-next-page", page=(page + 1) % count + 1, pages=count)
            row.append(Button(label, "challenge-ranking", 0, f"{challenge_id}:{page + 1}"))
        await ctx.show(messages.ranking_page(found, voice, page), row)

    @control("challenge-game", "new", in_direct=False)
    async def on_winning_game(self, ctx: Context, click: Click) -> None:
        table_id = await results.load_winning_game(ctx.host.tables, ctx.actor, number(click.detail))
        await show_turn(ctx, await ctx.open(table_id), 0)
