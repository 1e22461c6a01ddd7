"""The threads of a league's channel."""

import discord

from bot.delivery.faults import CONNECTION_FAULTS, NETWORK_FAULTS
from bot.delivery.threads import missing_permissions, open_thread
from bot.model import Place
from bot.model.errors import MissingPermissions, Refusal

UNKNOWN_CHANNEL = 10003


class LeagueThreads:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    @property
    def is_ready(self) -> bool:
        return self._client.is_ready()

    def _channel(self, guild_id: int, channel_id: int) -> discord.TextChannel:
        guild = self._client.get_guild(guild_id)
        channel = guild.get_channel(channel_id) if guild else None
        if not isinstance(channel, discord.TextChannel):
            raise Refusal("league-needs-channel")
        return channel

    def require(self, guild_id: int, channel_id: int, *, opening: bool = True) -> None:
        """Refuse a channel in whose threads the bot cannot play or, if `opening`, where it can make none."""
        channel = self._channel(guild_id, channel_id)
        wanted = ["create_public_threads"] if opening else []
        granted = channel.permissions_for(channel.guild.me)
        if missing := missing_permissions(granted, *wanted, "send_messages_in_threads"):
            raise MissingPermissions(missing)

    def titled(self, guild_id: int, channel_id: int, title: str) -> list[Place]:
        """The bot's own open threads of this title."""
        channel = self._channel(guild_id, channel_id)
        return [
            Place(kind="thread", channel_id=thread.id, parent_id=channel_id)
            for thread in channel.threads
            if thread.name == title and thread.owner_id == channel.guild.me.id and not thread.locked
        ]

    async def open(self, guild_id: int, channel_id: int, title: str) -> Place:
        try:
            return await open_thread(self._channel(guild_id, channel_id), title, "")
        except CONNECTION_FAULTS as error:
            raise Refusal("thread-refused") from error

    def is_known(self, channel_id: int) -> bool:
        """False of an archived thread too."""
        return self._client.get_channel(channel_id) is not None

    async def is_deleted(self, channel_id: int) -> bool:
        try:
            await self._client.http.get_channel(channel_id)
        except NETWORK_FAULTS as error:
            return getattr(error, "code", None) == UNKNOWN_CHANNEL
        return False
