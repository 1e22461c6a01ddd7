"""Taking a seat at a table in another channel: one that a list offers, or any that fits."""

import asyncio
from collections.abc import Callable
from typing import Literal
from weakref import WeakValueDictionary

from bot import store
from bot.club import open_tables
from bot.model import Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.tables import Opened, Tables, access, lobby, opening
from rules import GAMES

Outcome = Literal["joined", "waiting", "opened"]

_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def join(
    tables: Tables, actor: Actor, table_id: int, fits: Callable[[Table], bool] = bool, seen: str = ""
) -> Table:
    """`seen` is as for `consent.give`."""
    async with tables.change(table_id) as change:
        table = change.table
        access.require_visible(actor, table)
        if not fits(table):
            raise Refusal("outdated")
        await lobby.join(change, actor.person, seen=seen, from_afar=not access.is_at(actor, table))
    return table


async def joinable(tables: Tables, actor: Actor, among: list[Table]) -> list[Table]:
    """The lobbies, of these, where this person could sit down."""
    found = []
    for table in among:
        if table.status == "lobby" and access.can_see(actor, table):
            try:
                opened = await tables.open(table.id)
            except Refusal:
                continue
            if lobby.obstacle(opened.table, opened.pack, actor.person.id) is None:
                found.append(opened.table)
    return found


async def candidates(tables: Tables, actor: Actor) -> list[Opened]:
    """The tables that may be found for this person: new games, in their sight, with a seat for anyone."""

    def is_suitable(table: Table) -> bool:
        return not table.fixed_seats and actor.person.id not in table.removed and access.can_see(actor, table)

    return await open_tables.with_free_seats(tables, actor.guild_id, is_suitable)


def is_of(table: Table, game: str, pace: str) -> bool:
    """A table with its own hours is of no usual pace, and is offered by itself."""
    return (table.game, table.table_options["pace"]) == (game, pace) and not table.turn_hours


async def find(
    tables: Tables, actor: Actor, game: str, pace: str, make_thread: opening.MakeThread
) -> tuple[Outcome, Table]:
    """One at a time in a server, so that two people who ask together sit at one table."""
    async with _locks.setdefault(actor.guild_id, asyncio.Lock()):
        fitting = [each.table for each in await candidates(tables, actor) if is_of(each.table, game, pace)]
        for table in fitting:
            if table.seat_of(actor.person.id) is None:
                try:
                    return "joined", await join(tables, actor, table.id, lambda now: is_of(now, game, pace))
                except Refusal:
                    # It filled, or was changed, a moment ago.
                    continue
        if own := [table for table in fitting if table.seat_of(actor.person.id) is not None]:
            return "waiting", own[0]
        table, pack = await opening.new_table_for(tables, game, actor), GAMES[game].default_pack
        lobby.choose(table, "pace", pace)
        # The smallest table is the first to fill.
        table.size = min((count for count in pack.player_counts if count > 1), default=None)
        await opening.open_game(tables, actor, table, pack, [], make_thread)
        return "opened", table


async def channels_for(tables: Tables, actor: Actor) -> list[int]:
    """The channels in which a found game's thread may be opened, the best first."""
    server = await store.preferences.of_server(tables.db, actor.guild_id)
    here = actor.place.server_channel_id
    allowed = sorted(server.channels or [here], key=lambda channel_id: channel_id != here)
    return [each for each in allowed if (rights := actor.rights_in(each)) and rights.sees]
