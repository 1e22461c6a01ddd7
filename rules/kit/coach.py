"""A game's value model, with the searches that the game builds on it, as a `rules.game.Coach`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from rules.game import Budget, Verdict, View
from rules.kit.ranking import shares_of_the_win
from rules.kit.value import Model, Row, is_alike, shares
from rules.steps import Step

GameView = TypeVar("GameView", bound=View)


class Weighed(NamedTuple):
    """The best steps found, and the mover's `rules.kit.value.edge` after them and after those played."""

    best: Sequence[Step]
    best_edge: float
    played_edge: float
    had_choice: bool = True


@dataclass(frozen=True)
class Coach(Generic[GameView]):
    weights: Path
    own_view: Callable[[View], GameView]
    # What tells a view's pack from others, and the same for the pack that the model was trained on.
    measures: Callable[[GameView], Sequence[float]]
    trained_on: Sequence[float]
    rows: Callable[[GameView], Sequence[Row]]
    search: Callable[[GameView, Model, int, Budget | None], Sequence[Step]]
    weigh: Callable[[GameView, Model, Sequence[Step], int], Weighed]

    def knows(self, view: View) -> bool:
        return is_alike(self.measures(self.own_view(view)), self.trained_on)

    def chances(self, view: View) -> list[float]:
        if view.over:
            return shares_of_the_win(view.places)
        return self._model_for(view).chances(self.rows(self.own_view(view)))

    def plan(self, view: View, seed: int, budget: Budget | None) -> Sequence[Step]:
        return self.search(self._to_play(view), self._model_for(view), seed, budget)

    def judge(self, view: View, played: Sequence[Step], seed: int) -> Verdict:
        own, model = self._to_play(view), self._model_for(view)
        best, best_edge, played_edge, had_choice = self.weigh(own, model, played, seed)
        if best_edge <= played_edge:
            return Verdict(tuple(played), 0.0, 0.0, had_choice)
        sharpness = model.sharpness(self.rows(own))
        better, worse = (shares((each, 0), sharpness)[0] for each in (best_edge, played_edge))
        return Verdict(tuple(best), better - worse, best_edge - played_edge)

    def _to_play(self, view: View) -> GameView:
        own = self.own_view(view)
        if own.over:
            raise ValueError("the game is over")
        return own

    def _model_for(self, view: View) -> Model:
        return self._model if self.knows(view) else self._model.plain()

    @cached_property
    def _model(self) -> Model:
        return Model.read(self.weights)
