"""Choosing a turn. Each level tries its best turns against the play that could follow them."""

from collections.abc import Sequence
from math import sqrt

from rules.chance import Chance
from rules.game import Budget
from rules.kit.search import Allowance, find_level
from rules.kit.steps import step
from rules.kit.trial import needs_confirm
from rules.steps import Step
from rules.wendake import actions
from rules.wendake.actions import tribes
from rules.wendake.computer.evaluation import Evaluator
from rules.wendake.computer.levels import LEVELS, Level
from rules.wendake.computer.lines import Line, ranked
from rules.wendake.computer.turns import TurnPlanner
from rules.wendake.notation import DONE, END, SKIP
from rules.wendake.position import Position
from rules.wendake.sampling import sample
from rules.wendake.state import State
from rules.wendake.view import View

# Plans for the year that are tried on samples of the next: how many, and how far behind the best in VP.
FINALISTS = 5
MARGIN = 2.5
# The evaluation's own opinion of a plan counts as this many samples.
PRIOR = 1.5
# What is left to settle after a card or a turtle gets this share of the budget, so a turn keeps to its limit.
LATER_SHARE = 1 / 8
# A turn with one of these is a race for a space, a tile or an area: the turn order action can wait.
_RACES = ("show", "buy", "move", "act")
ORDER = step("order")


def plan(view: View, level_name: str, seed: int, budget: Budget | None) -> Sequence[Step]:
    """Return the mover's steps, as far as the first that reveals something or ends the turn."""
    level = find_level(LEVELS, level_name)
    if view.over or view.seat != view.to_move:
        raise ValueError("only the view of the seat that is to move can be planned from")
    position = sample(view, seed)
    share = LATER_SHARE if position.placed else 1
    allowance = Allowance.start(level.budget, budget, node_share=share, time_share=share)
    return planned_steps(position, Search(position, level, seed, allowance).turn())


def planned_steps(position: Position, turn: Sequence[Step]) -> list[Step]:
    wanted = list(turn)
    # `end` gives up whatever is left, so these need not be said.
    while wanted[-2:] in ([SKIP, END], [DONE, END]):
        del wanted[-2]
    return _until_revealing(position, wanted)


def _until_revealing(position: Position, steps: Sequence[Step]) -> list[Step]:
    state = State(position.copy())
    for count, planned in enumerate(steps, 1):
        if needs_confirm(state, planned):
            return list(steps[:count])
        state.apply(planned)
    return []


class Search:
    def __init__(self, position: Position, level: Level, seed: int, allowance: Allowance) -> None:
        self.position = position
        self.level = level
        self.seed = seed
        self.allowance = allowance
        self.evaluator = Evaluator(position, level.weights, allowance)
        self.planner = TurnPlanner(self.evaluator)

    def turn(self) -> tuple[Step, ...]:
        position, planner, level = self.position, self.planner, self.level
        line = Line(position.copy())
        if position.phase == "tribes":
            return (max(tribes.tribe_steps(position), key=self._tribe_worth),)
        if position.phase == "restore":
            return self._compare_on_samples(planner.rows(line)).steps
        if position.placed:
            ends = ranked([end.evaluated(self.evaluator) for end in planner.finish(line, level.breadth)])
            return (*self._pick(ends), END)
        line = planner.finish(line, 1)[0]
        if _until_revealing(position, line.steps):
            return line.steps
        if len(position.mover.markers) == 3:
            return (*line.steps, ORDER, END)
        lines = planner.turns(line, level.breadth, swaps=level.swaps)
        racing = any(planned.verb in _RACES for planned in lines[0].steps[len(line.steps) :])
        if position.to_move not in position.next_order and not racing:
            return (*line.steps, ORDER, END)
        return (*self._pick(lines), END)

    def _tribe_worth(self, pick: Step) -> float:
        position = self.position.copy()
        player = position.mover
        actions.perform(position, pick)
        return self.evaluator.worth(position, player)

    def _pick(self, lines: list[Line]) -> tuple[Step, ...]:
        """Follow the best turns to the end of the year, and return the one that leads furthest."""
        lines = lines[: self.level.candidates]
        if len(lines) == 1:
            return lines[0].steps
        plans = []
        for line in lines:
            if (end := self._rest_of_year(line.branch(), self.level.beam)) is None:
                break
            plans.append(Line(end.position, line.steps, end.extra, end.value))
        return self._compare_on_samples(ranked(plans)).steps if plans else lines[0].steps

    def _rest_of_year(self, line: Line, width: int) -> Line | None:
        """The best end to the year that a beam finds, or None if the budget runs out."""
        beam = [line]
        while len(beam[0].position.mover.markers) < 3:
            later: list[Line] = []
            for before in beam:
                if self.allowance.spent:
                    return None
                later += self.planner.turns(self.planner.next_turn(before), 1, swaps=width > 2)
            beam = _distinct(ranked(later), width)
        return beam[0]

    def _compare_on_samples(self, plans: list[Line]) -> Line:
        """Play the next year out after the best plans, on one sample after another, until one stands out."""
        plans = [plan for plan in _distinct(plans, FINALISTS) if plan.value > plans[0].value - MARGIN]
        totals = {index: plan.value * PRIOR for index, plan in enumerate(plans)}
        samples = self.level.samples if self.position.year < self.position.pack.figures.years else 0
        for count in range(1, samples + 1):
            if len(totals) == 1:
                break
            found = {index: self._next_year(plans[index], self.seed + count) for index in totals}
            if not all(found.values()):
                break
            totals = {index: totals[index] + end.value for index, end in found.items() if end}
            needed = max(totals.values()) - MARGIN * sqrt(count + PRIOR)
            totals = {index: total for index, total in totals.items() if total > needed}
        return plans[max(totals, key=totals.__getitem__)]

    def _next_year(self, plan: Line, seed: int) -> Line | None:
        if self.position.phase == "restore":
            line, choice = Line(self.position.copy()), plan.steps[0]
        else:
            line = plan.branch()
            choice = self.planner.end_year(line)
        line.position.chance = Chance(seed)
        return self._rest_of_year(self.planner.restored(line, choice), 2)


def _distinct(lines: list[Line], count: int) -> list[Line]:
    """The first of ranked lines that differ in worth. Those that do not are one plan in another order."""
    firsts: dict[float, Line] = {}
    for line in lines:
        firsts.setdefault(round(line.value, 6), line)
    return list(firsts.values())[:count]
