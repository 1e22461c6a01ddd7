"""The time of day, and a second clock that stops while the host is down."""

import json

from bot.store import Database, preferences


def now() -> float:
    # Here, so that worker processes, which never ask the time, do not load discord.py.
    import discord

    return discord.utils.utcnow().timestamp()


class Uptime:
    """Players' clocks run on this, so that an outage is charged to nobody.

    After a crash the outage is counted from the last `save`, which errs in the players' favour.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self._downtime = 0.0
        self._down_since: float | None = now()

    async def load(self) -> None:
        if saved := await preferences.fact(self._db, "uptime"):
            self._down_since, self._downtime = json.loads(saved)

    async def save(self) -> None:
        async with self._db.transaction() as tx:
            await preferences.save_fact(tx, "uptime", json.dumps([self._down_since or now(), self._downtime]))

    @property
    def is_up(self) -> bool:
        return self._down_since is None

    @property
    def offset(self) -> float:
        """Add this to a reading of the uptime clock to get the time of day."""
        return self._downtime + (0 if self._down_since is None else max(0, now() - self._down_since))

    @property
    def reading(self) -> float:
        return now() - self.offset

    def up(self) -> None:
        self._downtime, self._down_since = self.offset, None

    def down(self) -> None:
        self._down_since = self._down_since or now()
