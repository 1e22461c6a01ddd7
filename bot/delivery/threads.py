"""Opens a thread, or a post in a forum, for a table."""

from typing import Final

import discord

from bot.delivery.faults import NETWORK_FAULTS
from bot.model import Place
from bot.model.errors import MissingPermissions, Refusal
from render.text import clip

TOO_MANY_THREADS = 160006
# In minutes: the longest that Discord keeps an idle thread open.
A_WEEK: Final = 10080


def missing_permissions(granted: discord.Permissions, *wanted: str) -> tuple[str, ...]:
    """What the bot lacks of those wanted, and of those that every board needs."""
    needed = ("view_channel", "attach_files", "embed_links", *wanted)
    return tuple(name for name in needed if not getattr(granted, name) and not granted.administrator)


def may_open_private(channel: object) -> bool:
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return False
    granted = channel.permissions_for(channel.guild.me)
    return not missing_permissions(granted, "create_private_threads", "send_messages_in_threads")


async def add_member(client: discord.Client, thread: Place, user_id: int) -> bool:
    """Return False if Discord refuses, as it does for someone who cannot see the thread's channel."""
    try:
        await client.http.add_user_to_thread(thread.channel_id, user_id)
    except NETWORK_FAULTS:
        return False
    return True


async def open_thread(
    channel: discord.TextChannel | discord.ForumChannel, title: str, text: str, *, private: bool = False
) -> Place:
    """`text` opens a forum's post, which cannot be empty.

    A `private` thread is a public one where the bot may not make it private: the result says which.
    """
    private = private and may_open_private(channel)
    is_forum = isinstance(channel, discord.ForumChannel)
    creating = "send_messages" if is_forum else f"create_{'private' if private else 'public'}_threads"
    granted = channel.permissions_for(channel.guild.me)
    if missing := missing_permissions(granted, creating, "send_messages_in_threads"):
        raise MissingPermissions(missing)
    try:
        if isinstance(channel, discord.ForumChannel):
            thread = await _forum_post(channel, clip(title, 100), text)
        elif private:
            thread = await channel.create_thread(
                name=clip(title, 100),
                type=discord.ChannelType.private_thread,
                invitable=False,
                auto_archive_duration=A_WEEK,
            )
        else:
            kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
            thread = await channel.create_thread(
                name=clip(title, 100), type=kind, auto_archive_duration=A_WEEK
            )
    except discord.HTTPException as error:
        raise Refusal("too-many-threads" if error.code == TOO_MANY_THREADS else "thread-refused") from error
    return Place(kind="thread", channel_id=thread.id, parent_id=channel.id, private=private)


async def _forum_post(forum: discord.ForumChannel, title: str, text: str) -> discord.Thread:
    open_tags = [tag for tag in forum.available_tags if not tag.moderated]
    tags = open_tags[:1] if forum.flags.require_tag else []
    post = await forum.create_thread(
        name=title, content=text, applied_tags=tags, auto_archive_duration=A_WEEK
    )
    return post.thread
