"""A server's public list of open tables, and the calls to its opt-in role."""

from collections.abc import Callable
from contextlib import suppress

from bot import store
from bot.model import ServerSettings, Table
from bot.model.bulletin import Bulletin
from bot.model.errors import Refusal
from bot.model.table import Status
from bot.store import Database, Transaction
from bot.store.delayed import Work
from bot.tables import Change, Opened, Tables, clocks, lobby

# Kinds of bulletin. The second is also a kind of delayed work.
LIST, CALL = "open-tables", "call-role"
# Long enough for someone who only wants the computer to have started.
CALL_AFTER = 2 * clocks.MINUTE
BETWEEN_CALLS = 2 * clocks.HOUR


def takes_anyone(opened: Opened) -> bool:
    table = opened.table
    is_waiting = table.kind == "game" and table.status == "lobby" and not table.blocked
    return is_waiting and not table.private and lobby.free_seats(table, opened.pack) > 0


async def with_free_seats(tables: Tables, guild_id: int, wanted: Callable[[Table], bool]) -> list[Opened]:
    """Those nearest to being full come first, and then the oldest."""
    found = []
    for table in filter(wanted, await store.tables.of_server(tables.db, guild_id, "lobby")):
        with suppress(Refusal):
            found.append(await tables.open(table.id))
    return sorted(
        filter(takes_anyone, found), key=lambda each: (lobby.free_seats(each.table, each.pack), each.table.id)
    )


def watch(change: Change, before: Status | None) -> None:
    """Have the list follow a lobby, in the transaction that changes it."""
    table = change.table
    if "lobby" not in (before, table.status) or not table.guild_id:
        return

    async def write(tx: Transaction) -> None:
        await store.bulletins.touch(tx, LIST, table.guild_id)
        if before is None and (await store.preferences.of_server(tx, table.guild_id)).ping_role:
            await store.delayed.put(tx, Work(CALL, table.id, change.steady + CALL_AFTER))

    change.writes.append(write)


async def refresh(db: Database, guild_id: int | None) -> None:
    """For when permissions may have changed, in one server or in any."""
    if await store.bulletins.exists(db, LIST, guild_id):
        async with db.transaction() as tx:
            await store.bulletins.touch(tx, LIST, guild_id)


async def follow_settings(
    tx: Transaction, guild_id: int, old: ServerSettings, new: ServerSettings, locale: str
) -> None:
    """`locale` is the list's language where the server has chosen none."""

    def list_in(channel_id: int) -> Bulletin:
        facts: dict[str, str | int] = {"locale": new.locale or locale}
        return Bulletin(kind=LIST, subject=guild_id, part=str(channel_id), channel_id=channel_id, facts=facts)

    if old.list_channel and old.list_channel != new.list_channel:
        # One last edit, to say that it is no longer kept.
        await store.bulletins.put(tx, list_in(old.list_channel).model_copy(update={"lasting": False}))
    if new.list_channel:
        await store.bulletins.put(tx, list_in(new.list_channel))


def wants_strangers(opened: Opened) -> bool:
    return takes_anyone(opened) and not opened.table.invited and not opened.table.rematch_of


async def call_role(tables: Tables, table_id: int, may_call: Callable[[Table, ServerSettings], bool]) -> None:
    """Ping the role for a table that still waits, unless it was pinged lately."""
    try:
        opened = await tables.open(table_id)
    except Refusal:
        return
    table, now = opened.table, tables.uptime.read().steady
    server = await store.preferences.of_server(tables.db, table.guild_id)
    if not server.list_channel or not wants_strangers(opened) or not may_call(table, server):
        return
    call = Bulletin(
        kind=CALL,
        subject=table.guild_id,
        channel_id=server.list_channel,
        lasting=False,
        facts={"table": table.id},
    )
    async with tables.db.transaction() as tx:
        if not await store.preferences.too_soon(tx, f"role-called-{table.guild_id}", now, BETWEEN_CALLS):
            await store.bulletins.put(tx, call)
