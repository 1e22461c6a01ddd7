"""How fast each game plays, copies, draws and opens, in CPU time."""

from bot.cli.bench.boards import measure_board
from bot.cli.bench.engine import measure_copy, measure_playouts
from bot.cli.bench.opening import measure_opening
from rules import Game
from rules.steps import Json

# A game that cannot seat this many is measured with the nearest count that it can.
PLAYERS = 4


def measure(game: Game, *, games: int, images: int, rounds: int) -> Json:
    """Every figure for one game. Each is a median, of `rounds` of `games` or of `images`."""
    players = min(game.default_pack.player_counts, key=lambda count: abs(count - PLAYERS))
    return (
        {"players": players}
        | measure_playouts(game, players, games, rounds)
        | measure_copy(game, players, rounds)
        | measure_board(game, players, images)
        | measure_opening(game, players, rounds)
    )
