"""`/game resume`: taking a stopped game up again, or moving one to this channel."""

from collections.abc import Iterable

from bot.model import Table
from bot.names import plain_names
from bot.refusal import Refusal
from bot.store import tables
from bot.tables import shelf
from cogs.kit import Argument, Ask, command, control
from cogs.kit.controls import Click
from cogs.places import may_fetch, require_allowed, require_entry
from rules import GAMES


async def resume(ask: Ask, table: str = "") -> None:
    typed = table.strip().removeprefix("#")
    if table and not (typed.isascii() and typed.isdecimal() and len(typed) < 19):
        raise Refusal("table-gone")
    await require_entry(ask)
    async with ask.host.keeper.change(int(typed) if table else await ask.table_here()) as change:
        if not _within_reach(ask, change.table):
            raise Refusal("table-gone")
        moving = change.table.channel_id != ask.channel_id
        moderator = may_fetch(ask, change.table) if moving else ask.moderator
        await shelf.resume(change, ask.person, ask.place, moderator=moderator)
        if moving:
            await require_allowed(ask, ask.channel_id, ask.place.parent_id)
        ask.require_permissions()
    await ask.done("done-resumed")


def _within_reach(ask: Ask, table: Table) -> bool:
    if table.guild_id != ask.guild_id or table.channel_id is None:
        return False
    seated = table.seat_of(ask.person.id) is not None
    return table.channel_id == ask.channel_id or seated or may_fetch(ask, table)


async def _suggest_tables(ask: Ask, typed: str) -> Iterable[tuple[str, str]]:
    def is_offered(table: Table) -> bool:
        if table.channel_id != ask.channel_id:
            return may_fetch(ask, table)
        stopped = table.status == "shelved" or table.paused
        return stopped and (ask.moderator or table.seat_of(ask.person.id) is not None)

    def label(table: Table) -> str:
        return f"#{table.id} · {GAMES[table.game].title} · {', '.join(plain_names(table, ask.voice.locale))}"

    found = await tables.of_server(ask.host.db, ask.guild_id, "shelved")
    found += await tables.of_server(ask.host.db, ask.guild_id, "running") if ask.moderator else []
    return [(label(table), str(table.id)) for table in found if is_offered(table)]


@control("resume")
async def on_resume(ask: Ask, click: Click) -> None:
    await resume(ask, str((await ask.open(click.table_id)).table.id))


COMMANDS = [command("resume", resume, Argument("table", suggest=_suggest_tables))]
