"""Slash commands declared as data, with their words from the message catalogue.

A command or an argument has a message (its description) with a `.name` attribute.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import discord
from discord import app_commands

from bot.app import Longtable
from bot.refusal import Refusal
from bot.store import StoreError
from cogs.kit.ask import Ask, Interaction
from cogs.kit.attend import attend
from render.text import LOCALES, clip, has, matches, say
from rules import GAMES

Command = app_commands.Command[Any, ..., None]
# Gives (what is shown, what is sent) for everything that could be chosen now.
Suggester = Callable[[Ask, str], Awaitable[Iterable[tuple[str, str]]]]
Text = app_commands.Range[str, 1, 200]


@dataclass(frozen=True)
class Argument:
    name: str
    kind: Any = Text
    required: bool = False
    # By value, the key of its message, or a name that is the same in every language.
    choices: Mapping[str, str] = field(default_factory=dict)
    suggest: Suggester | None = None
    # The messages of its name and description, when they are not `argument-<name>`.
    keys: tuple[str, str] | None = None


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
        return value


async def _resolved(value: Any) -> Any:
    """Fetching a channel may be slow, so it waits until the interaction is acknowledged."""
    if isinstance(value, app_commands.AppCommandChannel):
        return value.resolve() or await value.fetch()
    return value


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key = string.extras.get("key")
        return say(locale.value, key) if key and locale.value in LOCALES else None


def _words(key: str, default: str | None = None) -> app_commands.locale_str:
    return app_commands.locale_str(default or say(LOCALES[0], key), key=key)


def game_argument(*, required: bool = False) -> Argument:
    return Argument("game", str, required, {game: GAMES[game].title for game in GAMES})


def command(
    name: str, handler: Callable[..., Awaitable[None]], *arguments: Argument, key: str | None = None
) -> Command:
    """Make a command that calls `handler(ask, **arguments given)`."""

    async def callback(interaction: Interaction, **given: Any) -> None:
        async def run(ask: Ask) -> None:
            values = {n: await _resolved(value) for n, value in given.items() if value is not None}
            for each in arguments:
                if each.suggest and each.name in values:
                    values[each.name] = await _meant(ask, each.suggest, values[each.name])
            await handler(ask, **values)

        await attend(interaction, "new", run)

    keyword, empty = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.empty
    parameters = [
        inspect.Parameter(a.name, keyword, annotation=a.kind, default=empty if a.required else None)
        for a in arguments
    ]
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY)
    vars(callback)["__signature__"] = inspect.Signature([first, *parameters])
    for argument in arguments:
        name_key, description_key = argument.keys or (
            f"argument-{argument.name}.name",
            f"argument-{argument.name}",
        )
        app_commands.rename(**{argument.name: _words(name_key)})(callback)
        app_commands.describe(**{argument.name: _words(description_key)})(callback)
        if argument.choices:
            choices = [
                app_commands.Choice(name=_words(k) if has(k) else k, value=value)
                for value, k in argument.choices.items()
            ]
            app_commands.choices(**{argument.name: choices})(callback)
        if argument.suggest:
            app_commands.autocomplete(**{argument.name: _completer(argument.suggest)})(callback)
    key = key or f"command-{name}"
    return app_commands.Command(name=_words(f"{key}.name", name), description=_words(key), callback=callback)


def group(name: str, commands: Iterable[Command], *, description: str | None = None) -> app_commands.Group:
    """With a `description` of its own, the group keeps its name in every language."""
    made = app_commands.Group(
        name=name if description else _words(f"command-{name}.name", name),
        description=_words(description or f"command-{name}"),
    )
    for each in commands:
        made.add_command(each)
    return made


async def _meant(ask: Ask, suggest: Suggester, text: str) -> str:
    """Once a suggestion has been edited or pasted, a client sends what was shown in place of its value."""
    if " · " not in text:
        return text
    return next((sent for shown, sent in await suggest(ask, "") if clip(shown, 100) == text), text)


def _completer(suggest: Suggester) -> Any:
    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """Autocomplete cannot be deferred, so it only reads, and takes no lock."""
        try:
            await interaction.client.host.throttle.pace(interaction.user.id)
            offers = await suggest(Ask(interaction), typed)
        except (Refusal, StoreError):
            return []
        fitting = (offer for offer in offers if matches(typed, *offer))
        return [app_commands.Choice(name=clip(shown, 100), value=sent) for shown, sent in islice(fitting, 25)]

    return complete
