"""Weighing steps that were played against the best that a short search finds.

Both are followed to the end of the year. Nothing is drawn: a card is the deck's median, and
smallpox and turtles count as their means.
"""

from collections.abc import Sequence
from math import inf
from statistics import mean

from rules.chance import Chance
from rules.game import Budget
from rules.kit.coach import Weighed
from rules.kit.search import Allowance
from rules.kit.steps import step
from rules.kit.value import Model, edge
from rules.steps import Step
from rules.wendake.actions import tribes
from rules.wendake.coach.features import rows
from rules.wendake.coach.search import Search
from rules.wendake.computer.levels import Level
from rules.wendake.computer.lines import Line
from rules.wendake.computer.search import ORDER, planned_steps
from rules.wendake.computer.trades import SMALLPOX
from rules.wendake.computer.weights import FITTED
from rules.wendake.notation import END
from rules.wendake.sampling import sample
from rules.wendake.view import View

LEVEL = Level(FITTED, Budget(), breadth=2, candidates=7, beam=3, swaps=True)
# A restore deals the top row, so each choice is tried on several deals.
DEALS = 6


def weigh(view: View, model: Model, played: Sequence[Step], seed: int) -> Weighed:
    position = sample(view, seed)
    search = _Weighing(position, LEVEL, model, seed, Allowance(inf, inf))
    values = search.values(played)
    best = max(values, key=values.__getitem__)
    its_rows = rows(position, view.seat)
    best_edge = edge(model.totals(its_rows), position.to_move, model.sharpness(its_rows))
    played_edge = best_edge - values[best] + values[tuple(played)]
    return Weighed(planned_steps(position, best), best_edge, played_edge, had_choice=len(values) > 1)


class _Weighing(Search):
    def values(self, played: Sequence[Step]) -> dict[tuple[Step, ...], float]:
        """The worth of the steps played, which come first and so win ties, and of the best others."""
        position, own = self.position, tuple(played)
        if position.phase == "tribes":
            return {(pick,): self._tribe_worth(pick) for pick in (*own, *tribes.tribe_steps(position))}
        if position.phase == "restore":
            return {(choice,): self._restore_worth(choice) for choice in (*own, *self._restores())}
        values = {own: self._year_worth(self._as_played(own))}
        for line in self._alternatives(own):
            if planned_steps(position, (*line.steps, END)) != list(own):
                values[*line.steps, END] = self._year_worth(line)
        return values

    def _restores(self) -> list[Step]:
        lines = self.planner.rows(Line(self.position.copy()))
        return [line.steps[0] for line in lines[: LEVEL.candidates]]

    def _restore_worth(self, choice: Step) -> float:
        lines = [Line(self.position.copy()) for _ in range(DEALS)]
        for deal, line in enumerate(lines):
            line.position.chance = Chance(self.seed + deal)
            self.planner.restored(line, choice)
        return mean(line.evaluated(self.evaluator).value for line in lines)

    def _as_played(self, played: tuple[Step, ...]) -> Line:
        """What follows a draw is a part of its own, so here it is played well."""
        *before, last = played
        line = Line(self.position.copy()).play(*before)
        position = line.position
        if last == END:
            position.pending, position.task = (), None
            return line
        if last == SMALLPOX:
            line.steps += (last,)
            position.go_on("buy")
        else:
            if last == step("draw", "deck"):
                self.planner.script_median_card(position)
            line.play(last)
        return max(self._finished(line), key=lambda end: end.evaluated(self.evaluator).value)

    def _finished(self, line: Line) -> list[Line]:
        """A draw by an ability may come before the marker."""
        ends = self.planner.finish(line, LEVEL.breadth)
        if ends[0].position.placed or len(ends[0].position.mover.markers) == 3:
            return ends
        return self.planner.turns(ends[0], LEVEL.breadth, swaps=True)

    def _alternatives(self, played: tuple[Step, ...]) -> list[Line]:
        """When to take the turn order action is a matter of taste, which the model cannot judge."""
        line = Line(self.position.copy())
        if self.position.placed or (ORDER not in played and len(line.position.mover.markers) < 3):
            return self._finished(line)[: LEVEL.candidates]
        return [self.planner.finish(line, 1)[0].play(ORDER)]

    def _year_worth(self, line: Line) -> float:
        """The mover's total at the end of the year, less what the turn leaves the rivals."""
        position, line = line.position, line.branch()
        rivals = [other for other in position.seats if other is not position.mover]
        line.extra = -mean(self.evaluator.worth(position, rival) for rival in rivals)
        line.extra -= FITTED.smallpox * (SMALLPOX in line.steps)
        end = self._rest_of_year(line.evaluated(self.evaluator), LEVEL.beam)
        assert end
        return end.value
