"""Tables that only their owner sees: tutorials, and loaded records."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot import store
from bot.model import Move, Person, Seat, Table
from bot.model.errors import Refusal
from bot.model.table import Kind
from bot.tables import lobby
from bot.tables.change import Opened
from bot.tables.opening import plain_table
from bot.tables.storage import Tables
from bot.tables.turns import played
from bot.workers import jobs
from bot.workers.pool import Workers, WorkersBusy
from bot.workers.process import WorkerOverran
from bot.workers.shares import Claim, Urgency
from render.registry import manual
from rules import GAMES, State
from rules.records import Record, RecordError

KEPT_FOR_EACH_PERSON = 4
# With the wait for a worker.
READING_SECONDS = 20


async def _new_table(tables: Tables, kind: Kind, game: str, guild_id: int, owner: Person) -> Table:
    kept = await store.tables.private_of(tables.db, owner.id)
    while len(kept) >= KEPT_FOR_EACH_PERSON:
        await tables.delete(kept.pop(0))
    table = plain_table(game, guild_id)
    table.kind, table.owner = kind, owner.id
    return table


async def open_tutorial(tables: Tables, game: str, guild_id: int, owner: Person) -> int:
    table = await _new_table(tables, "tutorial", game, guild_id, owner)
    table.status = "running"
    table.seats = [Seat(person=owner), Seat(computer="easy")]
    async with tables.create(table, GAMES[game].default_pack) as change:
        lobby.deal(change, manual(game).tutorial_seed)
    return table.id


async def tutorial_of(tables: Tables, game: str, guild_id: int, owner: Person) -> Opened | None:
    """Someone's latest tutorial of a game in a server."""
    for table_id in reversed(await store.tables.private_of(tables.db, owner.id)):
        with suppress(Refusal):
            opened = await tables.open(table_id)
            if (opened.table.kind, opened.table.game, opened.table.guild_id) == ("tutorial", game, guild_id):
                return opened
    return None


async def read_record(workers: Workers, data: bytes, guild_id: int, reader: Person) -> Record:
    """Check a stranger's file in a worker, on their own share of the time. It may raise RecordError."""
    claim = Claim(Urgency.WAITING, guild_id, reader.id)
    try:
        read = await workers.run(READING_SECONDS, jobs.read_record, data, claim=claim, with_queue=True)
    except WorkersBusy as error:
        raise Refusal("too-busy") from error
    except WorkerOverran as error:
        raise Refusal("record-too-slow", seconds=READING_SECONDS) from error
    if isinstance(read, RecordError):
        raise read
    # The one default pack has its tables and pictures cached already.
    default = GAMES[read.game].default_pack
    return replace(read, pack=default) if read.pack.to_json() == default.to_json() else read


def _log_of(record: Record, seed: int) -> tuple[State, list[Move]]:
    """Replay a record that is known to be sound, a move for each turn."""
    draws = [*record.setup, *(draw for entry in record.entries for draw in entry.draws)]
    state = GAMES[record.game].start(
        record.players, seed, record.options, pack=record.pack, script=draws, version=record.version
    )
    log: list[Move] = []
    for entry in record.entries:
        move, _ = played(state, [entry.step], by_person=False)
        if log and not log[-1].ends_turn:
            earlier = log.pop()
            move.steps[:0], move.events[:0] = earlier.steps, earlier.events
        log.append(move)
    return state, log


async def open_record(tables: Tables, record: Record, guild_id: int, owner: Person) -> int:
    table = await _new_table(tables, "record", record.game, guild_id, owner)
    table.seed, table.setup = lobby.new_seed(), list(record.setup)
    table.options, table.version = dict(record.options), record.version
    names = (*record.names, *[""] * record.players)[: record.players]
    table.seats = [Seat(person=Person(id=0, name=name[:32])) for name in names]
    state, log = await asyncio.to_thread(_log_of, record, table.seed)
    table.status = "finished" if state.over else "abandoned"
    async with tables.create(table, record.pack) as change:
        change.moves = log
        change.set_position(state)
    return table.id
