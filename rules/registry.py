"""The one place that names the games."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from rules.game import Game

_IDS = ("glenmore", "wendake")


class _Games(Mapping[str, Game]):
    """Loads a game when it is first asked for, so that a worker pays only for the one it plays."""

    def __getitem__(self, game_id: str) -> Game:
        if game_id not in _IDS:
            raise KeyError(game_id)
        game: Game = import_module(f"rules.{game_id}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_IDS)

    def __len__(self) -> int:
        return len(_IDS)


GAMES: Mapping[str, Game] = _Games()
