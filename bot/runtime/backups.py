"""Takes the daily backup, in the background."""

import logging
import sqlite3
from datetime import date
from functools import partial

import discord

from bot.runtime.tasks import KeyedTasks
from bot.settings import Settings
from bot.store.backups import daily_backup
from bot.store.stoppable import run_stoppable

log = logging.getLogger(__name__)


class DailyBackups:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._last_day: date | None = None
        self.tasks = KeyedTasks("backup", self._back_up)

    async def run_due(self) -> None:
        """It needs no timer of its own: the timers wake several times an hour."""
        today = discord.utils.utcnow().date()
        if self._settings.backups and today != self._last_day:
            self._last_day = today
            self.tasks.wake(0)

    async def _back_up(self, _: int) -> None:
        settings, today = self._settings, discord.utils.utcnow().date()
        try:
            await run_stoppable(
                partial(daily_backup, settings.database, settings.backups_dir, today, settings.backups)
            )
        except (OSError, sqlite3.Error) as error:
            log.error("Today's backup failed: %s", error)
