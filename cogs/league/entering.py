"""Signing up for a league, and withdrawing."""

from discord import app_commands

from bot.club.league import acts
from bot.delivery.league_messages import button
from bot.model.league import League
from cogs.kit import AreaCog, Click, Context, control, handled, named
from cogs.league.finding import changing, meant, reach


async def _join(ctx: Context, league: League) -> None:
    async with changing(ctx, league) as change:
        acts.join(change, ctx.person)
    await ctx.done("done-league-joined")


async def _leave(ctx: Context, league: League, *, is_sure: bool = False) -> None:
    if league.status == "running" and not is_sure:
        acts.own_entry(league, ctx.person)
        sure = button(league, ctx.voice, "leave", "sure", "danger")
        await ctx.ask_first(ctx.voice("sure-league-leave"), sure)
        return
    async with changing(ctx, league) as change:
        change.require(league.status)
        acts.leave(change, ctx.person)
    await ctx.done(f"done-league-left-{league.status}")


class EnteringCommands(AreaCog):
    @app_commands.command(**named("command-league-join"))
    @handled
    async def join(self, ctx: Context) -> None:
        await _join(ctx, await meant(ctx))

    @app_commands.command(**named("command-league-leave"))
    @handled
    async def leave(self, ctx: Context) -> None:
        await _leave(ctx, await meant(ctx))

    @control("league-join", in_direct=False)
    async def on_join(self, ctx: Context, click: Click) -> None:
        await _join(ctx, await reach(ctx, click.table_id))

    @control("league-leave", in_direct=False)
    async def on_leave(self, ctx: Context, click: Click) -> None:
        await _leave(ctx, await reach(ctx, click.table_id), is_sure=bool(click.detail))
