"""The extension that the bot loads: every command, every control, and the events that matter."""

import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Longtable
from bot.refusal import Refusal
from bot.store import tables
from bot.tables import shelf
from cogs import (
    actions,
    hints,
    learning,
    listing,
    lobby,
    look,
    more,  # noqa: F401 (it has controls but no command)
    opening,
    play,
    records,
    resuming,
    seats,
    settings,
    votes,
)
from cogs.kit import Ask, group
from cogs.kit.ask import Interaction
from cogs.kit.attend import attend
from cogs.kit.controls import Button, Menu
from cogs.kit.slash import Translator
from cogs.public import PublicControls

log = logging.getLogger(__name__)


class ChannelWatch(commands.Cog):
    """Shelves a game as soon as its channel is deleted or locked, or the bot is removed from its server."""

    def __init__(self, bot: Longtable) -> None:
        self._host = bot.host

    async def _lose(self, channel_id: int) -> None:
        if table_id := await tables.active_in(self._host.db, channel_id):
            with suppress(Refusal):
                async with self._host.keeper.change(table_id) as change:
                    shelf.lose_channel(change)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for status in ("lobby", "running"):
            for table in await tables.of_server(self._host.db, guild.id, status):
                await self._lose(table.channel_id or 0)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._lose(event.thread_id)


async def _on_command_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Handlers catch their own faults, so this is a command or an argument that could not be read."""
    log.warning("A command could not be read: %s", type(error).__name__)

    async def refuse(ask: Ask) -> None:
        raise Refusal("bad-argument" if isinstance(error, app_commands.TransformerError) else "outdated")

    if interaction.type is discord.InteractionType.application_command:
        await attend(interaction, "new", refuse)


async def setup(bot: Longtable) -> None:
    running = (command for module in (lobby, votes, resuming, seats, records) for command in module.COMMANDS)
    bot.tree.add_command(group("game", [opening.NEW, *running]))
    for module in (play, hints, look, actions, learning, listing, settings):
        for command in module.COMMANDS:
            bot.tree.add_command(command)
    bot.tree.error(_on_command_error)
    await bot.tree.set_translator(Translator())
    bot.add_dynamic_items(Button, Menu)
    bot.host.courier.controls = PublicControls()
    await bot.add_cog(ChannelWatch(bot))
