"""Gives slash commands their words from the catalogue, in both languages.

A command or an argument has a message, which is its description, with a `.name` attribute.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypedDict, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.app import Longtable
from bot.model.message import PER_MENU
from cogs.kit.context import Interaction
from render.registry import playable_games
from render.text import LOCALES, say

T = TypeVar("T")
Text = app_commands.Range[str, 1, 200]


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key = string.extras.get("key")
        return say(locale.value, key) if key and locale.value in LOCALES else None


def words(key: str) -> locale_str:
    return locale_str(say(LOCALES[0], key), key=key)


class Naming(TypedDict):
    name: locale_str
    description: locale_str


def named(key: str) -> Naming:
    return {"name": words(f"{key}.name"), "description": words(key)}


def described(**keys: str | tuple[str, str]) -> Callable[[T], T]:
    """Name and describe a command's parameters, each by one message, or by two: a name and a description."""
    pairs = {name: (f"{key}.name", key) if isinstance(key, str) else key for name, key in keys.items()}
    rename = app_commands.rename(**{name: words(pair[0]) for name, pair in pairs.items()})
    describe = app_commands.describe(**{name: words(pair[1]) for name, pair in pairs.items()})
    return lambda command: rename(describe(command))


def choices(prefix: str, values: Iterable[str]) -> list[Choice[str]]:
    """Each value is shown as the message `<prefix>-<value>`."""
    return [Choice(name=words(f"{prefix}-{value}"), value=value) for value in values]


def game_choices() -> list[Choice[str]]:
    return [Choice(name=game.title, value=game.id) for game in playable_games().values()][:PER_MENU]


class Channels(app_commands.Transformer[Longtable]):
    """A channel of some types. discord.py's own annotations add media channels, which hold no games."""

    def __init__(self, *types: discord.ChannelType) -> None:
        self._types = list(types)

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return self._types

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel, /) -> Any:
        """Fetching the channel may be slow, so the command does that, once it has acknowledged."""
        return value
