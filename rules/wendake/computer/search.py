"""Choosing a turn. Each level tries its best turns against the play that could follow them."""

from collections.abc import Sequence
from math import sqrt
from time import process_time
from typing import NamedTuple

from rules.chance import Chance
from rules.game import LEVELS, Budget
from rules.steps import Step
from rules.wendake import setup, turns
from rules.wendake.computer.evaluation import Judge
from rules.wendake.computer.lines import Line, ranked
from rules.wendake.computer.turns import Tactics
from rules.wendake.computer.weights import FITTED, WEIGHTS, Weights
from rules.wendake.notation import DONE, END, SKIP, step
from rules.wendake.position import Position
from rules.wendake.sampling import sample
from rules.wendake.view import WendakeView


class Style(NamedTuple):
    breadth: int  # ways to play one tile
    candidates: int  # turns that are followed to the end of the year
    beam: int  # lines kept at each later turn of the year
    samples: int  # of the next year, to be played out
    swaps: bool  # whether it thinks of the swap token
    nodes: int
    seconds: float
    weights: Weights = WEIGHTS


STYLES = {
    # Like a newcomer, `easy` takes the best turn for now, and does not think of where its line leads.
    "easy": Style(1, 1, 1, 0, False, 1, 0.1, WEIGHTS._replace(open_cell=0.0, last_cell=0.0, off_line=0.0)),
    "normal": Style(1, 5, 1, 0, True, 600, 0.1),
    "hard": Style(3, 14, 4, 24, True, 9000, 1.2, FITTED),
}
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


def plan(view: WendakeView, level: str, seed: int, budget: Budget | None) -> Sequence[Step]:
    if level not in LEVELS:
        raise ValueError(f"unknown level '{level}': choose from {', '.join(LEVELS)}")
    if view.over or view.seat != view.to_move:
        raise ValueError("only the view of the seat that is to move can be planned from")
    style = STYLES[level]
    if budget:
        style = style._replace(
            **{name: limit for name, limit in budget._asdict().items() if limit is not None}
        )
    return choose(sample(view, seed), style, seed)


def choose(position: Position, style: Style, seed: int) -> list[Step]:
    """Return the mover's steps, as far as the first that reveals something or ends the turn."""
    wanted = list(_Search(position, style, seed).turn())
    while wanted[-2:] in ([SKIP, END], [DONE, END]):
        del wanted[-2]
    return _until_revealing(position, wanted)


def _until_revealing(position: Position, steps: Sequence[Step]) -> list[Step]:
    position = position.copy()
    for count, planned in enumerate(steps, 1):
        if planned.verb in turns.TURN_ENDERS or turns.reveals(position, planned):
            return list(steps[:count])
        turns.perform(position, planned)
    return []


class _Search:
    def __init__(self, position: Position, style: Style, seed: int) -> None:
        self.position, self.style, self.seed = position, style, seed
        self.judge = Judge(position, style.weights)
        self.tactics = Tactics(self.judge)
        share = LATER_SHARE if position.placed else 1
        self.nodes = style.nodes * share
        self.deadline = process_time() + style.seconds * share

    def turn(self) -> tuple[Step, ...]:
        position, tactics, style = self.position, self.tactics, self.style
        line = Line(position.copy())
        if position.phase == "tribes":
            return (max(setup.tribe_steps(position), key=self._tribe_worth),)
        if position.phase == "restore":
            return self._trial(tactics.rows(line)).steps
        if position.placed:
            ends = ranked([end.judged(self.judge) for end in tactics.finish(line, style.breadth)])
            return (*self._pick(ends), END)
        line = tactics.finish(line, 1)[0]
        if _until_revealing(position, line.steps):
            return line.steps
        if len(position.mover.markers) == 3:
            return (*line.steps, ORDER, END)
        lines = tactics.turns(line, style.breadth, swaps=style.swaps)
        racing = any(planned.verb in _RACES for planned in lines[0].steps[len(line.steps) :])
        if position.to_move not in position.next_order and not racing:
            return (*line.steps, ORDER, END)
        return (*self._pick(lines), END)

    def _tribe_worth(self, pick: Step) -> float:
        position = self.position.copy()
        player = position.mover
        turns.perform(position, pick)
        return self.judge.worth(position, player)

    def _pick(self, lines: list[Line]) -> tuple[Step, ...]:
        """Follow the best turns to the end of the year, and return the one that leads furthest."""
        lines = lines[: self.style.candidates]
        plans = []
        for line in lines if len(lines) > 1 else ():
            if (end := self._rest_of_year(line.fork(), self.style.beam)) is None:
                break
            plans.append(Line(end.position, line.steps, end.extra, end.value))
        return self._trial(ranked(plans)).steps if plans else lines[0].steps

    def _rest_of_year(self, line: Line, width: int) -> Line | None:
        """The best end to the year that a beam finds, or None if the budget runs out."""
        beam = [line]
        while len(beam[0].position.mover.markers) < 3:
            later: list[Line] = []
            for before in beam:
                if self.judge.nodes >= self.nodes or process_time() > self.deadline:
                    return None
                later += self.tactics.turns(self.tactics.next_turn(before), 1, swaps=width > 2)
            beam = _distinct(ranked(later), width)
        return beam[0]

    def _trial(self, plans: list[Line]) -> Line:
        """Play the next year out after the best plans, on one sample after another, until one stands out."""
        plans = [plan for plan in _distinct(plans, FINALISTS) if plan.value > plans[0].value - MARGIN]
        totals = {index: plan.value * PRIOR for index, plan in enumerate(plans)}
        samples = self.style.samples if self.position.year < self.position.pack.figures.years else 0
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
            line = plan.fork()
            choice = self.tactics.end_year(line)
        line.position.chance = Chance(seed)
        return self._rest_of_year(self.tactics.restored(line, choice), 2)


def _distinct(lines: list[Line], count: int) -> list[Line]:
    """The first of ranked lines that differ in worth. Those that do not are one plan in another order."""
    firsts: dict[float, Line] = {}
    for line in lines:
        firsts.setdefault(round(line.value, 6), line)
    return list(firsts.values())[:count]
