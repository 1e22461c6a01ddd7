"""The three levels."""

from typing import NamedTuple

from rules.game import Budget
from rules.wendake.computer.weights import FITTED, WEIGHTS, Weights


class Level(NamedTuple):
    weights: Weights
    budget: Budget  # a node is one position evaluated
    breadth: int = 1  # ways to play one tile
    candidates: int = 1  # turns that are followed to the end of the year
    beam: int = 1  # lines kept at each later turn of the year
    samples: int = 0  # of the next year, to be played out
    swaps: bool = False  # whether it thinks of the swap token


# Like a newcomer, `easy` takes the best turn for now, and does not think of where its line leads.
_BEGINNER = WEIGHTS._replace(open_cell=0.0, last_cell=0.0, off_line=0.0)

LEVELS = {
    "easy": Level(_BEGINNER, Budget(nodes=1, seconds=0.1)),
    "normal": Level(WEIGHTS, Budget(nodes=600, seconds=0.1), candidates=5, swaps=True),
    "hard": Level(
        FITTED, Budget(nodes=9000, seconds=1.2), breadth=3, candidates=14, beam=4, samples=24, swaps=True
    ),
}
