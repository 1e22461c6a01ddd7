"""The discord.py bot."""

import json
import logging
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

import discord
from discord.ext import commands

from bot.delivery.faults import NETWORK_FAULTS, Remedy, remedy_for, summary
from bot.host import Host
from bot.model.errors import StoreError
from bot.runtime.tasks import KeyedTasks
from bot.settings import Settings
from bot.store import preferences

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

EXTENSION = "cogs.extension"
SYNC_PATIENCE, SYNC_RETRY = 2, 300
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


class Longtable(commands.Bot):
    host: Host
    _draws_apart = False

    def __init__(self, settings: Settings, **options: Any) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            **options,
        )
        self.settings = settings
        self._syncing = KeyedTasks("sync", self._sync_until_done)

    @property
    def invitation(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    def invitation_to(self, guild_id: int) -> str:
        server = discord.Object(guild_id)
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS, guild=server)

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        """Only a real run comes here. In a simulated Discord, drawing needs no process of its own."""
        self._draws_apart = True
        await super().start(token, reconnect=reconnect)

    async def setup_hook(self) -> None:
        self.host = await Host.open(self, self.settings, draws_apart=self._draws_apart)
        await self.load_extension(EXTENSION)
        await self.host.carry_on()
        self._syncing.wake(0)
        # discord.py waits out a rate limit however long it is, and the games must not.
        await self._syncing.finished(0, SYNC_PATIENCE)

    async def _sync_until_done(self, _: int) -> float | None:
        try:
            await self._sync_commands()
        except NETWORK_FAULTS as error:
            log.error("The slash commands could not be updated, and stay as they were: %s", summary(error))
            return SYNC_RETRY if remedy_for(error) is Remedy.RETRY else None
        return None

    async def _sync_commands(self) -> None:
        """Sync only when the commands changed, or Discord does not have them."""
        tree, db = self.tree, self.host.db
        assert tree.translator
        payload = [
            await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()
        ]
        digest = sha256(json.dumps([self.application_id, payload]).encode()).hexdigest()
        unchanged = digest == await preferences.fact(db, "commands")
        synced = await tree.fetch_commands() if unchanged else []
        if len(synced) != len(payload):
            synced = await tree.sync()
            log.info("Synced %s slash commands", len(payload))
            async with db.transaction() as tx:
                await preferences.save_fact(tx, "commands", digest)
        await self.host.mentions.learn(payload, {command.name: command.id for command in synced})

    async def on_connect(self) -> None:
        self.host.connected()

    async def on_resumed(self) -> None:
        await self.on_connect()

    async def on_disconnect(self) -> None:
        self.host.uptime.set_connected(False)

    async def close(self) -> None:
        """Finish what is under way, then disconnect."""
        try:
            await self._syncing.stop(0)
            if hasattr(self, "host") and not self.host.stopping:
                await self.host.close()
        except StoreError as error:
            log.error("The time of this stop could not be saved: %s", error)
        finally:
            await super().close()


class ShardedLongtable(Longtable, commands.AutoShardedBot):
    """While any shard is down, every clock stops."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, shard_count=settings.shards)
        self._shards_up: set[int] = set()

    async def on_connect(self) -> None:
        """The events of each shard say more."""

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        if len(self._shards_up) == self.shard_count:
            self.host.connected()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)


def create_bot(data_dir: str | PathLike[str], *, settings: Settings | None = None) -> Longtable:
    """Return the bot, not yet logged in, which keeps its games in `data_dir`."""
    settings = (settings or Settings()).model_copy(update={"data_dir": Path(data_dir)})
    return ShardedLongtable(settings) if settings.shards > 1 else Longtable(settings)
