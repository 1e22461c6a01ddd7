"""Purges a server some time after the bot has left it.

Only the application that was in a server can be found gone from it, so another's token purges nothing.
The delay is in uptime, which no wrong date can shorten.
"""

import logging
from collections.abc import Set
from typing import Protocol

from bot.club.purge import purge
from bot.runtime.tasks import KeyedTasks
from bot.runtime.uptime import Uptime
from bot.store import Database, memberships
from bot.tables import clocks

log = logging.getLogger(__name__)

# Each is a request, at every start until one shows whose the earlier servers are.
POSTS_TO_TRY = 10


class Membership(Protocol):
    """What only Discord knows."""

    @property
    def application_id(self) -> int: ...

    def servers(self) -> Set[int] | None:
        """Those that the bot is in, also during their outages; None until Discord has listed them all."""

    async def wrote(self, channel_id: int, message_id: int) -> bool: ...


class Departures:
    """With a delay of 0 days, nothing is purged."""

    def __init__(self, db: Database, uptime: Uptime, membership: Membership, days: int) -> None:
        self._db = db
        self._uptime = uptime
        self._membership = membership
        self._days = days
        self._has_looked = False
        self.tasks = KeyedTasks("departures", self._work)

    def look(self) -> None:
        """For when the bot may have joined or left a server."""
        self.tasks.wake(0)

    async def run_due(self) -> float | None:
        departure = await memberships.earliest_departure(self._db, self._membership.application_id)
        if departure is None or not self._days:
            return None
        if (wait := self._wait(departure)) > 0:
            return self._uptime.read().steady + wait
        self.look()
        return None

    def _wait(self, departure: memberships.Departure) -> float:
        return departure.left_at + self._days * clocks.DAY - self._uptime.reading

    async def _work(self, _: int) -> None:
        if not self._has_looked:
            await self._claim_earlier_servers()
        if not await self._note_servers() or not self._days:
            return
        while departure := await memberships.earliest_departure(self._db, self._membership.application_id):
            if self._wait(departure) > 0 or not await self._purge(departure.guild_id):
                return

    async def _claim_earlier_servers(self) -> None:
        """Release 1.0.0 did not note its application. It is this one, if this one wrote its posts."""
        for post in await memberships.earlier_posts(self._db, self._membership.servers() or (), POSTS_TO_TRY):
            if await self._membership.wrote(*post):
                async with self._db.transaction() as tx:
                    await memberships.claim_earlier(tx, self._membership.application_id)
                return

    async def _note_servers(self) -> bool:
        servers, application_id = self._membership.servers(), self._membership.application_id
        if servers is None:
            return False
        async with self._db.transaction() as tx:
            newly_left = await memberships.note(tx, application_id, servers, self._uptime.reading)
        for guild_id in newly_left if self._days else ():
            log.info(
                "Server %s will be purged in %s days, unless the bot returns to it", guild_id, self._days
            )
        if not self._has_looked and (others := await memberships.of_others(self._db, application_id)):
            text = "These servers may be another application's, and are kept until `longtable purge`: %s"
            log.warning(text, " ".join(map(str, others)))
        self._has_looked = True
        return True

    async def _purge(self, guild_id: int) -> bool:
        def is_still_gone() -> bool:
            servers = self._membership.servers()
            return self._uptime.connected and servers is not None and guild_id not in servers

        if is_done := await purge(self._db, guild_id, is_still_gone):
            log.info("Purged server %s, which the bot had left", guild_id)
        return is_done
