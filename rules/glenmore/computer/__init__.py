"""The computer players."""

from random import Random

from rules.game import Budget
from rules.glenmore.notation import END
from rules.glenmore.view import View
from rules.steps import Step

__all__ = ["plan"]


def plan(view: View, level: str, seed: int, budget: Budget) -> list[Step]:
    """Play a turn at random, selling only when a payment needs it."""
    state, random = view.sample(seed), Random(seed)
    steps: list[Step] = []
    while END not in steps:
        legal = state.legal_steps()
        wanted = [step for step in legal if step.verb not in ("sell", "end")]
        steps.append(random.choice(wanted or legal))
        state.apply(steps[-1])
    return steps
