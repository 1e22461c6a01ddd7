"""Slows one person's flood without touching anyone else."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.model.errors import Refusal

MOST_WAITING = 8
BURST_SECONDS = 10
LONGEST_PAUSE = 1
SWEEP_SECONDS = 60


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0
    # When the interactions so far would have been served at the allowed rate.
    paid_until: float = 0
    served: asyncio.Task[object] | None = None

    async def enter(self) -> None:
        await self.lock.acquire()
        self.served = asyncio.current_task()

    def leave(self) -> None:
        """A task that was cancelled as it waited has nothing to release."""
        if self.served is asyncio.current_task():
            self.served = None
            self.lock.release()


class Throttle:
    """Serves each person's interactions one at a time, in order, and no faster than `rate` for long."""

    def __init__(self, rate: float) -> None:
        self._cost = 1 / rate
        self._queues: dict[int, _Queue] = {}
        self._sweep_at = 0.0

    async def pace(self, user_id: int) -> None:
        """For what cannot wait long and needs no order: it is slowed like the rest, then refused."""
        queue = self._queue_of(user_id)
        delay = queue.paid_until + self._cost - BURST_SECONDS - time.monotonic()
        if delay > LONGEST_PAUSE:
            raise Refusal("too-fast")
        queue.paid_until += self._cost
        if delay > 0:
            await asyncio.sleep(delay)

    @asynccontextmanager
    async def slot(self, user_id: int) -> AsyncIterator[None]:
        queue = self._queue_of(user_id)
        if queue.waiting >= MOST_WAITING:
            raise Refusal("too-fast")
        queue.waiting += 1
        queue.paid_until += self._cost
        starts_at = queue.paid_until - BURST_SECONDS
        try:
            await queue.enter()
            if (delay := starts_at - time.monotonic()) > 0:
                await asyncio.sleep(delay)
            yield
        finally:
            queue.leave()
            queue.waiting -= 1

    @asynccontextmanager
    async def letting_pass(self, user_id: int) -> AsyncIterator[None]:
        """Inside a slot: serve the person's later interactions while this one waits for a worker."""
        queue = self._queues[user_id]
        queue.leave()
        try:
            yield
        finally:
            await queue.enter()

    def _queue_of(self, user_id: int) -> _Queue:
        now = time.monotonic()
        if now > self._sweep_at:
            self._queues = {key: q for key, q in self._queues.items() if q.waiting or q.paid_until > now}
            self._sweep_at = now + SWEEP_SECONDS
        queue = self._queues.setdefault(user_id, _Queue())
        queue.paid_until = max(queue.paid_until, now)
        return queue
