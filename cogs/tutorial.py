"""`/tutorial`: a private game against the computer, with lessons."""

from discord import app_commands

from bot.tables import private
from cogs.kit import AreaCog, Click, Context, control, described, game_choices, handled, named
from cogs.kit.games import game_meant
from cogs.panel import show_panel
from render.registry import narrator


async def after_turn(ctx: Context, table_id: int) -> None:
    """Wait for the computer's answer, and go on."""
    await ctx.host.computer.tasks.finished(table_id)
    opened = await ctx.open(table_id)
    view, voice = ctx.view_of(opened), ctx.voice_at(opened.table)
    if view.over:
        await ctx.show(narrator(opened.table.game).score_sheet(view, voice))
    else:
        await show_panel(ctx, opened)


async def _begin(ctx: Context, game: str | None) -> None:
    if meant := await game_meant(ctx, game, "tutorial"):
        table_id = await private.open_tutorial(ctx.host.tables, meant, ctx.actor.guild_id, ctx.person)
        await show_panel(ctx, await ctx.open(table_id), note=ctx.voice("tutorial-begins"))


class TutorialCog(AreaCog):
    @app_commands.command(**named("command-tutorial"))
    @described(game="argument-game")
    @app_commands.choices(game=game_choices())
    @handled
    async def tutorial(self, ctx: Context, game: str | None = None) -> None:
        await _begin(ctx, game)

    @control("tutorial")
    async def on_tutorial(self, ctx: Context, click: Click) -> None:
        await _begin(ctx, click.value or click.detail)
