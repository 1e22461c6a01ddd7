"""Trying steps on a view, to learn what they would cost and give."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from rules.game import Game, State, View
from rules.steps import Event, IllegalStep, Step

GameView = TypeVar("GameView", bound=View)


def needs_confirm(state: State, step: Step) -> bool:
    """Whether a step cannot be taken back: it is legal, and it reveals something or ends the turn."""
    return step in state.legal_steps() and (state.reveals(step) or state.ends_turn(step))


class Trial(Generic[GameView]):
    """Steps tried on a position made from a view, so that nothing hidden can show.

    A trial never changes: each step gives another. A step that needs Confirm is `held`: it is the
    last of `steps`, it is not played, and nothing may follow it.
    """

    __slots__ = ("_next", "_state", "_view", "events", "held", "start", "steps")

    def __init__(
        self,
        start: GameView,
        state: State,
        steps: tuple[Step, ...] = (),
        events: tuple[Event, ...] = (),
        held: Step | None = None,
    ) -> None:
        self.start = start
        self.steps = steps
        self.events = events
        self.held = held
        self._state = state
        self._view = None if steps else start
        # A menu tries the same first steps many times over.
        self._next: dict[Step, Trial[GameView]] = {}

    @classmethod
    def of(cls, game: Game, view: GameView) -> "Trial[GameView]":
        return cls(view, game.sample(view, 0))

    @property
    def view(self) -> GameView:
        """What the seat of `start` would see now."""
        if self._view is None:
            self._view = cast(GameView, self._state.view(self.start.seat))
        return self._view

    @property
    def ends_turn(self) -> bool:
        return self.held is not None and self._state.ends_turn(self.held)

    def legal(self, *verbs: str) -> list[Step]:
        """The legal steps with one of these verbs."""
        return [step for step in self._state.legal_steps() if step.verb in verbs]

    def allows(self, step: Step) -> bool:
        return step in self._state.legal_steps()

    def needs_confirm(self, step: Step) -> bool:
        return needs_confirm(self._state, step)

    def refusal(self, step: Step) -> IllegalStep | None:
        """The rules' reason against a step, or None if it is legal."""
        if self.allows(step):
            return None
        try:
            self._state.apply(step)  # an illegal step changes nothing
        except IllegalStep as error:
            return error.with_traceback(None)  # which would keep the whole trial alive
        raise AssertionError(f"'{step}' was played, though it is not legal")

    def then(self, *steps: Step) -> "Trial[GameView]":
        """Try more steps, or raise IllegalStep."""
        trial = self
        for step in steps:
            if step not in trial._next:
                trial._next[step] = trial._add(step, hold=trial.needs_confirm(step))
            trial = trial._next[step]
        return trial

    def imagine(self, step: Step) -> "Trial[GameView]":
        """Play a step even if it needs Confirm. What it draws is made up, and must not be shown."""
        return self._add(step, hold=False) if self.needs_confirm(step) else self.then(step)

    def follow(self, default: Callable[["Trial[GameView]"], Step | None]) -> "Trial[GameView]":
        """Add the steps that `default` proposes, one by one, until it has none or one is held."""
        trial = self
        while trial.held is None and (step := default(trial)):
            trial = trial.then(step)
        return trial

    def events_since(self, earlier: "Trial[GameView]") -> tuple[Event, ...]:
        return self.events[len(earlier.events) :]

    def _add(self, step: Step, *, hold: bool) -> "Trial[GameView]":
        if self.held is not None:
            raise IllegalStep("confirm-first")
        steps = (*self.steps, step)
        if hold:
            return Trial(self.start, self._state, steps, self.events, held=step)
        state = self._state.copy()
        events = state.apply(step)
        return Trial(self.start, state, steps, (*self.events, *events))
