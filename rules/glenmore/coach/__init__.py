"""The value model of Glen More, and what is built on it. Only this part of the game needs NumPy."""

from collections.abc import Sequence
from math import inf
from pathlib import Path
from random import Random

from rules import game as protocol
from rules.glenmore.coach import features, search
from rules.glenmore.coach.judging import weigh
from rules.glenmore.notation import END
from rules.glenmore.options import TITLE
from rules.glenmore.pack.files import default_pack
from rules.glenmore.sampling import sample
from rules.glenmore.scoring import VP_PER_EXTRA_TILE
from rules.glenmore.view import View
from rules.kit import checks
from rules.kit.coach import Coach
from rules.kit.search import Allowance
from rules.kit.value import Model, Row
from rules.steps import Step

WEIGHTS = Path(__file__).with_name("weights.npz")
BUDGET = protocol.Budget(nodes=5000, seconds=2.5)


def rows(view: View) -> list[Row]:
    return features.rows(sample(view, None))


def plan(view: View, model: Model, seed: int, budget: protocol.Budget | None) -> Sequence[Step]:
    thought = search.Search(sample(view, None), model, Allowance.start(BUDGET, budget))
    return (*thought.best(thought.finalists(), seed).steps, END)


def practise(view: View, model: Model, seed: int, *, explore: bool) -> Sequence[Step]:
    thought = search.Search(sample(view, None), model, Allowance(inf, inf))
    random = Random(seed)
    styles = [random.choice(search.STYLES)] if explore or random.random() < 0.25 else []
    turns = thought.ranked(search.NARROW, styles)
    return (*(random.choice(turns) if explore else turns[0]).steps, END)


def final_totals(view: View) -> list[float]:
    """The scores on the scale of `rows`, where every tile costs its VP, even in the smallest display."""
    smallest = min(line.tiles for line in view.final_scoring)
    return [score + VP_PER_EXTRA_TILE * smallest for score in view.scores]


COACH = Coach(
    weights=WEIGHTS,
    own_view=lambda view: checks.own_view(view, View, TITLE),
    measures=lambda view: features.measures(view.pack),
    trained_on=features.measures(default_pack()),
    rows=rows,
    search=plan,
    weigh=weigh,
)
