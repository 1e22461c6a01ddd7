"""Sleeps until the earliest timer, then does what has fallen due."""

import math
from collections.abc import Sequence
from typing import Protocol

from discord.ext import tasks

from bot.runtime.tasks import KeyedTasks
from bot.runtime.uptime import Uptime

# Seconds between notes that the host is up: few when a timer is near, more otherwise.
CLOSE_BEAT, LOOSE_BEAT, NEAR = 30, 15 * 60, 21 * 60


class Schedule(Protocol):
    """One kind of timed work."""

    async def run_due(self) -> float | None:
        """Do some or all of what is due, and return when the next thing is, in steady time."""


class Timers:
    def __init__(self, uptime: Uptime, schedules: Sequence[Schedule]) -> None:
        self._uptime = uptime
        self._schedules = schedules
        self._wakes_at = math.inf
        self.tasks = KeyedTasks("timers", self._run)
        self._sleep = tasks.loop()(self._after_sleep)

    def wake(self) -> None:
        self.tasks.wake(0)

    async def stop(self, grace: float) -> None:
        await self.tasks.stop(grace)
        self._sleep.cancel()

    def expect(self, due_at: float) -> None:
        """Look at the timers again if this one would otherwise be missed."""
        now = self._uptime.read().steady
        needs_closer_beats = due_at < now + NEAR and self._wakes_at > now + CLOSE_BEAT
        if due_at < self._wakes_at or needs_closer_beats:
            self.wake()

    async def _run(self, _: int) -> float | None:
        self._wakes_at = math.inf
        if not self._uptime.connected:
            return None
        self._uptime.expect_wake(0)
        await self._uptime.save()
        next_times = [await schedule.run_due() for schedule in self._schedules]
        now = self._uptime.read().steady
        wait = min((time for time in next_times if time is not None), default=math.inf) - now
        beat = CLOSE_BEAT if wait < NEAR else min(LOOSE_BEAT, wait - NEAR + CLOSE_BEAT)
        delay = min(max(wait, 0) + 0.001, beat)
        self._wakes_at = now + delay
        self._uptime.expect_wake(delay)
        if delay < 1:
            return delay
        self._wake_in(delay)
        return None

    def _wake_in(self, seconds: float) -> None:
        # A loop's interval is the one kind of wait that the demo's simulator knows to be idle.
        self._sleep.cancel()
        self._sleep = tasks.loop(seconds=seconds, count=2)(self._after_sleep)
        self._sleep.start()

    async def _after_sleep(self) -> None:
        if self._sleep.current_loop:
            self.wake()
