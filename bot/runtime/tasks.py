"""Work that goes on after an interaction has been answered."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.model.errors import StoreError

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 5, 300


class KeyedTasks:
    """Runs one job for each key that is woken, such as a table's id, and never two at once for a key.

    A key has a task only while it has work. The job returns None when done, or the seconds
    after which to run it again. One that raises is run again, later each time.
    """

    def __init__(self, name: str, job: Callable[[int], Awaitable[float | None]]) -> None:
        self._name = name
        self._job = job
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._later: dict[int, asyncio.TimerHandle] = {}
        self._again: set[int] = set()
        self._retry_in: dict[int, float] = {}
        self.stopping = False

    def wake(self, key: int) -> None:
        if self.stopping:
            return
        if later := self._later.pop(key, None):
            later.cancel()
        self._again.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key), name=f"{self._name}-{key}")

    async def finished(self, key: int, patience: float | None = None) -> None:
        if task := self._tasks.get(key):
            await asyncio.wait([task], timeout=patience)

    async def stop(self, grace: float) -> None:
        """Start nothing new, and give what is under way some seconds to finish."""
        self.stopping = True
        for later in self._later.values():
            later.cancel()
        if tasks := list(self._tasks.values()):
            _, late = await asyncio.wait(tasks, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _run(self, key: int) -> None:
        delay: float | None = None
        try:
            while key in self._again:
                self._again.discard(key)
                try:
                    delay = await self._job(key)
                    self._retry_in.pop(key, None)
                except Exception as error:
                    delay = self._retry_in.get(key, FIRST_RETRY)
                    self._retry_in[key] = min(2 * delay, LONGEST_RETRY)
                    # A failing database is no bug, and its message says all.
                    cause = error if isinstance(error, StoreError) else "a bug"
                    text = "Task %s-%s will be tried again in %s s, after: %s"
                    log.error(text, self._name, key, delay, cause, exc_info=cause is not error)
        finally:
            del self._tasks[key]
        if delay is not None and not self.stopping:
            self._later[key] = asyncio.get_running_loop().call_later(delay, self.wake, key)
