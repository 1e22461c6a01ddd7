"""A game's log: the steps played, each with the outcomes of chance that it met."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.chance import ChanceError, Draw
from rules.game import State
from rules.steps import Event, Step


class Entry(NamedTuple):
    seat: int
    step: Step
    draws: tuple[Draw, ...] = ()


def play(state: State, step: Step) -> tuple[Entry, Sequence[Event]]:
    """Apply a step, and return its log entry with its events."""
    seat = state.to_move
    state.chance.take_drawn()
    events = state.apply(step)
    return Entry(seat, step, state.chance.take_drawn()), events


def replay(state: State, entry: Entry) -> Sequence[Event]:
    """Apply a log entry, or raise ValueError if it does not fit the position."""
    if not state.over and entry.seat != state.to_move:
        raise ValueError(f"it is the turn of seat {state.to_move + 1}, not of seat {entry.seat + 1}")
    state.chance.script(entry.draws)
    played, events = play(state, entry.step)
    if played.draws != entry.draws:
        raise ChanceError("the outcomes of chance are not those that the step needs")
    return events
