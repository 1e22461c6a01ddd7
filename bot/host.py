"""The parts of the running host, wired together."""

import asyncio
import logging
from functools import partial
from typing import Self

import discord

from bot import store
from bot.club import old_threads, open_tables, results, stats
from bot.club.challenge import attempts
from bot.club.challenge.closing import Closing
from bot.club.departures import Departures
from bot.club.league.runner import LeagueRunner
from bot.club.league.storage import Leagues
from bot.club.renaming import Renamer
from bot.delivery import Outbox, leaderboard
from bot.delivery.bulletins import Bulletins
from bot.delivery.challenge_messages import ChallengeBulletins
from bot.delivery.composer import Composer
from bot.delivery.direct import DirectMessages
from bot.delivery.directory import DiscordDirectory
from bot.delivery.emoji import ApplicationEmoji
from bot.delivery.league_messages import LeagueMessages
from bot.delivery.league_threads import LeagueThreads
from bot.delivery.membership import DiscordMembership
from bot.delivery.mentions import CommandMentions
from bot.delivery.open_table_messages import OpenTableMessages
from bot.delivery.thread_upkeep import close_thread, unname_thread
from bot.model.errors import StoreError
from bot.runtime.backups import DailyBackups
from bot.runtime.delayed import DelayedWork
from bot.runtime.packs import PackLibrary
from bot.runtime.tasks import KeyedTasks
from bot.runtime.throttle import Throttle
from bot.runtime.timers import Timers
from bot.runtime.uptime import Uptime
from bot.settings import Settings
from bot.store import Database
from bot.store.restore import clear_leftovers
from bot.tables import Change, Tables, availability
from bot.tables.computer import Computer
from bot.tables.overdue import TableTimers
from bot.tables.reviews import Reviews
from bot.workers.pool import Workers
from bot.workers.renderer import Renderer

log = logging.getLogger(__name__)

# Seconds that a stop waits for interactions, then for posts: together, less than the 10 that Docker
# allows. Anything later is in the database for the next start.
GRACE = 4
EVERY_SERVER = -1


class Host:
    def __init__(self, client: discord.Client, settings: Settings, db: Database, renderer: Renderer) -> None:
        self.directory = DiscordDirectory(client)
        self.settings = settings
        self.db = db
        self.packs = PackLibrary(settings.packs_dir)
        self.uptime = Uptime(db)
        self.tables = Tables(db, self.uptime, settings.tables_per_server)
        self.leagues = Leagues(db, self.uptime)
        self.renamer = Renamer(self.tables, self.leagues)
        self.renderer = renderer
        self.workers = Workers(settings.workers)
        self.emoji = ApplicationEmoji(client)
        self.mentions = CommandMentions(db)
        composer = Composer(self.tables, self.renderer, self.workers)
        self.direct = DirectMessages(
            client, self.tables, self.directory, composer, self.mentions, self.emoji, settings.direct_limit
        )
        self.bulletins = Bulletins(client, db, self.mentions)
        self.outbox = Outbox(client, self.tables, composer, self.mentions, self.emoji, self.direct.wake)
        self.place_checks = KeyedTasks("places", self._check_places)
        self.computer = Computer(self.tables, self.workers)
        self.reviews = Reviews(self.tables, self.workers)
        self.league_threads = LeagueThreads(client)
        self.league_messages = LeagueMessages(self.leagues, self.renderer, self.mentions)
        self.bulletins.writers[store.leagues.BULLETIN] = self.league_messages.write
        self.league_runner = LeagueRunner(
            self.leagues, self.tables, self.directory, self.league_threads, self.outbox.tasks.finished
        )
        self.leagues.on_saved = self._follow_league
        self.challenges = Closing(self.tables)
        self.bulletins.writers |= ChallengeBulletins(self.tables, self.workers).writers
        self.tables.on_end.append(attempts.record)
        self.backups = DailyBackups(settings)
        self.delayed = DelayedWork(db, self.uptime, lambda: self.timers.wake())
        self.departures = Departures(db, self.uptime, DiscordMembership(client), settings.purge_days)
        self.timers = Timers(
            self.uptime,
            [
                self.backups,
                self.delayed,
                TableTimers(self.tables, self.directory),
                self.league_runner,
                self.challenges,
                self.departures,
            ],
        )
        self.tables.on_end.append(results.record)
        self._wire_lists_and_threads(client)
        self.tables.on_saved = self._follow_up
        self.interactions: set[asyncio.Task[object]] = set()
        self.throttle = Throttle(settings.pace_limit)
        self.stopping = False

    def _wire_lists_and_threads(self, client: discord.Client) -> None:
        messages = OpenTableMessages(client, self.tables)
        self.tables.on_change += [open_tables.watch, old_threads.watch]
        self.bulletins.writers[open_tables.LIST] = messages.write_list
        self.bulletins.writers[open_tables.CALL] = messages.write_call
        self.bulletins.writers[stats.LEADERBOARD] = partial(leaderboard.write, self.db)
        self.delayed.handlers[open_tables.CALL] = messages.call_role
        self.delayed.handlers[old_threads.CLOSE] = partial(close_thread, client, self.db)
        self.delayed.handlers[old_threads.UNNAME] = partial(unname_thread, client)

    @classmethod
    async def open(cls, client: discord.Client, settings: Settings, *, draws_apart: bool = False) -> Self:
        await asyncio.to_thread(clear_leftovers, settings.database, settings.backups_dir)
        host = cls(client, settings, await Database.open(settings.database), Renderer(apart=draws_apart))
        await host.uptime.load()
        await host.mentions.load()
        return host

    async def carry_on(self) -> None:
        """Take up what the last run left unfinished."""
        try:
            await self.tables.bring_back()
            await self.tables.shelve_missing_games()
        except StoreError as error:
            log.error("The tables out of play could not be looked at: %s", error)
        for table_id in await store.posts.tables_waiting(self.db):
            self.outbox.tasks.wake(table_id)
        for table_id in await store.tables.waiting_for_computer(self.db):
            self.computer.tasks.wake(table_id)
        for table_id in await store.reviews.under_way(self.db):
            self.reviews.tasks.wake(table_id)
        if self.settings.emoji:
            self.emoji.check()

    def connected(self) -> None:
        self.uptime.set_connected(True)
        self.timers.wake()
        self.outbox.retry_stalled()
        self.bulletins.wake()

    async def close(self) -> None:
        self.stopping = True
        self.uptime.set_connected(False)
        await asyncio.gather(
            asyncio.wait(self.interactions, timeout=GRACE) if self.interactions else asyncio.sleep(0),
            self.timers.stop(GRACE),
            self.backups.tasks.stop(0),
            self.computer.tasks.stop(0),
            self.reviews.tasks.stop(0),
            self.challenges.tasks.stop(0),
            self.emoji.tasks.stop(0),
            self.place_checks.stop(0),
            self.departures.tasks.stop(0),
            self.league_runner.tasks.stop(0),
            self.delayed.tasks.stop(GRACE),
        )
        await asyncio.gather(
            self.outbox.tasks.stop(GRACE), self.direct.tasks.stop(GRACE), self.bulletins.tasks.stop(GRACE)
        )
        await self.renderer.close()
        await self.workers.close()
        try:
            await self.uptime.save()
        finally:
            await self.db.close()

    def _follow_up(self, change: Change, due_at: float | None) -> None:
        if change.posts:
            self.outbox.tasks.wake(change.table.id)
        if change.table.computer_level:
            self.computer.tasks.wake(change.table.id)
        if due_at is not None:
            self.timers.expect(due_at)
        self.league_runner.table_saved(change)

    def _follow_league(self, league_id: int) -> None:
        self.league_runner.tasks.wake(league_id)
        self.timers.wake()

    def check_places(self, guild_id: int = EVERY_SERVER) -> None:
        """Find the tables where the bot can no longer play, or can again."""
        self.place_checks.wake(guild_id)

    async def _check_places(self, guild_id: int) -> None:
        server = None if guild_id == EVERY_SERVER else guild_id
        await availability.check(self.tables, self.directory, server, self.outbox.retry_stalled)
        await self.league_runner.wake_all(server)
        await open_tables.refresh(self.db, server)
        self.bulletins.retry_stalled(server)
