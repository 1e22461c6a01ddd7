"""`/game`. Discord makes one command of a group, so its areas are parts of one cog."""

from discord.ext import commands

from cogs.game.lobby import LobbyCommands
from cogs.game.managing import ManagingCommands
from cogs.game.opening import OpeningCommands
from cogs.game.questions import QuestionCommands
from cogs.game.records import RecordCommands
from cogs.game.resuming import ResumeCommands
from cogs.game.review import ReviewCommands
from cogs.game.seats import SeatCommands
from cogs.kit.context import RUNS_THE_CHANNEL
from cogs.kit.slash import words


class GameCog(
    ReviewCommands,
    RecordCommands,
    SeatCommands,
    ResumeCommands,
    QuestionCommands,
    ManagingCommands,
    LobbyCommands,
    OpeningCommands,
    commands.GroupCog,
    group_name=words("command-game.name"),
    group_description=words("command-game"),
    group_extras={RUNS_THE_CHANNEL: True},
):
    pass
