"""What only Discord can say or do about the place of a table."""

import discord
from discord import app_commands

from bot.delivery.threads import open_thread
from bot.model import Place, Table
from bot.model.errors import Refusal
from bot.tables import places
from cogs.kit import Context
from render.text import say
from rules import GAMES


async def require_entry(ctx: Context) -> None:
    """Commands work in a private thread that the bot has not joined, but its posts would not."""
    if ctx.actor.place.private:
        try:
            await ctx.interaction.client.fetch_channel(ctx.actor.place.channel_id)
        except discord.Forbidden as error:
            raise Refusal("private-thread") from error


async def new_thread(ctx: Context, table: Table, forum: app_commands.AppCommandChannel | None) -> Place:
    """A thread of this channel, or else a post in the forum."""
    channel = (forum.resolve() or await forum.fetch()) if forum else ctx.interaction.channel
    if not isinstance(channel, discord.ForumChannel | discord.TextChannel):
        raise Refusal("no-thread-here")
    await places.require_allowed(ctx.host.db, table.guild_id, Place(kind="channel", channel_id=channel.id))
    member = ctx.interaction.user
    if forum and not (isinstance(member, discord.Member) and channel.permissions_for(member).send_messages):
        raise Refusal("forum-closed")
    title = say(table.locale, "thread-title", game=GAMES[table.game].title, name=ctx.person.name)
    return await open_thread(channel, title, say(table.locale, f"{table.game}-description"))
