"""The extension that the bot loads: it adds every cog."""

import logging

import discord
from discord import app_commands

from bot.app import Longtable
from bot.model.errors import Refusal
from cogs.actions import ActionsCog
from cogs.away import AwayCog
from cogs.challenge import ChallengeCog
from cogs.channel_check import ChannelCheckCog
from cogs.channels import ChannelsCog
from cogs.finding import FindingCog
from cogs.game import GameCog
from cogs.hints import HintsCog
from cogs.kit.context import Context, Interaction
from cogs.kit.contexts import declare_contexts
from cogs.kit.controls import AnyButton, AnyMenu, on_interaction
from cogs.kit.handling import handle
from cogs.kit.slash import Translator
from cogs.league import LeagueCog
from cogs.learning import LearningCog
from cogs.legend import LegendCog
from cogs.listing import ListingCog
from cogs.look import LookCog
from cogs.more import MoreCog
from cogs.next_game import NextGameCog
from cogs.plans.cog import PlansCog
from cogs.play import PlayCog
from cogs.practice import PracticeCog
from cogs.privacy import PrivacyCog
from cogs.rulebook import RulebookCog
from cogs.server_settings import ServerFormCog
from cogs.settings import ForgetCog, SettingsCog
from cogs.tutorial import TutorialCog

log = logging.getLogger(__name__)

AREAS = (
    GameCog,
    PlayCog,
    NextGameCog,
    PlansCog,
    HintsCog,
    LookCog,
    MoreCog,
    LearningCog,
    TutorialCog,
    ChallengeCog,
    PracticeCog,
    RulebookCog,
    LegendCog,
    ListingCog,
    LeagueCog,
    FindingCog,
    SettingsCog,
    AwayCog,
    ServerFormCog,
    ChannelCheckCog,
    ForgetCog,
    PrivacyCog,
)


async def _on_command_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """Handlers catch their own faults, so this is a command or an argument that could not be read."""
    log.warning("A command could not be read: %s", type(error).__name__)

    async def refuse(ctx: Context) -> None:
        if not isinstance(error, app_commands.TransformerError):
            raise Refusal("outdated")
        # Outside a server, nobody is a member.
        is_a_person = error.type is discord.AppCommandOptionType.user
        raise Refusal("needs-server" if is_a_person and ctx.is_direct else "bad-argument")

    if interaction.type is discord.InteractionType.application_command:
        await handle(interaction, "new", refuse)


async def setup(bot: Longtable) -> None:
    for area in AREAS:
        await bot.add_cog(area())
    await bot.add_cog(ActionsCog(bot))
    await bot.add_cog(ChannelsCog(bot))
    declare_contexts(bot)
    bot.add_dynamic_items(AnyButton, AnyMenu)
    bot.add_listener(on_interaction)
    bot.tree.error(_on_command_error)
    await bot.tree.set_translator(Translator())
