"""A table's settings as arguments of `/game new` and `/game set`."""

from typing import cast

from discord.app_commands import Choice, Range

from bot.delivery.controls import setting_options
from bot.model.errors import Refusal
from bot.model.message import PER_MENU
from bot.model.table import MOST_TURN_HOURS
from bot.tables import lobby
from bot.tables.creator import Terms
from bot.tables.opening import plain_table
from cogs.kit import Context, Suggestions
from cogs.kit.slash import words
from render.markdown import escape
from render.registry import option_key, playable_games
from render.text import fold

Players = Range[int, 1, 25]
Hours = Range[int, 1, MOST_TURN_HOURS]
# The messages that describe the arguments of `terms`.
TERMS = {name: f"argument-{name}" for name in ("players", "private", "rated", "hours")}


def _games_with(name: str) -> list[str]:
    return [game for game in playable_games() if name in lobby.choices(game)]


def keys(name: str) -> tuple[str, str]:
    """The messages that name and describe a setting's argument."""
    key = option_key(_games_with(name)[0], name)
    return f"{key}.name", f"{key}.description"


def values(name: str) -> list[Choice[str]]:
    """The values that any game gives to a setting."""
    found: dict[str, Choice[str]] = {}
    for game in _games_with(name):
        for value in lobby.choices(game)[name]:
            found.setdefault(value, Choice(name=words(option_key(game, name, value)), value=value))
    return list(found.values())[:PER_MENU]


def given(**arguments: str | None) -> dict[str, str]:
    return {name: value for name, value in arguments.items() if value}


def terms(players: int | None, private: bool | None, rated: bool | None, hours: int | None) -> Terms:
    arguments = {"size": players, "private": private, "rated": rated, "hours": hours}
    return cast(Terms, {name: value for name, value in arguments.items() if value is not None})


async def suggest(ctx: Context, typed: str) -> Suggestions:
    """For `option:`, which reaches any setting, also those of a game that has no argument for them."""
    game = ctx.interaction.namespace.game
    table = plain_table(game, 0) if game in playable_games() else (await ctx.open()).table
    return [(option.label, str(option.value)) for option in setting_options(table, ctx.voice)]


async def read(ctx: Context, text: str | None) -> dict[str, str]:
    """The setting that `option:` names, by a suggestion's value or its label."""
    if not text:
        return {}
    by_label = {fold(shown): sent for shown, sent in await suggest(ctx, "")}
    name, colon, value = by_label.get(fold(text), text).partition(":")
    if not colon:
        raise Refusal("option-unreadable", text=escape(text))
    return {name.strip(): value.strip()}
