"""Who can see a channel, worked out without a list of members, which takes a privileged intent."""

import discord

from bot.model import Place

DENIED, NEUTRAL, ALLOWED = -1, 0, 1


def _view_rules(channel: discord.abc.GuildChannel) -> dict[int, int]:
    """By role or member, what the channel says of View Channel."""
    guild = channel.guild
    rules = {
        target.id: ALLOWED if overwrite.view_channel else DENIED
        for target, overwrite in channel.overwrites.items()
        if overwrite.view_channel is not None and target.id != guild.me.id
    }
    if guild.default_role.permissions.view_channel:
        rules.setdefault(guild.id, ALLOWED)
    if guild.self_role:
        rules.pop(guild.self_role.id, None)
    return rules


def all_can_see(guild: discord.Guild, place: Place, readers_of: int) -> bool:
    """Whether everyone who sees the channel `readers_of` sees this place. In doubt, no."""
    channel, other = guild.get_channel(place.server_channel_id), guild.get_channel(readers_of)
    if place.private or channel is None or other is None:
        return False
    if getattr(channel, "nsfw", False) and not getattr(other, "nsfw", False):
        return False
    rules, others = _view_rules(channel), _view_rules(other)
    if rules.get(guild.id) == ALLOWED and DENIED not in rules.values():
        return True
    # A rule that is less strict never hides a channel from anyone.
    return all(rules.get(target, NEUTRAL) >= others.get(target, NEUTRAL) for target in rules | others)
