"""Asking which game is meant."""

from bot.model.message import PER_MENU, PER_ROW, Button, Option, Row, Select, Style
from cogs.kit.context import Context
from render.registry import playable_games
from render.voice import Voice


def for_each_game(voice: Voice, action: str, style: Style = "secondary") -> Row:
    """A button for each game, or a menu when they are too many for a row."""
    labels = {game.id: voice(f"button-{action}-game", game=game.title) for game in playable_games().values()}
    if len(labels) <= PER_ROW:
        return [Button(label, action, 0, game, style=style) for game, label in labels.items()]
    options = [Option(label, game, voice(f"{game}-description")) for game, label in labels.items()]
    return [Select(voice(f"menu-{action}-game"), options[:PER_MENU], action)]


async def game_meant(ctx: Context, game: str | None, action: str) -> str | None:
    """The game named, or else this channel's. Failing both, ask which, and return None."""
    if game in playable_games():
        return game
    if opened := await ctx.open_if_any():
        return opened.table.game
    await ctx.show(ctx.voice("which-game"), for_each_game(ctx.voice, action, "primary"))
    return None
