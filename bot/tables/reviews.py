"""Reviewing a game that is over: in short jobs that give way to live turns, each saved as it is done."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from bot import store
from bot.model import Move, Post, Table
from bot.model.errors import Refusal
from bot.model.review import Review
from bot.runtime.tasks import KeyedTasks
from bot.tables import history
from bot.tables.change import Change, Opened
from bot.tables.computer import claim_of
from bot.tables.replay import record_of
from bot.tables.storage import Tables
from bot.workers import jobs
from bot.workers.pool import Workers
from bot.workers.process import WorkerFailed
from bot.workers.shares import Urgency
from rules import GAMES
from rules.game import MASTER
from rules.review import Turn

log = logging.getLogger(__name__)

# A job stops by itself after about a second of CPU. This is for a worker that hangs.
PATIENCE = 120


def has_coach(table: Table) -> bool:
    return MASTER in GAMES[table.game].levels


def obstacle(table: Table) -> Refusal | None:
    """Why a table has no review. Chances would help in a game that goes on, here or elsewhere."""
    if table.practice:
        return Refusal("review-of-practice")
    if not table.ended or table.sealed:
        return Refusal("review-too-early")
    if not has_coach(table):
        return Refusal("review-no-coach", game=GAMES[table.game].title)
    if table.kind == "record" and table.status != "finished":
        return Refusal("review-unfinished-record")
    return None if table.turn >= len(table.seats) else Refusal("review-no-turns")


def turns_by(table: Table, moves: Sequence[Move], review: Review, user_id: int) -> list[Turn]:
    """The turns that a person played themselves, in whichever seat."""
    own = {move.turn for move in moves if history.person_who_played(table, move) == user_id}
    return [turn for turn in review.turns if turn.turn in own]


async def share(change: Change) -> None:
    review = await store.reviews.read(change.db, change.table.id)
    if review is None or not review.is_done:
        raise Refusal("outdated")
    if review.shared:
        raise Refusal("review-shared")
    review.shared = True
    change.writes.append(lambda tx: store.reviews.save(tx, change.table.id, review))
    change.post(Post(kind="review"))


class Reviews:
    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self._failed: set[int] = set()
        # Set, and replaced, whenever any review gets further.
        self._progress = asyncio.Event()
        # By person, the one answer that follows a review for them.
        self.watchers: dict[int, object] = {}
        self.tasks = KeyedTasks("review", self._work)

    async def ask_for(self, opened: Opened) -> Review:
        """The review as far as it has got. One that is not done goes on."""
        table = opened.table
        if refusal := obstacle(table):
            raise refusal
        async with self._tables.db.transaction() as tx:
            if (review := await store.reviews.read(tx, table.id)) is None:
                await store.reviews.save(tx, table.id, review := Review(total=table.turn))
        if not review.is_done:
            self._failed.discard(table.id)
            self.tasks.wake(table.id)
        return review

    async def further(self, table_id: int, patience: float) -> Review:
        """The review once it is done, or as it stands after some seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while table_id not in self._failed:
                    progress = self._progress
                    if (await self._stored(table_id)).is_done:
                        break
                    await progress.wait()
        if table_id in self._failed:
            raise Refusal("review-failed")
        return await self._stored(table_id)

    async def _stored(self, table_id: int) -> Review:
        if review := await store.reviews.read(self._tables.db, table_id):
            return review
        raise Refusal("table-gone")

    async def _work(self, table_id: int) -> None:
        try:
            await self._finish(await self._tables.open(table_id))
        except (Refusal, WorkerFailed, store.moves.CorruptLog) as error:
            if not isinstance(error, Refusal):
                log.error("The review of table %s stopped: %s", table_id, error)
            self._failed.add(table_id)
        finally:
            self._tell_watchers()

    async def _finish(self, opened: Opened) -> None:
        table = opened.table
        record = record_of(table, opened.pack, await self._tables.log(table.id), ())
        claim = claim_of(table)._replace(urgency=Urgency.BACKGROUND)
        while not (review := await self._stored(table.id)).is_done:
            job = jobs.review_some, record, len(review.turns)
            review.start, review.learned, turns = await self._workers.run(PATIENCE, *job, claim=claim)
            if not turns:
                raise WorkerFailed("the log has fewer turns than the table")
            review.turns += turns
            async with self._tables.db.transaction() as tx:
                await store.reviews.save(tx, table.id, review)
            self._tell_watchers()

    def _tell_watchers(self) -> None:
        self._progress.set()
        self._progress = asyncio.Event()
