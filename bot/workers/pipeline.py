"""A process that is sent its next jobs while it works, so that it never waits for a busy event loop."""

import asyncio
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

from bot.workers.process import Worker, WorkerDied, WorkerFailed, WorkerOverran

T = TypeVar("T")

# On a busy machine the event loop comes first, then this process, then those of `pool.py`.
NICENESS = 3


class _NeverBegun(Exception):
    """The process was lost to an earlier job."""


class Pipeline:
    """Jobs run in the order of their calls. The process starts when it is first needed."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._starting = asyncio.Lock()
        # One thread each, which keeps the answers in the order of the jobs.
        self._sender = ThreadPoolExecutor(1, "sender")
        self._receiver = ThreadPoolExecutor(1, "receiver")
        self._lost: Worker | None = None
        self._is_closed = False

    async def run(self, seconds: float, function: Callable[..., T], *args: Any) -> T:
        """Call a picklable function, giving it `seconds` from its turn, or raise WorkerFailed."""
        job = pickle.dumps((function, args))
        while True:
            worker = await self._living_worker()
            self._sender.submit(worker.send, job)
            answer = asyncio.wrap_future(self._receiver.submit(self._receive, worker, seconds))
            # The answer to a cancelled call is still read, or the next call would get it.
            outcome = await asyncio.shield(answer)
            if isinstance(outcome, WorkerFailed):
                raise outcome
            if not isinstance(outcome, _NeverBegun):
                return cast(T, outcome)

    async def _living_worker(self) -> Worker:
        async with self._starting:
            if self._is_closed:
                raise WorkerFailed("the host is stopping")
            if self._worker is None or self._worker is self._lost or not self._worker.process.is_alive():
                self._worker = await asyncio.to_thread(Worker, NICENESS)
            return self._worker

    def _receive(self, worker: Worker, seconds: float) -> Any:
        """A failure is returned, since nobody may be left to hear it."""
        if worker is self._lost:
            return _NeverBegun()
        try:
            return worker.receive(seconds)
        except (WorkerOverran, WorkerDied) as error:
            self._lost = worker
            worker.kill()
            return error
        except WorkerFailed as error:
            return error

    async def close(self) -> None:
        async with self._starting:
            self._is_closed = True
            if self._worker:
                await asyncio.to_thread(self._worker.kill)
        self._sender.shutdown(wait=False)
        self._receiver.shutdown(wait=False)
