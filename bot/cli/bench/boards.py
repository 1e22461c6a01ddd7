"""The posted board, from a view to PNG bytes."""

import io
from statistics import median
from time import process_time

from PIL import Image

from bot.cli.bench.engine import random_game
from render import board_png
from rules import Game, records
from rules.steps import Json

NAMES = ("Amélie", "Bartholomew", "Chen", "Dagný", "Émile")


def measure_board(game: Game, players: int, images: int) -> Json:
    """The turn before the last of unrelated games, as a busy host gets them: few of their sprites agree."""
    times, sizes = [], []
    for seed in range(1, images + 2):
        state, events = list(records.positions(random_game(game, players, seed)))[-2]
        view = state.view(None)
        start = process_time()
        png = board_png(view, names=NAMES, events=events)
        times.append(process_time() - start)
        sizes.append(len(png))
    with Image.open(io.BytesIO(png)) as image:
        megapixels = image.width * image.height / 1e6
    return {
        # The first picture pays for loading fonts and drawing the pieces.
        "board_ms": round(median(times[1:] or times) * 1e3, 1),
        "first_board_ms": round(times[0] * 1e3, 1),
        "board_max_bytes": max(sizes),
        "board_megapixels": round(megapixels, 2),
    }
