"""The value model of Wendake, and what is built on it. Only this part of the game needs NumPy."""

from collections.abc import Sequence
from math import inf
from pathlib import Path

from rules.game import Budget
from rules.kit import checks
from rules.kit.coach import Coach
from rules.kit.search import Allowance
from rules.kit.value import Model, Row
from rules.steps import Step
from rules.wendake.coach import features
from rules.wendake.coach.judging import weigh
from rules.wendake.coach.search import Search
from rules.wendake.computer.levels import Level
from rules.wendake.computer.search import LATER_SHARE, planned_steps
from rules.wendake.computer.weights import FITTED
from rules.wendake.options import TITLE
from rules.wendake.pack.files import default_pack
from rules.wendake.sampling import sample
from rules.wendake.view import View

WEIGHTS = Path(__file__).with_name("weights.npz")
MASTER = Level(
    FITTED, Budget(nodes=15000, seconds=2.0), breadth=3, candidates=14, beam=4, samples=24, swaps=True
)
PRACTICE = Level(FITTED, Budget(), candidates=4, swaps=True)
EXPLORING_NOISE = 1.5


def rows(view: View) -> list[Row]:
    return features.rows(sample(view, 0), view.seat)


def plan(view: View, model: Model, seed: int, budget: Budget | None) -> Sequence[Step]:
    if view.seat != view.to_move:
        raise ValueError("only the view of the seat that is to move can be planned from")
    position = sample(view, seed)
    share = LATER_SHARE if position.placed else 1
    allowance = Allowance.start(MASTER.budget, budget, node_share=share, time_share=share)
    return planned_steps(position, Search(position, MASTER, model, seed, allowance).turn())


def practise(view: View, model: Model, seed: int, *, explore: bool) -> Sequence[Step]:
    position, noise = sample(view, seed), EXPLORING_NOISE * explore
    return planned_steps(position, Search(position, PRACTICE, model, seed, Allowance(inf, inf), noise).turn())


def final_totals(view: View) -> list[float]:
    return list(view.scores)


COACH = Coach(
    weights=WEIGHTS,
    own_view=lambda view: checks.own_view(view, View, TITLE),
    measures=lambda view: features.measures(view.pack),
    trained_on=features.measures(default_pack()),
    rows=rows,
    search=plan,
    weigh=weigh,
)
