"""The three levels."""

from math import inf
from time import process_time
from typing import NamedTuple

from rules.game import Budget
from rules.glenmore.computer import search
from rules.glenmore.computer.evaluation import Judge
from rules.glenmore.computer.turns import Breadth, Effort, best_turns
from rules.glenmore.computer.weights import BEGINNER, FITTED, SEASONED
from rules.glenmore.notation import END
from rules.glenmore.view import View
from rules.steps import Step

# The rest is for finishing the turn, and for a pause of the garbage collector.
_SHARE_OF_CLOCK = 0.7


class Level(NamedTuple):
    """Without looking ahead a turn takes milliseconds, and a clock could only make it unrepeatable."""

    judge: Judge
    breadth: Breadth
    nodes: int
    seconds: float = inf
    looks_ahead: bool = False


LEVELS = {
    "easy": Level(Judge(BEGINNER), Breadth(tiles=4, cells=2, finish=2), nodes=20),
    "normal": Level(Judge(SEASONED), Breadth(tiles=10, cells=4, finish=5), nodes=60),
    "hard": Level(
        Judge(FITTED), Breadth(tiles=10, cells=8, finish=40), nodes=2000, seconds=2.0, looks_ahead=True
    ),
}


def plan(view: View, level: str, seed: int, budget: Budget) -> tuple[Step, ...]:
    if level not in LEVELS:
        raise ValueError(f"unknown level '{level}': choose from {', '.join(LEVELS)}")
    if view.over:
        raise ValueError("the game is over")
    judge, breadth, nodes, seconds, looks_ahead = LEVELS[level]
    effort = Effort(
        nodes if budget.nodes is None else budget.nodes,
        process_time() + _SHARE_OF_CLOCK * (seconds if budget.seconds is None else budget.seconds),
    )
    lines = best_turns(view.sample(None), judge, breadth, effort)
    return (*(search.choose(lines, seed, effort) if looks_ahead else lines[0]).steps, END)
