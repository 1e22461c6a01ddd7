"""Which commands work in the bot's direct messages. Any other needs a server that the bot is in."""

import discord
from discord import app_commands

from bot.app import Longtable
from bot.model.errors import Refusal
from render.registry import playable_games

# Each game's own commands work too.
_IN_DIRECT = {
    *("play", "plan", "hint", "board", "score", "games"),
    *("help", "rules", "legend", "tutorial", "away", "forget", "settings me"),
    *(f"game {name}" for name in ("new", "computer", "set", "start", "leave", "export", "load")),
    *(f"game {name}" for name in ("undo", "pause", "resume", "seat", "end", "review")),
}
# The commands and controls that post nothing and store nothing about a server.
_WITHOUT_THE_BOT = {
    *("help", "privacy", "forget", "cancel", "settings me"),
    *("rules", "topic", "legend", "legend-page"),
}


def _works_in_direct(full_name: str) -> bool:
    return full_name in _IN_DIRECT or full_name.partition(" ")[0] in playable_games()


def declare_contexts(bot: Longtable) -> None:
    """Discord offers a group whole or not at all."""
    for command in bot.tree.get_commands(type=discord.AppCommandType.chat_input):
        inner = command.walk_commands() if isinstance(command, app_commands.Group) else [command]
        in_direct = any(_works_in_direct(each.qualified_name) for each in inner)
        command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=in_direct)


def require_context(interaction: discord.Interaction[Longtable], *, in_direct: bool) -> None:
    """`in_direct` is a control's own word on it."""
    command = interaction.command
    works = in_direct and (command is None or _works_in_direct(command.qualified_name))
    if interaction.guild_id is None and not works:
        raise Refusal("needs-server")
    name = command.qualified_name if command else [*(interaction.custom_id or "").split(":"), ""][1]
    if name not in _WITHOUT_THE_BOT and (refusal := invitation_needed(interaction)):
        raise refusal


def invitation_needed(interaction: discord.Interaction[Longtable]) -> Refusal | None:
    """The profile's Add App can give a server the commands without the bot."""
    bot, guild_id = interaction.client, interaction.guild_id
    if guild_id is None or bot.get_guild(guild_id):
        return None
    return Refusal("not-in-server", link=bot.invitation_to(guild_id))
