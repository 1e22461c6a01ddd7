"""Opening a table: a new game, a rematch, and playing on from an earlier turn."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager

from bot import store
from bot.model import NOWHERE, Place, Seat, Table
from bot.model.actor import Actor
from bot.model.credit import credit_for
from bot.model.errors import Refusal
from bot.tables import access, consent, lobby, places
from bot.tables.change import Change, Opened
from bot.tables.replay import position_after
from bot.tables.storage import Tables
from rules import GAMES
from rules.game import Pack, settle_options

# Makes a thread for a new table, or returns None if it is to be played where the person is.
MakeThread = Callable[[Table], Awaitable[Place | None]]


def plain_table(game: str, guild_id: int) -> Table:
    """A table of the latest rules, with every default and no place yet."""
    options = settle_options(GAMES[game].options, None)
    return Table(guild_id=guild_id, place=NOWHERE, game=game, version=GAMES[game].version, options=options)


async def new_table(tables: Tables, game: str, guild_id: int, locale: str) -> Table:
    """A table with its server's defaults, or a refusal if the server has too many."""
    if await store.tables.count_active(tables.db, guild_id) >= tables.most_per_server:
        raise Refusal("too-many-tables" if guild_id else "too-many-direct", most=tables.most_per_server)
    server = await store.preferences.of_server(tables.db, guild_id)
    table = plain_table(game, guild_id)
    table.locale = server.locale or locale
    table.table_options["pace"] = server.pace
    return table


async def new_table_for(tables: Tables, game: str, actor: Actor) -> Table:
    return await new_table(tables, game, actor.guild_id, actor.server_locale or actor.locale)


@asynccontextmanager
async def _creating(
    tables: Tables, actor: Actor, table: Table, pack: Pack, make_thread: MakeThread
) -> AsyncIterator[Change]:
    thread = await make_thread(table)
    if thread is None:
        await places.require_playable(tables.db, actor.guild_id, actor.place)
        actor.require_posting()
    table.place = thread or actor.place
    if table.place.kind == "direct":
        table.owner = actor.person.id
    async with tables.create(table, pack) as change:
        yield change


async def open_game(
    tables: Tables, actor: Actor, table: Table, pack: Pack, invited: Sequence[int], make_thread: MakeThread
) -> None:
    # Before a thread is made for nothing.
    lobby.require_room(table, pack, [actor.person.id, *invited])
    table.invited = list(invited)
    async with _creating(tables, actor, table, pack, make_thread) as change:
        await lobby.open_lobby(change, actor.person, invited)


def _copy_settings(earlier: Table, table: Table) -> None:
    table.options |= earlier.options
    if earlier.kind == "game":
        table.table_options, table.locale = dict(earlier.table_options), earlier.locale
        table.turn_hours = earlier.turn_hours


def _set_up_rematch(earlier: Opened, table: Table, people: Sequence[int]) -> None:
    _copy_settings(earlier.table, table)
    table.rematch_of, table.private = earlier.table.id, earlier.table.private
    table.unrated = "friendly" if earlier.table.unrated == "friendly" else None
    seats = earlier.table.seats
    table.seats = [Seat(computer=seat.computer) for seat in seats if not credit_for(seat).last_person]
    size = len(table.seats) + len(people)
    table.size = size if size in earlier.pack.player_counts else None


async def rematch(tables: Tables, actor: Actor, earlier: Opened, make_thread: MakeThread) -> Table:
    """The same people are invited and the same computers seated.

    Whoever asks first is its creator, and for the others asking is accepting.
    """
    earlier.require("finished", "abandoned")
    last_people = (credit_for(seat).last_person for seat in earlier.table.seats)
    people = [person.id for person in last_people if person and person.id]
    if actor.person.id not in people:
        raise Refusal("rematch-not-yours")
    for offered in await store.tables.of_server(tables.db, actor.guild_id, "lobby"):
        if offered.rematch_of == earlier.table.id and _may_accept(actor, offered):
            # The button that they pressed does not show what may have been changed since.
            expected = plain_table(offered.game, actor.guild_id)
            _set_up_rematch(earlier, expected, people)
            async with tables.change(offered.id) as change:
                seen, from_afar = consent.fingerprint(expected), not access.is_at(actor, offered)
                await lobby.join(change, actor.person, seen=seen, from_afar=from_afar)
            return change.table
    table = await new_table_for(tables, earlier.table.game, actor)
    _set_up_rematch(earlier, table, people)
    table.invited = people
    async with _creating(tables, actor, table, earlier.pack, make_thread) as change:
        await lobby.open_lobby(change, actor.person, people)
    return table


def _may_accept(actor: Actor, offered: Table) -> bool:
    return actor.place.channel_id in (offered.place.channel_id, offered.place.parent_id)


async def play_on(tables: Tables, actor: Actor, earlier: Opened, turn: int, make_thread: MakeThread) -> Table:
    """Open a lobby that goes on from a turn of a game that is over, unrated and with fresh chance."""
    earlier.require("finished", "abandoned")
    source = earlier.table
    last_playable = source.turn - 1 if earlier.state.over else source.turn
    if turn > last_playable:
        raise Refusal("outdated")
    table = await new_table_for(tables, source.game, actor)
    _copy_settings(source, table)
    table.seed, table.setup, table.version = lobby.new_seed(), source.setup, source.version
    table.fixed_seats, table.unrated = len(source.seats), "record"
    async with _creating(tables, actor, table, earlier.pack, make_thread) as change:
        change.moves = [move for move in await tables.log(source.id) if move.turn < turn]
        change.set_position(await asyncio.to_thread(position_after, table, change.pack, change.moves))
        await lobby.open_lobby(change, actor.person)
    return table
