"""Finds a game's presentation: in `render/<game>/`, or made for a plug-in."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from render.presentation import Guide, Manual, Narrator, Painter, PlanWords
from render.text import has, say
from rules import GAMES, Game
from rules.registry import BUILT_IN, find_plugin, loading

if TYPE_CHECKING:
    from rules.plugin.game import PluginGame


def _find(game: str, module: str, name: str) -> Any:
    if game in BUILT_IN:
        return getattr(import_module(f"render.{game}.{module}"), name)
    presentation = _plugin_presentation(game)
    if presentation is None:
        raise KeyError(game)
    return presentation[name]


def _plugin_presentation(game_id: str) -> Mapping[str, object] | None:
    if game := find_plugin(game_id):
        from render.plugin.loading import load

        with loading(game_id):
            return load(game)
    return None


def painter(game: str) -> Painter:
    return cast(Painter, _find(game, "picture", "PAINTER"))


def narrator(game: str) -> Narrator:
    return cast(Narrator, _find(game, "words", "NARRATOR"))


def guide(game: str) -> Guide:
    return cast(Guide, _find(game, "guide", "GUIDE"))


def manual(game: str) -> Manual:
    return cast(Manual, _find(game, "manual", "MANUAL"))


def plan_words(game: str) -> PlanWords:
    return cast(PlanWords, _find(game, "words.plans", "PLAN_WORDS"))


def playable_games() -> Mapping[str, Game]:
    """The games whose rules, presentation and messages all loaded, the built-in ones first.

    Any other has left `rules.GAMES` when this returns, so a host calls it before it opens a table.
    """
    plugins: list[PluginGame] = []
    for game in filter(None, map(find_plugin, GAMES)):
        from render.plugin.checks import check_options_fit
        from render.plugin.loading import load

        with loading(game.id):
            load(game)
            check_options_fit(game, tuple(plugins))
            plugins.append(game)
    return dict(GAMES)


def option_key(game: str, option: str, value: str | None = None) -> str:
    """The message that names an option, or one of its values: the game's own, or else the host's."""
    key = f"option-{option}" if value is None else f"option-{option}-{value}"
    return f"{game}-{key}" if has(f"{game}-{key}") else key


def option_label(locale: str, game_id: str, option_id: str, value: str) -> str:
    """Name a value of a game's option."""
    return say(locale, option_key(game_id, option_id, value))
