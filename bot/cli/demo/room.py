"""The real bot in the simulated server, with its page and a welcome."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import discord

from bot.app import Longtable, create_bot
from bot.cli.demo.guild import PLAYERS, Guild, open_guild
from bot.cli.demo.server import serve_page
from bot.settings import Settings
from render.voice import Voice
from rules import GAMES


@dataclass(frozen=True)
class Demo:
    bot: Longtable
    guild: Guild
    # Anyone on this machine who has the address can play.
    url: str


@asynccontextmanager
async def open_demo(data_dir: Path, locale: str, port: int = 0, **chosen: Any) -> AsyncIterator[Demo]:
    """Run the bot and serve its page on 127.0.0.1; port 0 takes any that is free."""
    # The defaults but for those `chosen`, whatever the environment holds for the real bot.
    bot = create_bot(data_dir, settings=Settings.model_construct(backups=0, pace_limit=1000, **chosen))
    voice = Voice(locale)
    async with open_guild(bot, locale) as guild:
        try:
            await bot.load_extension("cogs.demo")
            commands = {"help": "help", "end": "game end", "league": "league new"}
            mentions = {fact: _mention(guild, name) for fact, name in commands.items()}
            welcome = voice("demo-welcome", name=PLAYERS[0], **mentions)
            await bot.get_partial_messageable(guild.channel.id).send(welcome, view=_first_steps(voice))
            async with serve_page(guild, port) as url:
                yield Demo(bot, guild, url)
        finally:
            await bot.host.close()


def _mention(guild: Guild, name: str) -> str:
    command = guild.env.backend.find_command(name.split()[0], None)
    assert command
    return f"</{name}:{command['id']}>"


def _first_steps(voice: Voice) -> discord.ui.View:
    """Buttons that the bot knows by their ids, as it does those under /help."""
    view = discord.ui.View(timeout=None)
    styles = {"new": discord.ButtonStyle.primary, "tutorial": discord.ButtonStyle.secondary}
    for row, (action, style) in enumerate(styles.items()):
        for game in GAMES.values():
            label, custom_id = voice(f"button-{action}-game", game=game.title), f"ltb:{action}:0:{game.id}"
            view.add_item(discord.ui.Button(label=label, custom_id=custom_id, style=style, row=row))
    challenge = voice("button-challenge")
    view.add_item(discord.ui.Button(label=challenge, custom_id="ltb:challenge:0:", row=len(styles)))
    view.stop()
    return view
