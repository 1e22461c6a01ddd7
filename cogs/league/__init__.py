"""`/league`. Discord makes one command of a group, so its areas are parts of one cog."""

from discord.ext import commands

from cogs.kit.slash import words
from cogs.league.entering import EnteringCommands
from cogs.league.opening import OpeningCommands
from cogs.league.organising import OrganisingCommands
from cogs.league.viewing import ViewingCommands


class LeagueCog(
    OrganisingCommands,
    ViewingCommands,
    EnteringCommands,
    OpeningCommands,
    commands.GroupCog,
    group_name=words("command-league.name"),
    group_description=words("command-league"),
):
    pass
