"""The opt-in role: which roles may serve as one, and what the bot may do with it."""

import discord

from bot.delivery.faults import NETWORK_FAULTS
from bot.model.errors import Refusal


def is_harmless(role: discord.Role) -> bool:
    """It grants nothing, and no channel has a rule for it, so taking or dropping it changes no right."""
    if role.is_default() or role.managed or not role.permissions <= role.guild.default_role.permissions:
        return False
    return all(channel.overwrites_for(role).is_empty() for channel in role.guild.channels)


def may_give(member: discord.Member, role: discord.Role) -> bool:
    is_owner = member.id == role.guild.owner_id
    return is_owner or (member.guild_permissions.manage_roles and member.top_role > role)


def may_ping(role: discord.Role, channel_id: int) -> bool:
    channel = role.guild.get_channel(channel_id)
    return bool(channel and (role.mentionable or channel.permissions_for(role.guild.me).mention_everyone))


async def toggle(member: discord.Member, role_id: int | None) -> bool:
    """Give the role or take it back, and return whether they now have it.

    It is judged each time, since it may have gained permissions after it was chosen.
    """
    role = member.guild.get_role(role_id or 0)
    if role is None:
        raise Refusal("no-ping-role")
    if not is_harmless(role):
        raise Refusal("role-no-longer-harmless")
    if not may_give(member.guild.me, role):
        raise Refusal("role-out-of-reach", role=role.mention)
    had_it = member.get_role(role.id) is not None
    try:
        await (member.remove_roles(role) if had_it else member.add_roles(role))
    except discord.Forbidden as error:
        raise Refusal("role-out-of-reach", role=role.mention) from error
    except NETWORK_FAULTS as error:
        raise Refusal("role-not-changed") from error
    return not had_it
