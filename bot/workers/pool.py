"""Processes for long computations, so that the event loop never waits for one."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar, cast

from bot.workers.process import Worker, WorkerFailed
from bot.workers.shares import Claim, FairQueue

T = TypeVar("T")

# As shares of a job's limit. One that started later would overrun, and cost its worker a restart.
HURRY_AFTER, LONGEST_WAIT = 0.5, 0.75
NOBODYS = Claim()
# Searches and reviews get what the event loop and the drawing leave of a busy machine.
NICENESS = 12


class WorkersBusy(WorkerFailed):
    """A job never started, since the queue before it was too long."""


class Workers:
    """Shared fairly, in the order of `shares.py`. A worker starts when it is first needed."""

    def __init__(self, count: int) -> None:
        self._queue = FairQueue[asyncio.Event](count)
        self._waiters = ThreadPoolExecutor(count, "worker")
        self._idle: list[Worker] = []

    async def run(
        self,
        seconds: float,
        function: Callable[..., T],
        *args: Any,
        claim: Claim = NOBODYS,
        with_queue: bool = False,
        hurried: Callable[..., T] | None = None,
    ) -> T:
        """Call a picklable function, giving it `seconds`, or raise WorkerFailed.

        `with_queue` counts the wait for a worker in those seconds. `hurried` is called in place of the
        function after a wait of half as many, so that a long queue clears.
        """
        asked_at = time.monotonic()
        async with self._place(claim, seconds * LONGEST_WAIT if with_queue else None):
            waited = time.monotonic() - asked_at
            if hurried and waited > seconds * HURRY_AFTER:
                function = hurried
            if with_queue:
                seconds -= min(waited, seconds * LONGEST_WAIT)
            return cast(T, await self._call(seconds, function, args))

    @asynccontextmanager
    async def _place(self, claim: Claim, patience: float | None) -> AsyncIterator[None]:
        called = asyncio.Event()
        self._queue.add(claim, called)
        self._call_next()
        began_at = None
        try:
            if not called.is_set():
                await _wait_for(called, patience)
            began_at = time.monotonic()
            yield
        finally:
            if called.is_set():
                self._queue.finish(claim, 0 if began_at is None else time.monotonic() - began_at)
            else:
                self._queue.remove(claim, called)
            # Soon, not now: whoever runs jobs one after another is then in the queue again.
            asyncio.get_running_loop().call_soon(self._call_next)

    def _call_next(self) -> None:
        while called := self._queue.take():
            called.set()

    async def _call(self, seconds: float, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        worker = self._idle.pop() if self._idle else await asyncio.to_thread(Worker, NICENESS)
        try:
            loop = asyncio.get_running_loop()
            outcome = await loop.run_in_executor(self._waiters, worker.call, seconds, function, args)
        except BaseException:
            await asyncio.to_thread(worker.kill)
            raise
        self._idle.append(worker)
        return outcome

    async def close(self) -> None:
        while self._idle:
            await asyncio.to_thread(self._idle.pop().kill)
        self._waiters.shutdown(wait=False)


async def _wait_for(called: asyncio.Event, patience: float | None) -> None:
    try:
        async with asyncio.timeout(patience):
            await called.wait()
    except TimeoutError:
        raise WorkersBusy(f"no worker was free within {patience} s") from None
