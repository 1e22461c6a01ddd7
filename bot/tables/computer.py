"""Plays the computer's seats, and gives hints."""

import logging
from collections.abc import Sequence

from bot.model import Table
from bot.model.errors import Refusal
from bot.runtime.tasks import KeyedTasks
from bot.tables import turns
from bot.tables.storage import Tables
from bot.workers import jobs
from bot.workers.pool import WorkerFailed, Workers
from rules import IllegalStep, State, Step

log = logging.getLogger(__name__)

# By the wall clock, with room for starting a worker on a busy machine; `hard` uses 2 s of CPU.
PATIENCE = 20


class Computer:
    """A table asks for one move at a time and then queues again, so tables share the workers fairly."""

    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self.tasks = KeyedTasks("computer", self._play)

    async def choose(self, table: Table, state: State, level: str) -> Sequence[Step]:
        """Plan from the mover's view alone. The table's own seed must never reach a plan."""
        view, seed = state.view(state.to_move), table.id * 1_000_003 + table.revision
        try:
            steps = await self._workers.run(PATIENCE, jobs.plan, view, level, seed)
            if not steps:
                raise IllegalStep("no-steps")
            turns.played(state.copy(), steps, by_person=False)
        except Exception as error:
            # An illegal step's own text may quote a hand.
            cause = error if isinstance(error, WorkerFailed | OSError) else type(error).__name__
            log.error("The computer (%s) plays a quick move at table %s: %s", level, table.id, cause)
            return jobs.quick_move(view, seed)
        return steps

    async def _play(self, table_id: int) -> None:
        try:
            opened = await self._tables.open(table_id)
            if not (level := opened.table.computer_level):
                return
            steps = await self.choose(opened.table, opened.state, level)
            # A service manager's stop also ends the workers. The next start will find a better move.
            if self.tasks.stopping:
                return
            async with self._tables.change(table_id) as change:
                if change.table.revision == opened.table.revision:
                    await turns.commit(change, steps, by_person=False)
        except Refusal as refusal:
            log.info("The computer leaves table %s: %s", table_id, refusal.reason)
