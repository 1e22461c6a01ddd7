"""Where tables stand: the channels that allow them, who can see them, and new threads for them."""

import discord

from bot.model import Table
from bot.refusal import Refusal
from bot.store import preferences
from bot.tables.shelf import Place
from cogs.kit import Ask
from render.text import clip, say
from rules import GAMES

TOO_MANY_THREADS = 160006


async def require_allowed(ask: Ask, *channels: int | None) -> None:
    allowed = (await preferences.of_server(ask.host.db, ask.guild_id)).channels
    if allowed and not set(allowed) & set(channels):
        raise Refusal("not-here", channels=" ".join(f"<#{channel}>" for channel in allowed))


async def require_entry(ask: Ask) -> None:
    """Commands work in a private thread that the bot has not joined, but its posts would not."""
    if ask.place.private_thread:
        try:
            await ask.interaction.client.fetch_channel(ask.channel_id)
        except discord.Forbidden as error:
            raise Refusal("private-thread") from error


def can_see(ask: Ask, table: Table) -> bool:
    """Who is in a private thread is not known without a privileged intent, so only its players count."""
    member, guild = ask.interaction.user, ask.interaction.guild
    if table.private_thread and table.channel_id != ask.channel_id and table.seat_of(member.id) is None:
        return False
    channel = guild and guild.get_channel(table.parent_id or table.channel_id or 0)
    return bool(
        channel and isinstance(member, discord.Member) and channel.permissions_for(member).view_channel
    )


def may_fetch(ask: Ask, table: Table) -> bool:
    """Whether this person may bring a game from its channel to this one: they must moderate both."""
    member, guild = ask.interaction.user, ask.interaction.guild
    if not ask.moderator or guild is None or not isinstance(member, discord.Member):
        return False
    source = guild.get_channel(table.parent_id or table.channel_id or 0)
    if source is None or member.guild_permissions.manage_guild:
        return True
    return can_see(ask, table) and source.permissions_for(member).manage_messages


async def new_thread(ask: Ask, table: Table, forum: discord.ForumChannel | None) -> Place:
    title = say(table.locale, "thread-title", game=GAMES[table.game].title, name=ask.person.name)
    channel = forum or ask.interaction.channel
    if not isinstance(channel, discord.ForumChannel | discord.TextChannel):
        raise Refusal("no-thread-here")
    await require_allowed(ask, channel.id)
    try:
        if isinstance(channel, discord.TextChannel):
            ask.require_permissions("create_public_threads", "send_messages_in_threads")
            kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
            thread = await channel.create_thread(
                name=clip(title, 100), type=kind, auto_archive_duration=10080
            )
            return Place(thread.id, channel.id)
        member = ask.interaction.user
        if not isinstance(member, discord.Member) or not channel.permissions_for(member).send_messages:
            raise Refusal("forum-closed")
        ask.require_permissions(
            "send_messages", "send_messages_in_threads", where=channel.permissions_for(channel.guild.me)
        )
        tags = (
            [tag for tag in channel.available_tags if not tag.moderated][:1]
            if channel.flags.require_tag
            else []
        )
        text = say(table.locale, f"{table.game}-description")
        post = await channel.create_thread(
            name=clip(title, 100), content=text, applied_tags=tags, auto_archive_duration=10080
        )
        return Place(post.thread.id, channel.id)
    except discord.HTTPException as error:
        raise Refusal("too-many-threads" if error.code == TOO_MANY_THREADS else "thread-refused") from error
