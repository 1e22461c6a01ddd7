"""Plays the computer's seats, and gives hints."""

import asyncio
import hmac
import json
import logging
from collections.abc import Sequence

from bot.model import Person, Table
from bot.model.errors import Refusal
from bot.runtime.tasks import KeyedTasks
from bot.tables import turns
from bot.tables.storage import Tables
from bot.workers import jobs
from bot.workers.pool import Workers, WorkersBusy
from bot.workers.process import WorkerFailed
from bot.workers.shares import Claim, Urgency
from rules import IllegalStep, State, Step

log = logging.getLogger(__name__)

# By the wall clock, with the wait for a worker. The strongest level uses a few seconds of CPU.
PATIENCE = 20
# At a sealed table only a worker that hangs is given up on, and the same search is run again after a pause.
SEALED_PATIENCE, SEALED_RETRY = 600, 30


def sealed_seed(table: Table, state: State) -> int:
    """From the deal and the position alone. As a keyed hash, it tells nothing of the deal's own seed."""
    position = json.dumps(state.to_json(with_pack=False), sort_keys=True)
    return int.from_bytes(hmac.digest(str(table.seed).encode(), position.encode(), "sha256")[:8])


def claim_of(table: Table) -> Claim:
    """A table's work counts against whoever opened it. In a tutorial, they are waiting for it."""
    urgency = Urgency.WAITING if table.kind in ("tutorial", "practice") else Urgency.TURN
    return Claim(urgency, table.guild_id, table.owner or (table.creator.id if table.creator else 0))


def _require_legal(state: State, steps: Sequence[Step]) -> None:
    if not steps:
        raise IllegalStep("no-steps")
    turns.played(state.copy(), steps, by_person=False)


def _cause(error: Exception) -> object:
    """An illegal step's own text may quote a hand."""
    return error if isinstance(error, WorkerFailed | OSError) else type(error).__name__


class Computer:
    """A table asks for one move at a time and then queues again, so that its other moves hold nobody up."""

    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self.tasks = KeyedTasks("computer", self._play)

    async def choose(
        self, table: Table, state: State, level: str, asker: Person | None = None
    ) -> Sequence[Step]:
        """Plan from the mover's view alone. The table's own seed must never reach a plan.

        Someone who asks for a hint goes first, and gets the level's whole thought or a refusal.
        """
        claim = Claim(Urgency.WAITING, table.guild_id, asker.id) if asker else claim_of(table)
        hurried = None if asker else jobs.plan_in_haste
        view, seed = state.view(state.to_move), table.id * 1_000_003 + table.revision
        try:
            steps = await self._workers.run(
                PATIENCE, jobs.plan, view, level, seed, claim=claim, with_queue=True, hurried=hurried
            )
            _require_legal(state, steps)
        except Exception as error:
            if asker and isinstance(error, WorkersBusy):
                raise Refusal("too-busy") from error
            log.error("The computer (%s) plays a quick move at table %s: %s", level, table.id, _cause(error))
            return await asyncio.to_thread(jobs.fallback_move, view, seed)
        return steps

    async def _choose_sealed(self, table: Table, state: State, level: str) -> Sequence[Step] | None:
        """The steps that this position meets whoever plays, or None if they cannot be had now."""
        view, seed = state.view(state.to_move), sealed_seed(table, state)
        try:
            steps = await self._workers.run(
                SEALED_PATIENCE, jobs.plan_by_nodes, view, level, seed, claim=claim_of(table)
            )
            _require_legal(state, steps)
        except Exception as error:
            log.error("The computer (%s) will try again at table %s: %s", level, table.id, _cause(error))
            return None
        return steps

    async def _play(self, table_id: int) -> float | None:
        try:
            opened = await self._tables.open(table_id)
            if not (level := opened.table.computer_level):
                return None
            choose = self._choose_sealed if opened.table.sealed else self.choose
            steps = await choose(opened.table, opened.state, level)
            if steps is None:
                return SEALED_RETRY
            # A service manager's stop also ends the workers. The next start will find a better move.
            if self.tasks.stopping:
                return None
            async with self._tables.change(table_id) as change:
                if change.table.revision == opened.table.revision:
                    await turns.commit(change, steps, by_person=False)
        except Refusal as refusal:
            log.info("The computer leaves table %s: %s", table_id, refusal.reason)
        return None
