"""Sleeps until the earliest timer, then does what has fallen due."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Awaitable, Callable

import discord
from discord.ext import tasks

from bot.background import Errands
from bot.refusal import Refusal
from bot.settings import Settings
from bot.store import StoreError, backups, tables
from bot.tables import Keeper, clocks, overdue
from bot.uptime import now

log = logging.getLogger(__name__)

BATCH = 50
# How often to note that the host is up: closely when a deadline is near, loosely otherwise.
CLOSE_BEAT, LOOSE_BEAT, NEAR = 30, 15 * clocks.MINUTE, 21 * clocks.MINUTE


class Alarm:
    def __init__(
        self, keeper: Keeper, settings: Settings, has_left: Callable[[int, int], Awaitable[bool]]
    ) -> None:
        self._keeper = keeper
        self._settings = settings
        self._has_left = has_left
        self._rings_at = math.inf
        self._backed_up = ""
        self._rings = Errands("alarm", self._ring)
        self._backups = Errands("backup", self._back_up)
        self._sleep = tasks.loop()(self._doze)

    def wake(self) -> None:
        self._rings.wake(0)

    async def stop(self, grace: float) -> None:
        await asyncio.gather(self._rings.stop(grace), self._backups.stop(grace))
        self._sleep.cancel()

    def _wake_in(self, seconds: float) -> None:
        # A loop's interval is the one kind of wait that the demo's simulator knows to be idle.
        self._sleep.cancel()
        self._sleep = tasks.loop(seconds=seconds, count=2)(self._doze)
        self._sleep.start()

    async def _doze(self) -> None:
        if self._sleep.current_loop:
            self.wake()

    def expect(self, due_at: float) -> None:
        """Look at the timers again if this one would otherwise be missed."""
        if due_at < self._rings_at or (due_at < now() + NEAR and self._rings_at > now() + CLOSE_BEAT):
            self.wake()

    async def _ring(self, _: int) -> float | None:
        db, uptime = self._keeper.db, self._keeper.uptime
        self._rings_at = math.inf
        if not uptime.is_up:
            return None
        await uptime.save()
        if self._settings.backups and self._backed_up != str(discord.utils.utcnow().date()):
            self._backed_up = str(discord.utils.utcnow().date())
            self._backups.wake(0)
        await asyncio.gather(*map(self._attend, await tables.due(db, now(), BATCH)))
        wait = (await tables.next_due(db) or math.inf) - now()
        delay = min(
            max(wait, 0) + 0.001, CLOSE_BEAT if wait < NEAR else min(LOOSE_BEAT, wait - NEAR + CLOSE_BEAT)
        )
        self._rings_at = now() + delay
        if delay < 1:
            return delay
        self._wake_in(delay)
        return None

    async def _attend(self, table_id: int) -> None:
        try:
            table = (await self._keeper.open(table_id)).table
            offset = self._keeper.uptime.offset
            if table.channel_id is None and (clocks.expiry(table, offset) or 0) <= now():
                async with self._keeper.db.transaction() as tx:
                    await tables.delete(tx, table_id)
                return
            # Without the members intent, a reminder is the moment to find that someone has gone.
            awaited = overdue.laggard(table, now(), offset)
            gone = awaited if awaited and await self._has_left(table.guild_id, awaited.id) else None
            async with self._keeper.change(table_id) as change:
                await overdue.catch_up(change, gone)
        except StoreError:
            raise
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("The timer of table %s failed", table_id)
            async with self._keeper.db.transaction() as tx:
                await tables.set_timer(
                    tx, table_id, None if isinstance(error, Refusal) else now() + clocks.HOUR
                )

    async def _back_up(self, _: int) -> None:
        settings, today = self._settings, discord.utils.utcnow().date()
        try:
            await asyncio.to_thread(
                backups.daily_backup, settings.database, settings.backups_dir, today, settings.backups
            )
        except (OSError, sqlite3.Error) as error:
            log.error("Today's backup failed: %s", error)
