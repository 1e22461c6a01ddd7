"""The three levels."""

from typing import NamedTuple

from rules.game import Budget
from rules.glenmore.computer.evaluation import Evaluator
from rules.glenmore.computer.turns import Breadth
from rules.glenmore.computer.weights import BEGINNER, FITTED, SEASONED


class Level(NamedTuple):
    """Without looking ahead a turn takes milliseconds, and a clock could only make it unrepeatable."""

    evaluator: Evaluator
    breadth: Breadth
    budget: Budget  # a node is one placement played out, or one turn's movement
    looks_ahead: bool = False


LEVELS = {
    "easy": Level(Evaluator(BEGINNER), Breadth(tiles=4, cells=2, finish=2), Budget(nodes=20)),
    "normal": Level(Evaluator(SEASONED), Breadth(tiles=10, cells=4, finish=5), Budget(nodes=60)),
    "hard": Level(
        Evaluator(FITTED),
        Breadth(tiles=10, cells=8, finish=40),
        Budget(nodes=2000, seconds=2.0),
        looks_ahead=True,
    ),
}
