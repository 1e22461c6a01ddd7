"""Hears of what happens to the servers and channels in which tables stand."""

import discord
from discord.ext import commands

from bot.app import Longtable
from bot.tables import availability


class ChannelsCog(commands.Cog):
    def __init__(self, bot: Longtable) -> None:
        self._bot = bot
        self._host = bot.host

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """No event tells of what happened while the bot was down."""
        self._host.check_places()
        self._host.departures.look()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_remove")
    async def on_membership_change(self, guild: discord.Guild) -> None:
        self._host.departures.look()

    @commands.Cog.listener("on_guild_remove")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_unavailable")
    async def on_server_change(self, guild: discord.Guild) -> None:
        if self._bot.is_ready():
            self._host.check_places(guild.id)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener("on_guild_role_update")
    # Without the members intent, this comes only for the bot itself.
    @commands.Cog.listener("on_member_update")
    async def on_permissions_change(
        self, changed: discord.abc.GuildChannel | discord.Role | discord.Member, after: object = None
    ) -> None:
        self._host.check_places(changed.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await availability.lose_channel(self._host.tables, event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await availability.lose_channel(self._host.tables, event.thread_id)
