"""A line of play: steps tried out on a position of its own."""

from dataclasses import dataclass
from operator import attrgetter

from rules.steps import Step
from rules.wendake.actions import perform
from rules.wendake.computer.evaluation import Evaluator
from rules.wendake.position import Position


@dataclass(slots=True)
class Line:
    position: Position
    steps: tuple[Step, ...] = ()
    # VP that the position does not show: harm done to rivals, less the risk of smallpox.
    extra: float = 0.0
    value: float = 0.0

    def branch(self) -> "Line":
        return Line(self.position.copy(), self.steps, self.extra, self.value)

    def play(self, *steps: Step) -> "Line":
        for step in steps:
            perform(self.position, step)
        self.steps += steps
        return self

    def evaluated(self, evaluator: Evaluator) -> "Line":
        self.value = evaluator.worth(self.position, self.position.mover) + self.extra
        return self


def ranked(lines: list[Line]) -> list[Line]:
    """Evaluated lines, the best first. Of equals the earlier stays ahead, so list the simplest first."""
    return sorted(lines, key=attrgetter("value"), reverse=True)


def best(lines: list[Line], evaluator: Evaluator, count: int) -> list[Line]:
    if len(lines) <= count:
        return lines
    return ranked([line.evaluated(evaluator) for line in lines])[:count]
