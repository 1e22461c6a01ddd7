"""The time of day, and two clocks that can be trusted more."""

import json
import math
import time
from typing import NamedTuple

from bot.store import Database, preferences

# The wall clock may fall this many seconds behind before that counts as a step back.
JITTER = 5
# A process that wakes this much later than it meant to was frozen, or its machine was asleep.
OVERSLEEP = 60


def now() -> float:
    # Here, so that worker processes, which never ask the time, do not load discord.py.
    import discord

    return discord.utils.utcnow().timestamp()


class Moment(NamedTuple):
    # The time of day, for what people read and for quiet hours.
    wall: float
    # The time of day plus every step that it has taken back, for reminders and timers.
    steady: float
    # Runs only while the host can take moves, for whatever can cost a player something.
    uptime: float


class Uptime:
    """After a crash the outage is counted from the last `save`, which errs in the players' favour."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self.connected = False
        self._can_write = True
        self._last = Moment(wall := now(), wall, wall)
        self._last_tick = time.monotonic()
        self._awake_by = math.inf
        db.on_write = self._note_write

    async def load(self) -> None:
        if saved := await preferences.fact(self._db, "moment"):
            self._last = Moment(*json.loads(saved))
        elif saved := await preferences.fact(self._db, "uptime"):
            # As schema 1 kept it, whose uptime went back with the wall clock.
            stopped_at, downtime = json.loads(saved)
            stopped_at = min(stopped_at, now())
            self._last = Moment(stopped_at, stopped_at, stopped_at - downtime)
        self._last_tick = time.monotonic()

    async def save(self) -> None:
        async with self._db.transaction() as tx:
            await preferences.save_fact(tx, "moment", json.dumps(self.read()))

    @property
    def is_up(self) -> bool:
        return self.connected and self._can_write

    def read(self) -> Moment:
        """Uptime follows the monotonic clock, which no step of the wall clock moves."""
        last, wall, tick = self._last, now(), time.monotonic()
        elapsed, by_the_wall = max(0, tick - self._last_tick), wall - last.wall
        steady = last.steady + (by_the_wall if by_the_wall > elapsed - JITTER else elapsed)
        awake = max(0, min(tick, self._awake_by) - self._last_tick)
        self._last, self._last_tick = Moment(wall, steady, last.uptime + (awake if self.is_up else 0)), tick
        return self._last

    @property
    def reading(self) -> float:
        return self.read().uptime

    @property
    def offset(self) -> float:
        """Add this to a reading of the uptime clock to get the time of day."""
        moment = self.read()
        return moment.wall - moment.uptime

    def expect_wake(self, seconds: float) -> None:
        """Time that passes well beyond this, with no further call, is not uptime."""
        self.read()
        self._awake_by = self._last_tick + seconds + OVERSLEEP

    def set_connected(self, connected: bool) -> None:
        self.read()
        self.connected = connected

    def _note_write(self, succeeded: bool) -> None:
        if succeeded != self._can_write:
            self.read()
            self._can_write = succeeded
