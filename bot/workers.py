"""Processes for long computations, so that the event loop never waits for one."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.pool import Pool
from typing import Any, TypeVar

T = TypeVar("T")


def _prepare() -> None:
    # Ctrl+C reaches the whole process group; the host decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)


class Workers:
    """First come, first served. Each worker is a pool of one, so it can be killed alone."""

    def __init__(self, count: int) -> None:
        self._turns = asyncio.Semaphore(count)
        self._idle: list[Pool] = []

    async def run(self, seconds: float, function: Callable[..., T], *args: Any) -> T:
        """Call a picklable function, or raise TimeoutError once it has had `seconds`."""
        async with self._turns:
            context = multiprocessing.get_context("spawn")
            worker = self._idle.pop() if self._idle else await asyncio.to_thread(context.Pool, 1, _prepare)
            outcome: Future[T] = Future()
            outcome.set_running_or_notify_cancel()
            worker.apply_async(
                function, args, callback=outcome.set_result, error_callback=outcome.set_exception
            )
            try:
                async with asyncio.timeout(seconds):
                    return await asyncio.wrap_future(outcome)
            finally:
                if outcome.done():
                    self._idle.append(worker)
                else:
                    await asyncio.to_thread(_dismiss, worker)

    async def close(self) -> None:
        while self._idle:
            await asyncio.to_thread(_dismiss, self._idle.pop())


def _dismiss(worker: Pool) -> None:
    with suppress(OSError):
        worker.terminate()
