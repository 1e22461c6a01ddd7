"""The demo's server: one channel, a player for every seat, and a welcome."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import discord
from simcord import ChannelHandle, MemberActor

from bot.app import Longtable, create_bot
from bot.cli.demo.live import LiveEnv
from bot.cli.demo.page import serve_page
from bot.cli.demo.translation import CommandNames
from bot.settings import Settings
from render.voice import Voice
from rules import GAMES

PLAYERS = ("Alice", "Bruno", "Chloé", "David", "Emma")
DISCORD_LOCALES = {"en": "en-US"}


@dataclass(frozen=True)
class Demo:
    bot: Longtable
    channel: ChannelHandle
    players: list[MemberActor]
    names: CommandNames
    # Anyone on this machine who has the address can play.
    url: str


@asynccontextmanager
async def open_demo(data_dir: Path, locale: str, port: int = 0) -> AsyncIterator[Demo]:
    """Run the bot and serve its channel on 127.0.0.1; port 0 takes any that is free."""
    # The defaults, whatever the environment holds for the real bot.
    bot = create_bot(data_dir, settings=Settings.model_construct(backups=0, pace_limit=1000))
    voice, env = Voice(locale), LiveEnv(bot, DISCORD_LOCALES.get(locale, locale))
    await env.start()
    try:
        guild = env.create_guild("Longtable")
        channel = guild.create_text_channel(voice("demo-channel"))
        # So that one person can end a game without asking all their other selves.
        staff = guild.create_role(
            "staff", permissions=discord.Permissions(manage_messages=True, manage_guild=True)
        )
        players = [
            guild.add_member(env.create_user(name), roles=[] if seat else [staff])
            for seat, name in enumerate(PLAYERS)
        ]
        await env.settle()
        with env._bot_scope():
            welcome = voice("demo-welcome", name=PLAYERS[0])
            await bot.get_partial_messageable(channel.id).send(welcome, view=_first_steps(voice))
        async with serve_page(env, channel, players, port) as url:
            yield Demo(bot, channel, players, env.backend.names, url)
    finally:
        await bot.host.close()
        await env.shutdown()


def _first_steps(voice: Voice) -> discord.ui.View:
    """The same buttons as under /help, which the bot knows by their ids."""
    view = discord.ui.View(timeout=None)
    styles = {"new": discord.ButtonStyle.primary, "tutorial": discord.ButtonStyle.secondary}
    for row, (action, style) in enumerate(styles.items()):
        for game in GAMES.values():
            label, custom_id = voice(f"button-{action}-game", game=game.title), f"ltb:{action}:0:{game.id}"
            view.add_item(discord.ui.Button(label=label, custom_id=custom_id, style=style, row=row))
    view.stop()
    return view
