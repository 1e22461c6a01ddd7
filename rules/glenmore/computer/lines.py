"""A line of play: steps tried out on a position of its own."""

from rules.glenmore.actions import perform
from rules.glenmore.computer.evaluation import Evaluator
from rules.glenmore.computer.forecast import Forecast
from rules.glenmore.position import Position
from rules.kit.steps import step
from rules.steps import Step

# A sale, a trade or a walk has to gain this much, so that none looks pointless.
WORTHWHILE = 0.1


class Line:
    """One way to play the mover's turn: its `steps`, the `position` that they lead to, and its `value`.

    Steps are played without the legal list, which would cost more than the step. Only the steps
    leave the search, and whoever plays them checks them.
    """

    def __init__(
        self, position: Position, evaluator: Evaluator, forecast: Forecast, steps: tuple[Step, ...] = ()
    ) -> None:
        self.position = position
        self.evaluator = evaluator
        self.forecast = forecast
        self.steps = steps
        self.player = position.mover
        self.value = 0.0

    def branch(self) -> "Line":
        return Line(self.position.copy(), self.evaluator, self.forecast, self.steps)

    def play(self, verb: str, *args: str) -> None:
        played = step(verb, *args)
        self.steps += (played,)
        perform(self.position, played)

    def update_forecast(self) -> None:
        self.forecast = Forecast(self.position, self.position.to_move)

    def evaluate(self) -> None:
        self.value = self.evaluator.own(self.forecast)
