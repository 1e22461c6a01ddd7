"""The one place that names the built-in games, and finds those of installed packages."""

import copyreg
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, distributions
from typing import TYPE_CHECKING, NamedTuple

from rules.game import Game
from rules.plugin.errors import PluginError

if TYPE_CHECKING:
    from rules.plugin.game import PluginGame

log = logging.getLogger(__name__)

BUILT_IN = ("glenmore", "wendake")
ENTRY_POINT_GROUP = "longtable.games"


class LeftOut(NamedTuple):
    """A plug-in that failed to load."""

    id: str
    distribution: str
    cause: str

    def __str__(self) -> str:
        return f"the game '{self.id}' of the package {self.distribution} is left out: {self.cause}"


_plugins: dict[str, "PluginGame"] = {}
_left_out: list[LeftOut] = []


class _Games(Mapping[str, Game]):
    """Loads a game when it is first asked for, so that a worker pays only for the one it plays."""

    def __getitem__(self, game_id: str) -> Game:
        if game_id in BUILT_IN:
            game: Game = import_module(f"rules.{game_id}").GAME
            return game
        return _plugin_named(game_id)

    def __iter__(self) -> Iterator[str]:
        yield from BUILT_IN
        yield from (game_id for game_id in sorted(_entry_points()) if game_id in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


GAMES: Mapping[str, Game] = _Games()


def find_plugin(game_id: str) -> "PluginGame | None":
    """The game with this id, if an installed package has one that loads."""
    if game_id not in BUILT_IN and game_id not in _plugins and game_id in _entry_points():
        from rules.plugin.game import PluginGame
        from rules.plugin.loading import load

        # A worker that is sent a state loads the game for itself.
        copyreg.pickle(PluginGame, lambda game: (_plugin_named, (game.id,)))
        with loading(game_id):
            _plugins[game_id] = load(_entry_points()[game_id])
    return _plugins.get(game_id)


def _plugin_named(game_id: str) -> "PluginGame":
    if plugin := find_plugin(game_id):
        return plugin
    raise KeyError(game_id)


def left_out() -> list[LeftOut]:
    """The plug-ins that have failed so far. `render.registry.playable_games` tries them all."""
    return list(_left_out)


@contextmanager
def loading(game_id: str) -> Iterator[None]:
    """Load a part of a plug-in. If that fails, the game leaves GAMES and no error is raised."""
    try:
        yield
    except (Exception, SystemExit) as error:
        cause = str(error) if isinstance(error, PluginError) else f"{type(error).__name__}: {error}"
        _plugins.pop(game_id, None)
        if entry := _entry_points().pop(game_id, None):
            _leave_out(entry, cause)


def forget_plugins() -> None:
    """Look for plug-ins again, as a new process would."""
    _entry_points.cache_clear()
    _plugins.clear()
    _left_out.clear()


@cache
def _entry_points() -> dict[str, EntryPoint]:
    """By id, those of the plug-ins that have not failed."""
    entries = _installed()
    usable = {}
    for entry in entries:
        rivals = [
            _distribution(other) for other in entries if other.name == entry.name and other is not entry
        ]
        if entry.name in BUILT_IN:
            _leave_out(entry, "a built-in game has that id")
        elif rivals:
            # Neither may have the other's tables.
            _leave_out(entry, f"the package {rivals[0]} has a game with the same id: uninstall one")
        else:
            usable[entry.name] = entry
    return usable


def _installed() -> list[EntryPoint]:
    """Unlike `entry_points()`, this gets past a package whose metadata is damaged."""
    by_distribution: dict[str, list[EntryPoint]] = {}
    for distribution in distributions():
        try:
            if entries := distribution.entry_points.select(group=ENTRY_POINT_GROUP):
                # Of two copies of a package, Python imports the first.
                by_distribution.setdefault(distribution.name, list(entries))
        except (OSError, TypeError, ValueError) as error:
            log.warning("The entry points of the package %s cannot be read: %s", distribution.name, error)
    return [entry for entries in by_distribution.values() for entry in entries]


def _distribution(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module


def _leave_out(entry: EntryPoint, cause: str) -> None:
    _left_out.append(LeftOut(entry.name, _distribution(entry), " ".join(cause.split())))
    log.warning("Plug-in: %s", _left_out[-1])
