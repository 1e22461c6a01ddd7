"""Trying steps on a view, to learn what they would cost and give."""

from rules.game import State
from rules.steps import Step


def needs_confirm(state: State, step: Step) -> bool:
    """Whether a step cannot be taken back: it is legal, and it reveals something or ends the turn."""
    return step in state.legal_steps() and (state.reveals(step) or state.ends_turn(step))
