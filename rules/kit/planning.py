"""Turns decided beforehand: trying one with nothing drawn, checking it, and turning it into steps.

Every decision here is made from the seat's view, so that a plan can neither look at a draw nor dodge one.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rules.game import Game, Planner, State, View
from rules.kit.trial import Trial
from rules.steps import Event, IllegalStep, Step

# The rule that every draw offers: it is made, and the rest of the turn is left to the player.
ASK = "ask"


class Part(NamedTuple):
    """Steps as far as a draw or the turn's end. A planned turn is a series of parts."""

    steps: tuple[Step, ...]
    # How to go on, if the last step is a draw.
    rule: str = ""
    # What the preview gave, less what it cost, by the keys of `Planner.gains`.
    promise: Mapping[str, int] = {}


class Rehearsal(NamedTuple):
    """Parts tried on a view. The step that ends the turn is checked, and not played."""

    view: View
    events: tuple[Event, ...]
    # The same parts, each promising what it gave here.
    parts: tuple[Part, ...]


class Shortfall(NamedTuple):
    item: str
    promised: int
    found: int


class Obstacle(Exception):
    """Why a plan cannot be played: a step is `illegal`, it gives `less`, or it meets an unforeseen `draw`."""

    def __init__(
        self,
        kind: Literal["illegal", "less", "draw"],
        view: View,
        error: IllegalStep | None = None,
        shortfalls: Sequence[Shortfall] = (),
    ) -> None:
        super().__init__(kind)
        self.kind = kind
        self.view = view
        self.error = error
        self.shortfalls = shortfalls


def planner_of(game: Game) -> Planner:
    if game.planner is None:
        raise ValueError(f"turns of {game.title} cannot be planned")
    return game.planner


def rehearse(game: Game, view: View, parts: Sequence[Part]) -> Rehearsal:
    """Try parts on the mover's view, or raise Obstacle."""
    planner = planner_of(game)
    events: list[Event] = []
    promising = []
    for part in parts:
        trial = _up_to_last(game, view, part.steps)
        view, own = trial.view, list(trial.events)
        if part.rule:
            view, assured = planner.cross(view, part.steps[-1], part.rule)
            own += assured
        gains = {item: amount for item, amount in planner.gains(view, own).items() if amount}
        promising.append(part._replace(promise=gains))
        events += own
    return Rehearsal(view, tuple(events), tuple(promising))


def _up_to_last(game: Game, view: View, steps: Sequence[Step]) -> Trial[View]:
    trial = Trial.of(game, view)
    for count, step in enumerate(steps, 1):
        if error := trial.refusal(step):
            raise Obstacle("illegal", trial.view, error)
        if count == len(steps):
            break
        if trial.needs_confirm(step):
            raise Obstacle("draw", trial.view)
        trial = trial.then(step)
    return trial


def check(game: Game, view: View, parts: Sequence[Part]) -> Rehearsal | Obstacle:
    """What these parts would do now, or what stops them: they must cost no more, and give no less."""
    try:
        found = rehearse(game, view, parts)
    except Obstacle as obstacle:
        return obstacle.with_traceback(None)
    promised, given = _total(parts), _total(found.parts)
    shortfalls = [
        Shortfall(item, promised[item], given[item])
        for item in sorted({*promised, *given})
        if given[item] < promised[item]
    ]
    return Obstacle("less", view, shortfalls=shortfalls) if shortfalls else found


def _total(parts: Sequence[Part]) -> Counter[str]:
    total: Counter[str] = Counter()
    for part in parts:
        total.update(part.promise)
    return total


def unfold(game: Game, state: State, parts: Sequence[Part]) -> tuple[list[Step], Sequence[Part]]:
    """Return the steps that a plan plays here, and the parts that it cannot. `state` is left as it is.

    What is left is checked before the first step, and again after each draw.
    """
    planner, state, seat = planner_of(game), state.copy(), state.to_move
    steps: list[Step] = []
    for index, part in enumerate(parts):
        if isinstance(check(game, state.view(seat), parts[index:]), Obstacle):
            return steps, parts[index:]
        for step in part.steps:
            state.apply(step)
        steps += part.steps
        if part.rule not in ("", ASK) and (answer := planner.answer(state.view(seat), part.rule)):
            state.apply(answer)
            steps.append(answer)
    return steps, ()


def forced_turn(game: Game, view: View) -> Sequence[Step]:
    """The mover's whole turn, if no choice in it can change the result; else nothing."""
    planner, trial = planner_of(game), Trial.of(game, view)
    while trial.held is None:
        choices = [step for step in trial.view.legal_steps() if not planner.is_idle(trial.view, step)]
        if len(choices) != 1:
            return ()
        trial = trial.then(choices[0])
    return trial.steps if trial.ends_turn else ()
