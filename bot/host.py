"""The parts of the running host, wired together."""

import asyncio
import logging
from typing import Self

import discord

from bot.alarm import Alarm
from bot.computer import Computer
from bot.delivery import Courier
from bot.delivery.faults import NETWORK_FAULTS
from bot.delivery.letter import Writer
from bot.packs import PackShelf
from bot.settings import Settings
from bot.store import Database, StoreError, posts, tables
from bot.studio import Studio
from bot.tables import Change, Keeper
from bot.throttle import Throttle
from bot.uptime import Uptime
from bot.workers import Workers

log = logging.getLogger(__name__)

# Seconds that a stop waits for interactions, then for posts: together, less than the 10 that Docker
# allows. Anything later is in the database for the next start.
GRACE = 4
UNKNOWN_MEMBER = 10007


class Host:
    def __init__(self, client: discord.Client, settings: Settings, db: Database, studio: Studio) -> None:
        self._client = client
        self.settings = settings
        self.db = db
        self.packs = PackShelf(settings.packs_dir)
        self.uptime = Uptime(db)
        self.keeper = Keeper(db, self.uptime)
        self.studio = studio
        self.workers = Workers(settings.workers)
        self.courier = Courier(client, self.keeper, Writer(self.keeper, self.studio, self.workers))
        self.computer = Computer(self.keeper, self.workers)
        self.alarm = Alarm(self.keeper, settings, self._has_left)
        self.keeper.on_saved = self._follow_up
        self.interactions: set[asyncio.Task[object]] = set()
        self.throttle = Throttle(settings.pace_limit)
        self.stopping = False

    @classmethod
    async def open(cls, client: discord.Client, settings: Settings, *, draws_apart: bool = False) -> Self:
        host = cls(client, settings, await Database.open(settings.database), Studio(apart=draws_apart))
        await host.uptime.load()
        return host

    async def carry_on(self) -> None:
        """Take up what the last run left unfinished."""
        try:
            await self.keeper.bring_back()
        except StoreError as error:
            log.error("The tables set aside could not be looked at: %s", error)
        for table_id in await posts.tables_waiting(self.db):
            self.courier.errands.wake(table_id)
        for table_id in await tables.waiting_for_computer(self.db):
            self.computer.errands.wake(table_id)

    def connected(self) -> None:
        self.uptime.up()
        self.alarm.wake()
        self.courier.retry_stalled()

    async def close(self) -> None:
        self.stopping = True
        self.uptime.down()
        await asyncio.gather(
            asyncio.wait(self.interactions, timeout=GRACE) if self.interactions else asyncio.sleep(0),
            self.alarm.stop(GRACE),
            self.computer.errands.stop(0),
        )
        await self.courier.errands.stop(GRACE)
        await self.studio.close()
        await self.workers.close()
        try:
            await self.uptime.save()
        finally:
            await self.db.close()

    def _follow_up(self, change: Change, due_at: float | None) -> None:
        if change.posts:
            self.courier.errands.wake(change.table.id)
        if change.table.computer_level:
            self.computer.errands.wake(change.table.id)
        if due_at is not None:
            self.alarm.expect(due_at)

    async def _has_left(self, guild_id: int, user_id: int) -> bool:
        try:
            await self._client.http.get_member(guild_id, user_id)
        except NETWORK_FAULTS as error:
            return isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER
        return False
