"""`/tutorial`: a private game against the computer, with screens to read between its turns."""

from discord import app_commands

from bot.delivery import wording
from bot.delivery.controls import SCORE, review_buttons
from bot.model import Table
from bot.model.message import ALT_TEXT_LIMIT, Attachment, Button, Row
from bot.tables import Opened, private, tutorial
from cogs.kit import AreaCog, Click, Context, control, described, game_choices, handled, named
from cogs.kit.games import game_meant
from cogs.panel import show_panel
from render.presentation import Screen
from render.registry import guide, narrator
from render.text import clip

AGAIN = "again"


async def go_on(ctx: Context, table_id: int) -> None:
    """Once the computer has answered, show what comes next: a screen, the panel, or the ending."""
    await ctx.host.computer.tasks.finished(table_id)
    opened = await ctx.open(table_id)
    table, (unread, can_skip) = opened.table, await _progress(ctx, opened)
    begins = ctx.voice("tutorial-begins") if _is_untouched(table) else ""
    if unread:
        screen, *later = unread
        row = _ways_on(ctx, table, screen.id, can_skip=can_skip and not later)
        await _show(ctx, opened, screen._replace(text=f"{screen.text}\n{begins}".strip()), row)
    elif opened.state.over:
        await _show_ending(ctx, opened)
    else:
        await show_panel(ctx, opened, note=begins)


async def _progress(ctx: Context, opened: Opened) -> tutorial.Progress:
    played = tutorial.turns_played(await ctx.host.tables.log(opened.table.id))
    return tutorial.progress(opened, played, ctx.voice_at(opened.table))


def _is_untouched(table: Table) -> bool:
    return table.turn == 0 and not table.screens_read


def _ways_on(ctx: Context, table: Table, screen_id: str, *, can_skip: bool) -> Row:
    if not can_skip:
        return [Button(ctx.voice("button-continue"), "continue", table.id, screen_id, style="success")]
    skip = Button(ctx.voice("button-skip-ahead"), "skip-ahead", table.id, screen_id, style="success")
    return [skip, Button(ctx.voice("button-play-myself"), "continue", table.id, screen_id)]


def _start_again(ctx: Context, table: Table) -> Button:
    return Button(ctx.voice("button-start-again"), "tutorial", 0, f"{table.game}:{AGAIN}")


async def _show(ctx: Context, opened: Opened, screen: Screen, row: Row) -> None:
    """Score leads on to every close-up."""
    table, scene, voice = opened.table, ctx.scene_of(opened), ctx.voice
    looks = [Button(voice("button-score"), "look", table.id, SCORE)]
    if guide(table.game).has_secrets and not table.ended:
        looks.append(Button(voice("button-hand"), "hand", table.id))
    picture = None
    if screen.part and (png := await ctx.host.renderer.preview(scene, screen.part)):
        alt_text = clip(wording.alt_text(table, scene.view, [], voice.locale), ALT_TEXT_LIMIT)
        picture = Attachment(f"{screen.part}.png", png, alt_text)
    await ctx.show(screen.text, [*row, *looks], picture=picture)


async def _show_ending(ctx: Context, opened: Opened) -> None:
    table, state, voice = opened.table, opened.state, ctx.voice
    yours, theirs = state.scores
    winner = "both" if len(state.winners) > 1 else "you" if tutorial.LEARNER in state.winners else "computer"
    lines = [voice("tutorial-result", winner=winner, yours=yours, theirs=theirs)]
    if yours == theirs and winner != "both":
        lines.append(voice("tutorial-tie-break"))
    lines.append(voice("tutorial-over"))
    real = Button(voice("button-new-game", game=opened.game.title), "new", 0, table.game, style="primary")
    await _show(
        ctx,
        opened,
        Screen("ending", "\n".join(lines), SCORE),
        [real, _start_again(ctx, table), *review_buttons(table, voice)],
    )


async def _offer_reopening(ctx: Context, opened: Opened) -> None:
    table, voice, (unread, can_skip) = opened.table, ctx.voice_at(opened.table), await _progress(ctx, opened)
    status = narrator(table.game).status(ctx.view_of(opened), voice)
    row = [*_ways_on(ctx, table, "", can_skip=can_skip and not unread), _start_again(ctx, table)]
    await _show(
        ctx, opened, Screen("left", voice("tutorial-left", game=opened.game.title, status=status)), row
    )


async def _open(ctx: Context, wanted: str | None, *, again: bool = False) -> None:
    game, tables = await game_meant(ctx, wanted, "tutorial"), ctx.host.tables
    if game is None:
        return
    left = await private.tutorial_of(tables, game, ctx.actor.guild_id, ctx.person)
    if left and (again or (left.table.ended and not (await _progress(ctx, left)).unread)):
        await tables.delete(left.table.id)
        left = None
    opened = left or await tables.open(
        await private.open_tutorial(tables, game, ctx.actor.guild_id, ctx.person)
    )
    await ctx.look_at(opened.table)
    if _is_untouched(opened.table):
        await go_on(ctx, opened.table.id)
    else:
        await _offer_reopening(ctx, opened)


class TutorialCog(AreaCog):
    @app_commands.command(**named("command-tutorial"))
    @described(game="argument-game")
    @app_commands.choices(game=game_choices())
    @handled
    async def tutorial(self, ctx: Context, game: str | None = None) -> None:
        await _open(ctx, game)

    @control("tutorial")
    async def on_tutorial(self, ctx: Context, click: Click) -> None:
        game, _, how = (click.value or click.detail).partition(":")
        await _open(ctx, game, again=how == AGAIN)

    @control("continue")
    async def on_continue(self, ctx: Context, click: Click) -> None:
        async with ctx.change(click.table_id) as change:
            await tutorial.mark_read(change, click.detail, ctx.voice)
        await go_on(ctx, change.table.id)

    @control("skip-ahead")
    async def on_skip_ahead(self, ctx: Context, click: Click) -> None:
        """After a double click there is a new screen to read, which stops the second."""
        async with ctx.change(click.table_id) as change:
            await tutorial.mark_read(change, click.detail, ctx.voice)
            await tutorial.skip_ahead(change, ctx.host.computer, ctx.voice)
        await go_on(ctx, change.table.id)
