"""Channels that the bot cannot see. Discord sends each with one made-up rule that hides it from all."""

import discord


def is_disguised(channel: discord.abc.GuildChannel) -> bool:
    """If so, nothing can be worked out of who sees it.

    Discord also sets a flag, but discord.py drops the flags of a text channel.
    """
    guild = channel.guild
    if channel.permissions_for(guild.me).view_channel:
        return False
    rules = {target.id: overwrite.view_channel for target, overwrite in channel.overwrites.items()}
    return rules == {guild.id: False}
