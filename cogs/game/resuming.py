"""`/game resume`: taking a stopped game up again, or moving one to this channel."""

import re
from functools import partial

from discord import app_commands

from bot.club import lists
from bot.model import Table
from bot.model.errors import Refusal
from bot.model.names import plain_names
from bot.tables import stopping
from cogs.game.places import require_entry
from cogs.kit import AreaCog, Click, Context, Suggestions, Text, control, described, handled, named, suggested
from cogs.kit.suggestions import value_meant
from rules import GAMES


async def _suggest_tables(ctx: Context, typed: str) -> Suggestions:
    def label(table: Table) -> str:
        return f"#{table.id} · {GAMES[table.game].title} · {', '.join(plain_names(table, ctx.voice.locale))}"

    return [(label(table), str(table.id)) for table in await lists.resumable(ctx.host.db, ctx.actor)]


async def _table_meant(ctx: Context, typed: str) -> int:
    found = re.fullmatch(r"#?([0-9]{1,18})", (await value_meant(ctx, _suggest_tables, typed)).strip())
    if found is None:
        raise Refusal("table-gone")
    return int(found[1])


async def _resume(ctx: Context, table_id: int) -> None:
    await require_entry(ctx)
    # Not `ctx.change`, as the table may be in another channel: `resume` says who may reach it.
    async with ctx.host.tables.change(table_id) as change:
        can_see = partial(ctx.host.directory.can_see, ctx.actor.guild_id, ctx.actor.place)
        await stopping.resume(change, ctx.actor, can_see)
    await ctx.look_at(change.table)
    await ctx.done("done-resumed" if change.table.players else "done-resumed-waits")


class ResumeCommands(AreaCog):
    @app_commands.command(**named("command-resume"))
    @described(table="argument-table")
    @suggested(table=_suggest_tables)
    @handled
    async def resume(self, ctx: Context, table: Text | None = None) -> None:
        table_id = await _table_meant(ctx, table) if table else await ctx.table_here()
        if ctx.is_direct:
            # No game can move here, so it is taken up where it stands.
            await ctx.open(table_id)
        await _resume(ctx, table_id)

    @control("resume")
    async def on_resume(self, ctx: Context, click: Click) -> None:
        await _resume(ctx, (await ctx.open(click.table_id)).table.id)
