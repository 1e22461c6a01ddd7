"""The simulated Discord server: its channel, its players, and what each of them has read."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import discord
from simcord import ChannelHandle, MemberActor
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Message
from simcord.enums import ChannelType, MessageType

from bot.cli.demo.live import LiveEnv
from render.voice import Voice

PLAYERS = ("Alice", "Bruno", "Chloé", "David", "Emma")
DISCORD_LOCALES = {"en": "en-US"}


@dataclass
class Guild:
    env: LiveEnv
    locale: str
    channel: ChannelHandle
    players: list[MemberActor]
    # By player and channel, the id of the last message read.
    read: Counter[tuple[int, int]] = field(default_factory=Counter)

    def channels_of(self, player: MemberActor) -> list[Channel]:
        """In the order of the page's list: each channel with its threads, then the direct messages."""
        backend = self.env.backend
        seen = (c for c in backend.channels.values() if channel_accessible(backend, c.id, player.id))
        return sorted(seen, key=lambda c: (c.guild_id is None, c.permission_channel_id(), c.id))

    def messages_of(self, player: MemberActor, channel_id: int) -> list[Message]:
        messages = self.env.backend.messages.get(channel_id, {}).values()
        return [m for m in messages if m.visible_to(player.id) and not self._tells_of_private_thread(m)]

    def _tells_of_private_thread(self, message: Message) -> bool:
        """simcord announces these in their channel, and Discord does not."""
        if message.type != MessageType.THREAD_CREATED or not message.system_metadata:
            return False
        thread = self.env.backend.channels.get(message.system_metadata.channel_id or 0)
        return thread is None or thread.type == ChannelType.PRIVATE_THREAD

    def unread(self, player: MemberActor, channel: Channel) -> tuple[bool, int]:
        """Whether anything is unread, and how many of those messages call the player."""
        last_read = self.read[player.id, channel.id]
        news = [m for m in self.messages_of(player, channel.id) if m.id > last_read and not m.is_ephemeral]
        return bool(news), sum(channel.guild_id is None or self.pings(m, player) for m in news)

    def pings(self, message: Message, player: MemberActor) -> bool:
        roles = self.env.backend.guilds[player.guild.id].members[player.id].role_ids
        by_role = any(role in roles for role in message.ping_role_ids)
        return player.id in message.ping_user_ids or by_role or message.mention_everyone


@asynccontextmanager
async def open_guild(bot: discord.Client, locale: str) -> AsyncIterator[Guild]:
    voice, env = Voice(locale), LiveEnv(bot, DISCORD_LOCALES.get(locale, locale))
    await env.start()
    try:
        guild = env.create_guild("Longtable")
        channel = guild.create_text_channel(voice("demo-channel"))
        # So that one person can end a game without asking all their other selves.
        staff = guild.create_role(
            voice("demo-role"),
            permissions=discord.Permissions(manage_messages=True, manage_guild=True, manage_roles=True),
        )
        # For the list of open tables to ping. Made last, it ranks lowest.
        guild.create_role(voice("demo-ping-role"), mentionable=True)
        players = [
            guild.add_member(env.create_user(name), roles=[] if seat else [staff])
            for seat, name in enumerate(PLAYERS)
        ]
        for player in players:
            env.backend.get_dm_channel(player.id)
        await env.settle()
        yield Guild(env, locale, channel, players)
    finally:
        await env.shutdown()
