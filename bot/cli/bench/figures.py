"""How fast each game plays, copies, draws and opens, in CPU time."""

from bot.cli.bench.boards import measure_board
from bot.cli.bench.engine import measure_copy, measure_playouts
from bot.cli.bench.opening import measure_opening
from rules import Game
from rules.steps import Json

PLAYERS = 4


def measure(game: Game, *, games: int, images: int, rounds: int) -> Json:
    """Every figure for one game. Each is a median, of `rounds` of `games` or of `images`."""
    return (
        measure_playouts(game, PLAYERS, games, rounds)
        | measure_copy(game, PLAYERS, rounds)
        | measure_board(game, PLAYERS, images)
        | measure_opening(game, PLAYERS, rounds)
    )
