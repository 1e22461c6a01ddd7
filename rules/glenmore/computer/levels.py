"""The three levels."""

from time import process_time
from typing import NamedTuple

from rules.game import Budget
from rules.glenmore.computer.judge import Judge
from rules.glenmore.computer.turns import Breadth, Effort, best_turns
from rules.glenmore.computer.weights import BEGINNER, SEASONED
from rules.glenmore.notation import END
from rules.glenmore.view import View
from rules.steps import Step


class Level(NamedTuple):
    judge: Judge
    breadth: Breadth
    nodes: int
    seconds: float


_SEASONED = Judge(SEASONED)
LEVELS = {
    "easy": Level(Judge(BEGINNER), Breadth(tiles=4, cells=2, finish=2), nodes=20, seconds=0.2),
    "normal": Level(_SEASONED, Breadth(tiles=10, cells=4, finish=5), nodes=60, seconds=0.2),
    "hard": Level(_SEASONED, Breadth(tiles=10, cells=8, finish=12), nodes=2000, seconds=2.0),
}


def plan(view: View, level: str, seed: int, budget: Budget) -> tuple[Step, ...]:
    if level not in LEVELS:
        raise ValueError(f"unknown level '{level}': choose from {', '.join(LEVELS)}")
    if view.over:
        raise ValueError("the game is over")
    judge, breadth, nodes, seconds = LEVELS[level]
    effort = Effort(
        nodes if budget.nodes is None else budget.nodes,
        process_time() + (seconds if budget.seconds is None else budget.seconds),
    )
    return (*best_turns(view.sample(seed), judge, breadth, effort)[0].steps, END)
