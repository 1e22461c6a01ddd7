"""What Discord says of places and people."""

import discord

from bot.delivery.disguise import is_disguised
from bot.delivery.faults import NETWORK_FAULTS
from bot.delivery.threads import missing_permissions
from bot.model import Place
from bot.model.directory import Availability

UNKNOWN_MEMBER = 10007


class DiscordDirectory:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def availability(self, guild_id: int, channel_id: int, parent_id: int) -> Availability:
        """From the cache alone, which knows nothing before the bot is ready, nor of direct messages."""
        if not guild_id or not self._client.is_ready():
            return "open"
        guild = self._client.get_guild(guild_id)
        if guild is None:
            return "gone"
        if guild.unavailable:
            return "blocked"
        channel = guild.get_channel(parent_id or channel_id)
        if channel is None:
            return "gone"
        return "blocked" if _lacking(channel, in_thread=bool(parent_id)) else "open"

    def bot_lacks(self, guild_id: int, place: Place) -> tuple[str, ...]:
        """What would stop the bot from posting there, as far as the cache knows."""
        guild = self._client.get_guild(guild_id)
        channel = guild.get_channel(place.server_channel_id) if guild else None
        return _lacking(channel, in_thread=bool(place.parent_id)) if channel else ()

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        if not guild_id:
            return False
        try:
            await self._client.http.get_member(guild_id, user_id)
        except NETWORK_FAULTS as error:
            return _is_unknown_member(error)
        return False

    async def can_see(self, guild_id: int, place: Place, user_id: int) -> bool | None:
        """None if Discord does not say. Without the members intent, each answer takes a request."""
        guild = self._client.get_guild(guild_id)
        channel = guild.get_channel(place.server_channel_id) if guild else None
        if guild is None or channel is None or is_disguised(channel):
            return None
        try:
            permissions = channel.permissions_for(await guild.fetch_member(user_id))
            if permissions.view_channel and place.private and not permissions.manage_threads:
                await self._client.http.get_thread_member(place.channel_id, user_id)
        except NETWORK_FAULTS as error:
            return False if _is_unknown_member(error) else None
        return permissions.view_channel


def _lacking(channel: discord.abc.GuildChannel, *, in_thread: bool) -> tuple[str, ...]:
    if is_disguised(channel):
        return ("view_channel",)
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    return missing_permissions(channel.permissions_for(channel.guild.me), sending)


def _is_unknown_member(error: Exception) -> bool:
    return isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER
