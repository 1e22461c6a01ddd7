"""Choosing a turn by the value model: the hand-made evaluation proposes, and the model decides."""

from random import Random

from rules.kit.search import Allowance
from rules.kit.value import Model, Row
from rules.wendake.coach.features import Reader
from rules.wendake.computer import search
from rules.wendake.computer.levels import Level
from rules.wendake.computer.lines import Line, ranked
from rules.wendake.computer.turns import TurnPlanner
from rules.wendake.position import Player, Position


class Judge(Reader):
    """An evaluator whose worth is the model's. With `noise`, in VP, it misjudges on purpose."""

    def __init__(self, start: Position, model: Model, allowance: Allowance, noise: float = 0) -> None:
        super().__init__(start, start.to_move, allowance)
        self._model = model
        self._noise = noise
        self._random = Random(start.chance.seed)

    def worth(self, position: Position, player: Player) -> float:
        return self._totals([self.row(position, player)])[0]

    def ranked(self, lines: list[Line]) -> list[Line]:
        totals = self._totals([self.row(line.position, line.position.mover) for line in lines])
        for line, total in zip(lines, totals, strict=True):
            line.value = total + line.extra
        return ranked(lines)

    def _totals(self, rows: list[Row]) -> list[float]:
        totals = self._model.totals(rows)
        return [self._random.gauss(total, self._noise) for total in totals] if self._noise else totals


class JudgedPlanner(TurnPlanner):
    """Settles routes and trades by the quick evaluation, and has whole turns ranked by the judge."""

    def __init__(self, planner: TurnPlanner, judge: Judge) -> None:
        super().__init__(planner.evaluator)
        self._judge = judge
        self._careful = TurnPlanner(judge)

    def turns(self, line: Line, breadth: int, *, swaps: bool) -> list[Line]:
        lines = super().turns(line, breadth, swaps=swaps)
        if breadth > 1:
            # The turn to be played now is worth settling by the judge as well.
            found = (*lines, *self._careful.turns(line, breadth, swaps=swaps))
            lines = list({each.steps: each for each in found}.values())
        return self._judge.ranked(lines)

    def rows(self, line: Line) -> list[Line]:
        return self._judge.ranked(super().rows(line))


class Search(search.Search):
    def __init__(
        self,
        position: Position,
        level: Level,
        model: Model,
        seed: int,
        allowance: Allowance,
        noise: float = 0,
    ) -> None:
        super().__init__(position, level, seed, allowance)
        self.evaluator = judge = Judge(position, model, allowance, noise)
        self.planner = JudgedPlanner(self.planner, judge)
