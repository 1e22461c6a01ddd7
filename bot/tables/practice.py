"""Trying a turn of a reviewed game again: in private, against the computer, with fresh chance."""

import asyncio

from bot import store
from bot.model import Seat
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.model.review import Practice
from bot.tables import lobby
from bot.tables.change import Opened
from bot.tables.opening import plain_table
from bot.tables.replay import position_after, record_of
from bot.tables.storage import Tables
from bot.workers import jobs
from bot.workers.pool import Workers
from bot.workers.process import WorkerFailed
from bot.workers.shares import Claim, Urgency
from rules.review import Turn

OPPONENT = "hard"
PATIENCE = 20


async def begin(tables: Tables, actor: Actor, source: Opened, turn: Turn) -> int:
    """A person has one such table, so this replaces their last."""
    for table_id in await store.tables.practices_of(tables.db, actor.person.id):
        await tables.delete(table_id)
    earlier = source.table
    table = plain_table(earlier.game, actor.guild_id)
    table.kind, table.owner, table.status, table.unrated = "practice", actor.person.id, "running", "record"
    table.practice = Practice(table_id=earlier.id, turn=turn.turn, points=turn.points)
    table.options, table.version = dict(earlier.options), earlier.version
    table.seed, table.setup = lobby.new_seed(), earlier.setup
    table.seats = [Seat(computer=OPPONENT) for _ in earlier.seats]
    table.seats[turn.seat] = Seat(person=actor.person, since_turn=turn.turn)
    moves = [move for move in await tables.log(earlier.id) if move.turn < turn.turn]
    position = await asyncio.to_thread(position_after, table, source.pack, moves)
    async with tables.create(table, source.pack) as change:
        change.moves = moves
        change.set_position(position)
    return table.id


def practice_of(opened: Opened) -> Practice:
    if opened.table.practice is None:
        raise Refusal("outdated")
    return opened.table.practice


async def verdict(tables: Tables, workers: Workers, opened: Opened) -> Turn | None:
    """The turn that was tried again, judged as in a review. None if no worker can do that now."""
    table, turn = opened.table, practice_of(opened).turn
    moves = [move for move in await tables.log(table.id) if move.turn <= turn]
    record = record_of(table.model_copy(update={"status": "running"}), opened.pack, moves, ())
    claim = Claim(Urgency.WAITING, table.guild_id, table.owner or 0)
    try:
        *_, turns = await workers.run(PATIENCE, jobs.review_some, record, turn, claim=claim, with_queue=True)
    except WorkerFailed:
        return None
    return turns[0]
