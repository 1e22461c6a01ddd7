"""Does delayed work once it is due, one piece at a time, without holding the tables' timers up."""

import logging
from collections.abc import Awaitable, Callable

from bot.model.errors import StoreError
from bot.runtime.tasks import KeyedTasks
from bot.runtime.uptime import Uptime
from bot.store import Database, delayed

log = logging.getLogger(__name__)

# Given the work's subject, it returns None when done, or the seconds after which to try again.
Handler = Callable[[int], Awaitable[float | None]]


class DelayedWork:
    def __init__(self, db: Database, uptime: Uptime, wake_timers: Callable[[], None]) -> None:
        self._db = db
        self._uptime = uptime
        self._wake_timers = wake_timers
        # By kind of work.
        self.handlers: dict[str, Handler] = {}
        self.tasks = KeyedTasks("delayed", self._work)
        db.listeners[delayed.SIGNAL] = wake_timers

    async def run_due(self) -> float | None:
        work = await delayed.earliest(self._db)
        if work and work.due_at <= self._uptime.read().steady:
            self.tasks.wake(0)
            return None
        return work.due_at if work else None

    async def _work(self, _: int) -> None:
        while (work := await delayed.earliest(self._db)) and work.due_at <= self._uptime.read().steady:
            again_in = await self._do(work)
            async with self._db.transaction() as tx:
                await delayed.remove(tx, work)
                if again_in:
                    await delayed.put(tx, work._replace(due_at=self._uptime.read().steady + again_in))
        self._wake_timers()

    async def _do(self, work: delayed.Work) -> float | None:
        try:
            return await self.handlers[work.kind](work.subject)
        except StoreError:
            raise
        except Exception:
            log.exception("The work %s of %s failed, and is dropped", work.kind, work.subject)
            return None
