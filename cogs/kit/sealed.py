"""The commands and controls that may reach a sealed table. Any other is refused, so a new one starts shut."""

import discord

from rules import GAMES

PLAYING = {"play", "pick", "view", "back", "confirm", "why"}
LOOKING = {"board", "score", "look", "hand"}
LEARNING = {"help", "rules", "legend", "tutorial"}
CHALLENGE = {"challenge", "challenge-start", "challenge-continue", "challenge-attempt"}


def only_plays_or_looks(interaction: discord.Interaction[discord.Client]) -> bool:
    if interaction.command:
        name = interaction.command.qualified_name.split()[0]
        # A game's own commands are the steps of a turn.
        if name in GAMES:
            return True
    else:
        _, name, *_ = [*(interaction.custom_id or "").split(":"), "", ""]
    return name in PLAYING | LOOKING | LEARNING | CHALLENGE
