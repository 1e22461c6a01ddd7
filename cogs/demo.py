"""An extension that only the demo loads: a button that plays a league's round out, for someone alone."""

import asyncio
from dataclasses import replace

from bot.app import Longtable
from bot.club.league.storage import BULLETIN
from bot.delivery.league_messages import button
from bot.model.bulletin import Bulletin
from bot.model.errors import Refusal
from bot.model.message import Message
from bot.tables import Change, turns
from bot.workers import jobs
from cogs.kit import AreaCog, Click, Context, control
from cogs.kit.controls import number
from cogs.league.finding import reach
from render.voice import Voice


async def _play_out(change: Change) -> None:
    """The moves count as the players' own, or all would forfeit. Only the ending is posted."""
    table = change.table
    if table.status != "running":
        return
    table.paused = False
    while not table.ended:
        view, seed = change.state.view(table.to_move), table.id * 1000 + table.revision
        steps = await asyncio.to_thread(jobs.plan, view, "easy", seed)
        await turns.commit(change, steps, by_person=table.mover.holder is not None)
    *_, last_board = (post for post in change.posts if post.kind == "turn")
    change.posts = [last_board, *(post for post in change.posts if post.kind in ("chart", "podium"))]


class DemoCog(AreaCog):
    @control("league-play-out", "new", in_direct=False)
    async def on_play_out(self, ctx: Context, click: Click) -> None:
        league = await reach(ctx, click.table_id)
        if not league.active:
            raise Refusal(f"league-{league.status}")
        if league.round != number(click.detail):
            raise Refusal("demo-round-over")
        for table_id in filter(None, (match.table_id for match in league.undecided)):
            async with ctx.host.tables.change(table_id) as change:
                await _play_out(change)
        await ctx.done("demo-played-out")


async def setup(bot: Longtable) -> None:
    write = bot.host.bulletins.writers[BULLETIN]

    async def write_with_button(bulletin: Bulletin) -> Message | None:
        message = await write(bulletin)
        if message is None or bulletin.facts.get("key") != "round":
            return message
        league = await bot.host.leagues.open(bulletin.subject)
        play_out = button(league, Voice(league.locale), "play-out", league.round, "success")
        return replace(message, rows=[*message.rows, [play_out]])

    bot.host.bulletins.writers[BULLETIN] = write_with_button
    await bot.add_cog(DemoCog())
