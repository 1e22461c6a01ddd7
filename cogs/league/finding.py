"""Which league a command or a control means."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.club.league import acts, people
from bot.club.league.storage import LeagueChange
from bot.delivery import league_text
from bot.model.errors import Refusal
from bot.model.league import League
from bot.model.message import PER_MENU
from cogs.kit import Context, Suggestions
from cogs.kit.suggestions import value_meant


async def suggest(ctx: Context, typed: str) -> Suggestions:
    offers = []
    for row in (await acts.in_sight(ctx.host.db, ctx.actor))[:PER_MENU]:
        with suppress(Refusal):
            league = await ctx.host.leagues.open(row.id)
            title, stage = league_text.title(league, ctx.voice), league_text.stage(league, ctx.voice)
            offers.append((f"#{league.id} · {title} · {stage}", str(league.id)))
    return offers


async def reach(ctx: Context, league_id: int) -> League:
    league = await ctx.host.leagues.open(league_id)
    if not acts.can_reach(ctx.actor, league.guild_id, league.channel_id):
        raise Refusal("league-gone")
    return league


async def meant(ctx: Context, typed: str | None = None) -> League:
    if typed:
        text = (await value_meant(ctx, suggest, typed)).removeprefix("#")
        if not text.isdecimal() or len(text) > 15:
            raise Refusal("league-gone")
        return await reach(ctx, int(text))
    league_id = await acts.meant(ctx.host.db, ctx.actor)
    if league_id is None:
        raise Refusal("no-league")
    return await reach(ctx, league_id)


async def with_an_organiser(ctx: Context, league: League) -> League:
    """Before turning someone down, find out whether the organiser is still there."""
    if acts.manages(ctx.actor, league):
        return league
    return await people.check_organiser(ctx.host.leagues, ctx.host.directory, league)


@asynccontextmanager
async def changing(ctx: Context, league: League) -> AsyncIterator[LeagueChange]:
    async with ctx.host.leagues.change(league.id) as change:
        yield change
    ctx.saved = True
