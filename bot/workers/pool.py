"""Processes for long computations, so that the event loop never waits for one."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

from bot.workers import jobs

T = TypeVar("T")


class WorkerFailed(Exception):
    """A job raised, overran or lost its process. The text says which, and holds none of the job's data."""


class _Worker:
    """One process, which can be killed alone: the standard library's pools cannot do that."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=jobs.serve, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()

    def call(self, seconds: float, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        try:
            self._pipe.send((function, args))
            if not self._pipe.poll(seconds):
                raise WorkerFailed(f"no answer within {seconds} s")
            fault, outcome = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerFailed("the worker died") from None
        if fault:
            raise WorkerFailed(fault)
        return outcome

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


class Workers:
    """First come, first served. A worker starts when it is first needed."""

    def __init__(self, count: int) -> None:
        self._free = asyncio.Semaphore(count)
        self._waiters = ThreadPoolExecutor(count, "worker")
        self._idle: list[_Worker] = []

    async def run(self, seconds: float, function: Callable[..., T], *args: Any) -> T:
        """Call a picklable function, giving it `seconds`, or raise WorkerFailed."""
        async with self._free:
            self._idle = [worker for worker in self._idle if worker.process.is_alive()]
            worker = self._idle.pop() if self._idle else await asyncio.to_thread(_Worker)
            try:
                loop = asyncio.get_running_loop()
                outcome = await loop.run_in_executor(self._waiters, worker.call, seconds, function, args)
            except BaseException:
                await asyncio.to_thread(worker.kill)
                raise
            self._idle.append(worker)
            return cast(T, outcome)

    async def close(self) -> None:
        while self._idle:
            await asyncio.to_thread(self._idle.pop().kill)
        self._waiters.shutdown(wait=False)
