"""What only Discord can say or do about the place of a table."""

import discord
from discord import app_commands

from bot.delivery.disguise import is_disguised
from bot.delivery.threads import add_member, may_open_private, open_thread
from bot.model import Place, Table
from bot.model.errors import Refusal
from bot.model.names import bold
from bot.model.table import NamedThread
from bot.tables import places
from bot.tables.opening import MakeThread
from cogs.kit import Context
from cogs.kit.actor import User, person_of
from render.voice import Voice
from rules import GAMES


async def require_entry(ctx: Context) -> None:
    """Commands work in a private thread that the bot has not joined, but its posts would not."""
    if ctx.actor.place.private:
        try:
            await ctx.interaction.client.fetch_channel(ctx.actor.place.channel_id)
        except discord.Forbidden as error:
            raise Refusal("private-thread") from error


async def new_thread(ctx: Context, table: Table, channel: object) -> Place:
    """A thread of a channel, or a post in a forum. A private one admits the table's guests."""
    if not isinstance(channel, discord.ForumChannel | discord.TextChannel):
        raise Refusal("no-thread-here")
    await places.require_allowed(ctx.host.db, table.guild_id, Place(kind="channel", channel_id=channel.id))
    member = ctx.interaction.user
    may_post = isinstance(member, discord.Member) and channel.permissions_for(member).send_messages
    if isinstance(channel, discord.ForumChannel) and not may_post:
        raise Refusal("forum-closed")
    await ctx.host.tables.reserve_id(table)
    game, voice = GAMES[table.game].title, Voice(table.locale)
    title = voice("thread-title", game=game, table=str(table.id), name=ctx.person.known_as)
    thread = await open_thread(channel, title, voice(f"{table.game}-description"), private=table.private)
    table.named_thread = NamedThread(thread_id=thread.channel_id, user_id=ctx.person.id)
    if thread.private:
        for user_id in dict.fromkeys([ctx.person.id, *table.invited]):
            # If this fails, the lobby's mention of them still lets a guest in.
            await add_member(ctx.interaction.client, thread, user_id)
    return thread


def thread_maker(
    ctx: Context, *, thread: bool = False, forum: app_commands.AppCommandChannel | None = None
) -> MakeThread:
    """A table gets a thread if it is asked for, if it can have a private one, or if the server wants it."""

    async def make(table: Table) -> Place | None:
        if ctx.actor.place != ctx.origin.place:
            raise Refusal("open-from-there", channel=f"<#{ctx.actor.place.channel_id}>")
        here = ctx.interaction.channel
        if forum:
            return await new_thread(ctx, table, forum.resolve() or await forum.fetch())
        if thread or (table.private and may_open_private(here)):
            return await new_thread(ctx, table, here)
        must = await places.needs_thread(ctx.host.db, table.guild_id, ctx.actor.place)
        if must and isinstance(here, discord.TextChannel):
            return await new_thread(ctx, table, here)
        await require_entry(ctx)
        return None

    return make


def require_guest(ctx: Context, guest: User, channel_id: int | None) -> None:
    """Refuse a bot, or someone who cannot see the channel, if one is given."""
    if guest.bot:
        raise Refusal("not-a-person")
    channel = ctx.interaction.guild.get_channel(channel_id) if ctx.interaction.guild and channel_id else None
    if channel is None or is_disguised(channel):
        return
    if not (isinstance(guest, discord.Member) and channel.permissions_for(guest).view_channel):
        raise Refusal("guest-cannot-see", name=bold(person_of(guest), ctx.voice.locale))
