"""Spreads background requests out, so that they leave Discord's rate limit to the games."""

import asyncio
import time


class Pacer:
    """Lets `burst` requests through at once, and then `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._credit = burst / rate
        self._paid_until = 0.0

    async def wait(self, requests: int) -> None:
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now) + requests / self._rate
        if (delay := self._paid_until - self._credit - now) > 0:
            await asyncio.sleep(delay)
