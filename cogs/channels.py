"""Hears of what happens to the channels in which tables stand."""

import discord
from discord.ext import commands

from bot.app import Longtable
from bot.tables import availability


class ChannelsCog(commands.Cog):
    def __init__(self, bot: Longtable) -> None:
        self._tables = bot.host.tables

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await availability.lose_server(self._tables, guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await availability.lose_channel(self._tables, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await availability.lose_channel(self._tables, event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await availability.lose_channel(self._tables, event.thread_id)
