"""What Discord says of the bot's own application and servers."""

import discord

from bot.delivery.faults import NETWORK_FAULTS


class DiscordMembership:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    @property
    def application_id(self) -> int:
        return self._client.application_id or 0

    def servers(self) -> set[int] | None:
        return {guild.id for guild in self._client.guilds} if self._client.is_ready() else None

    async def wrote(self, channel_id: int, message_id: int) -> bool:
        try:
            message = await self._client.get_partial_messageable(channel_id).fetch_message(message_id)
        except NETWORK_FAULTS:
            return False
        return message.author == self._client.user
