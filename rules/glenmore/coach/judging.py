"""Weighing a turn that was played against the best that a short search finds."""

from collections.abc import Sequence
from math import inf
from random import Random

from rules.glenmore.actions import perform
from rules.glenmore.coach.search import PRIOR, Search
from rules.glenmore.notation import END
from rules.glenmore.sampling import sample
from rules.glenmore.view import View
from rules.kit.coach import Weighed
from rules.kit.search import Allowance
from rules.kit.value import Model
from rules.steps import Step

# Nodes for finding the best turn, and then for setting it beside the one played.
TO_FIND, TO_COMPARE = 1200, 1200
RIVALS = 5
MOST_SAMPLES = 16


def weigh(view: View, model: Model, played: Sequence[Step], seed: int) -> Weighed:
    """The best is chosen on some samples and measured on others, or its luck would count as a loss."""
    position, random = sample(view, None), Random(seed)
    search = Search(position, model, Allowance(inf, inf))
    after = position.copy()
    for step in played[:-1]:
        perform(after, step)
    own, finalists = search.judged(tuple(played[:-1]), after), search.finalists()[:RIVALS]
    search.allowance.nodes = TO_FIND
    best = search.best(finalists, random.getrandbits(32))
    totals, samples = [best.edge * PRIOR, own.edge * PRIOR], 0
    search.allowance.nodes = TO_COMPARE
    while samples < MOST_SAMPLES and abs(best.edge - own.edge) > 1e-4:
        future = random.getrandbits(64)
        edges = [search.play_on(turn, future) for turn in (best, own)]
        if search.allowance.spent:
            break
        totals, samples = [total + edge for total, edge in zip(totals, edges, strict=True)], samples + 1
    best_edge, own_edge = (total / (PRIOR + samples) for total in totals)
    return Weighed((*best.steps, END), best_edge if samples else min(best_edge, own_edge), own_edge)
