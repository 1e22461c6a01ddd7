"""A line of play: steps tried out on a position of its own."""

from dataclasses import dataclass
from operator import attrgetter

from rules.steps import Step
from rules.wendake.computer.evaluation import Judge
from rules.wendake.position import Position
from rules.wendake.turns import perform


@dataclass(slots=True)
class Line:
    position: Position
    steps: tuple[Step, ...] = ()
    # VP that the position does not show: harm done to rivals, less the risk of smallpox.
    extra: float = 0.0
    value: float = 0.0

    def fork(self) -> "Line":
        return Line(self.position.copy(), self.steps, self.extra, self.value)

    def play(self, *steps: Step) -> "Line":
        for step in steps:
            perform(self.position, step)
        self.steps += steps
        return self

    def judged(self, judge: Judge) -> "Line":
        self.value = judge.worth(self.position, self.position.mover) + self.extra
        return self


def ranked(lines: list[Line]) -> list[Line]:
    """Judged lines, the best first. Of equals the earlier stays ahead, so list the simplest first."""
    return sorted(lines, key=attrgetter("value"), reverse=True)


def best(lines: list[Line], judge: Judge, count: int) -> list[Line]:
    if len(lines) <= count:
        return lines
    return ranked([line.judged(judge) for line in lines])[:count]
