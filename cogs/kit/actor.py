"""Reads from an interaction who is asking, and from where."""

from functools import partial

import discord

from bot.delivery.disguise import is_disguised
from bot.delivery.threads import missing_permissions
from bot.model import Person, Place
from bot.model.actor import Actor, Rights
from render.markdown import plain
from render.text import LOCALES, locale_of

User = discord.User | discord.Member


def person_of(user: User) -> Person:
    return Person(id=user.id, name=plain(user.display_name)[:32], account=plain(user.name)[:32])


def place_of(interaction: discord.Interaction[discord.Client]) -> Place:
    channel = interaction.channel
    if isinstance(channel, discord.Thread):
        return Place(
            kind="thread", channel_id=channel.id, parent_id=channel.parent_id, private=channel.is_private()
        )
    return Place(kind="channel" if interaction.guild_id else "direct", channel_id=interaction.channel_id or 0)


def actor_of(interaction: discord.Interaction[discord.Client]) -> Actor:
    place, permissions = place_of(interaction), interaction.permissions
    sending = "send_messages_in_threads" if place.kind == "thread" else "send_messages"
    # Discord reports English for every server that is not a community, so that says nothing.
    server_locale = locale_of(interaction.guild_locale.value) if interaction.guild_locale else None
    return Actor(
        person=person_of(interaction.user),
        locale=locale_of(interaction.locale.value),
        guild_id=interaction.guild_id or 0,
        place=place,
        server_locale=None if server_locale == LOCALES[0] else server_locale,
        is_moderator=permissions.manage_messages or permissions.manage_guild,
        is_manager=permissions.manage_guild,
        rights_in=partial(_rights, interaction),
        bot_lacks=() if place.kind == "direct" else missing_permissions(interaction.app_permissions, sending),
        locked=getattr(interaction.channel, "locked", False),
    )


def _rights(interaction: discord.Interaction[discord.Client], channel_id: int) -> Rights | None:
    user = interaction.user
    if not isinstance(user, discord.Member) or not (channel := user.guild.get_channel(channel_id)):
        return None
    if not is_disguised(channel):
        permissions = channel.permissions_for(user)
    elif channel_id == place_of(interaction).server_channel_id:
        permissions = interaction.permissions
    else:
        # Someone must be able to rescue its games: those who moderate the whole server.
        moderates = user.guild_permissions.manage_messages or user.guild_permissions.manage_guild
        return Rights(sees=moderates, moderates=moderates)
    return Rights(sees=permissions.view_channel, moderates=permissions.manage_messages)
