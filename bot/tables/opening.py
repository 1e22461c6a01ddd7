"""Opening a table: a new game, a rematch, and playing on from an earlier turn."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from bot import store
from bot.model import NOWHERE, Place, Seat, Table
from bot.model.actor import Actor
from bot.model.credit import credit_for
from bot.model.errors import Refusal
from bot.tables import lobby, places
from bot.tables.change import Change, Opened
from bot.tables.replay import position_after
from bot.tables.storage import Tables
from rules import GAMES
from rules.game import Pack, settle_options


def plain_table(game: str, guild_id: int) -> Table:
    """A table of the latest rules, with every default and no place yet."""
    options = settle_options(GAMES[game].options, None)
    return Table(guild_id=guild_id, place=NOWHERE, game=game, version=GAMES[game].version, options=options)


async def new_table(tables: Tables, game: str, guild_id: int, locale: str) -> Table:
    """A table with its server's defaults, or a refusal if the server has too many."""
    if await store.tables.count_active(tables.db, guild_id) >= tables.most_per_server:
        raise Refusal("too-many-tables", most=tables.most_per_server)
    server = await store.preferences.of_server(tables.db, guild_id)
    table = plain_table(game, guild_id)
    table.locale = server.locale or locale
    table.table_options["pace"] = server.pace
    return table


async def new_table_for(tables: Tables, game: str, actor: Actor) -> Table:
    return await new_table(tables, game, actor.guild_id, actor.server_locale or actor.locale)


def require_room(pack: Pack, actor: Actor, invited: Iterable[int]) -> None:
    if len({actor.person.id, *invited}) > max(pack.player_counts):
        raise Refusal("too-many-invited", most=max(pack.player_counts))


@asynccontextmanager
async def _creating(
    tables: Tables, actor: Actor, table: Table, pack: Pack, thread: Place | None = None
) -> AsyncIterator[Change]:
    if thread is None:
        await places.require_allowed(tables.db, actor.guild_id, actor.place)
        actor.require_posting()
    table.place = thread or actor.place
    async with tables.create(table, pack) as change:
        yield change


async def open_game(
    tables: Tables, actor: Actor, table: Table, pack: Pack, invited: Iterable[int], thread: Place | None
) -> None:
    """Open a lobby where the person is, or in a thread that was made for it."""
    async with _creating(tables, actor, table, pack, thread) as change:
        await lobby.open_lobby(change, actor.person, invited)


async def _like(tables: Tables, actor: Actor, earlier: Table) -> Table:
    table = await new_table_for(tables, earlier.game, actor)
    table.options |= earlier.options
    if earlier.kind == "game":
        table.table_options, table.locale = dict(earlier.table_options), earlier.locale
    return table


async def rematch(tables: Tables, actor: Actor, earlier: Opened) -> None:
    """The same people are invited and the same computers seated. Asking for it again accepts."""
    earlier.require("finished", "abandoned")
    seats = earlier.table.seats
    people = [person.id for seat in seats if (person := credit_for(seat).last_person) and person.id]
    if actor.person.id not in people:
        raise Refusal("rematch-not-yours")
    here = (await tables.open(await tables.latest_in(actor.place.channel_id))).table
    if here.status == "lobby" and here.rematch_of == earlier.table.id:
        async with tables.change(here.id) as change:
            await lobby.join(change, actor.person)
        return
    table = await _like(tables, actor, earlier.table)
    table.rematch_of, table.starts_itself = earlier.table.id, True
    table.seats = [Seat(computer=seat.computer) for seat in seats if not credit_for(seat).last_person]
    async with _creating(tables, actor, table, earlier.pack) as change:
        await lobby.open_lobby(change, actor.person, people)


async def play_on(tables: Tables, actor: Actor, earlier: Opened, turn: int) -> None:
    """Open a lobby that goes on from a turn of a game that is over, unrated and with fresh chance."""
    earlier.require("finished", "abandoned")
    source = earlier.table
    last_playable = source.turn - 1 if earlier.state.over else source.turn
    if turn > last_playable:
        raise Refusal("outdated")
    table = await _like(tables, actor, source)
    table.seed, table.setup, table.version = lobby.new_seed(), source.setup, source.version
    table.fixed_seats, table.unrated = len(source.seats), "record"
    async with _creating(tables, actor, table, earlier.pack) as change:
        change.moves = [move for move in await tables.log(source.id) if move.turn < turn]
        change.set_position(await asyncio.to_thread(position_after, table, change.pack, change.moves))
        await lobby.open_lobby(change, actor.person)
