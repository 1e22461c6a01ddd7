"""Posts bulletins and keeps them up to date. Each channel's go in order, and none waits for another's."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.delivery import discord_types
from bot.delivery.faults import NETWORK_FAULTS, Remedy, back_off, remedy_for, summary
from bot.delivery.mentions import CommandMentions
from bot.delivery.sending import edit_if_possible
from bot.model.bulletin import Bulletin
from bot.model.message import Message
from bot.runtime.tasks import KeyedTasks
from bot.store import Database, bulletins
from bot.store.bulletins import BulletinRow

log = logging.getLogger(__name__)

# Returns None if events have overtaken the bulletin.
Writer = Callable[[Bulletin], Awaitable[Message | None]]
# Seconds before trying again what only a person can mend, such as a missing permission.
WAIT_FOR_A_PERSON = 3600
EVERY_CHANNEL = 0


class Bulletins:
    def __init__(self, client: discord.Client, db: Database, mentions: CommandMentions) -> None:
        self._client = client
        self._db = db
        self._mentions = mentions
        self._attempts: dict[int, int] = {}
        # By kind of bulletin.
        self.writers: dict[str, Writer] = {}
        self.tasks = KeyedTasks("bulletins", self._deliver)
        db.listeners[bulletins.SIGNAL] = self.wake

    def wake(self) -> None:
        self.tasks.wake(EVERY_CHANNEL)

    def retry_stalled(self, guild_id: int | None) -> None:
        """For when permissions may have changed, in one server or in any."""
        for channel_id in self._attempts:
            guild = getattr(self._client.get_channel(channel_id), "guild", None)
            if guild and guild_id in (None, guild.id):
                self.tasks.wake(channel_id)

    async def _deliver(self, channel_id: int) -> float | None:
        if channel_id == EVERY_CHANNEL:
            # A channel that is backing off keeps to its own time.
            for waiting in set(await bulletins.channels_waiting(self._db)) - set(self._attempts):
                self.tasks.wake(waiting)
            return None
        attempt = self._attempts.pop(channel_id, 0)
        for row in await bulletins.pending(self._db, channel_id):
            try:
                message_id = await self._send(row)
            except NETWORK_FAULTS as error:
                remedy = remedy_for(error)
                log.warning("A bulletin could not be posted in channel %s: %s", channel_id, summary(error))
                if remedy in (Remedy.RETRY, Remedy.WAIT):
                    self._attempts[channel_id] = attempt + 1
                    return (back_off(attempt) if remedy is Remedy.RETRY else None) or WAIT_FOR_A_PERSON
                # Its channel is gone, or Discord refuses it. It is tried again when it next changes.
                message_id = row.message_id
            async with self._db.transaction() as tx:
                await bulletins.mark_sent(tx, row, message_id)
        return None

    async def _send(self, row: BulletinRow) -> int | None:
        message = await self.writers[row.bulletin.kind](row.bulletin)
        if message is None:
            return row.message_id
        message = self._mentions.applied(message)
        try:
            return await self._put(row, message)
        except discord.HTTPException as error:
            if remedy_for(error) is not Remedy.SMALLER or not message.attachments:
                raise
            return await self._put(row, replace(message, attachments=()))

    async def _put(self, row: BulletinRow, message: Message) -> int | None:
        channel_id = row.bulletin.channel_id
        if await edit_if_possible(self._client, channel_id, row.message_id, message):
            return row.message_id
        channel = self._client.get_partial_messageable(channel_id)
        sent = await channel.send(**discord_types.for_sending(message), nonce=f"b{row.id}.{row.version}")
        return sent.id
