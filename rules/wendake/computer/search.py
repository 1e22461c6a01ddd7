"""Choosing a turn. Each level tries its best turns against the play that could follow them."""

from collections.abc import Sequence
from time import process_time
from typing import NamedTuple

from rules.chance import Chance
from rules.game import LEVELS, Budget
from rules.steps import Step
from rules.wendake import setup, turns
from rules.wendake.computer.judge import Judge
from rules.wendake.computer.lines import Line, ranked
from rules.wendake.computer.tactics import Tactics
from rules.wendake.computer.weights import WEIGHTS, Weights
from rules.wendake.notation import DONE, END, SKIP, step
from rules.wendake.position import Position
from rules.wendake.sampling import sample
from rules.wendake.view import WendakeView


class Style(NamedTuple):
    years: int  # how many it looks through, this one included; 0 for this turn alone
    breadth: int  # ways to play one tile
    candidates: int  # turns that are looked into
    beam: int  # lines kept at each later turn
    samples: int  # of the shuffles to come
    nodes: int
    seconds: float
    weights: Weights = WEIGHTS


STYLES = {
    # Like a newcomer, `easy` does not think of where its line leads.
    "easy": Style(0, 1, 1, 1, 1, 1, 0.1, WEIGHTS._replace(open_cell=0.0, last_cell=0.0, off_line=0.0)),
    "normal": Style(1, 1, 5, 1, 1, 600, 0.1),
    "hard": Style(2, 3, 8, 3, 12, 12_000, 1.2),
}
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
        self.last_year = min(position.year + style.years - 1, position.pack.figures.years)

    def turn(self) -> tuple[Step, ...]:
        position, tactics, style = self.position, self.tactics, self.style
        line = Line(position.copy())
        if position.phase == "tribes":
            return (max(setup.tribe_steps(position), key=self._tribe_worth),)
        if position.phase == "restore":
            self.last_year = min(self.last_year + 1, position.pack.figures.years)
            rows = tactics.rows(line)
            return (self._pick(rows) if style.years > 1 else rows[0]).steps
        if position.placed:
            ends = [end.judged(self.judge) for end in tactics.finish(line, style.breadth)]
            return (*self._pick(ranked(ends)).steps, END)
        line = tactics.finish(line, 1)[0]
        if _until_revealing(position, line.steps):
            return line.steps
        if len(position.mover.markers) == 3:
            return (*line.steps, ORDER, END)
        chosen = self._pick(tactics.turns(line, style.breadth, swaps=style.years > 0))
        racing = any(planned.verb in _RACES for planned in chosen.steps[len(line.steps) :])
        if position.to_move not in position.next_order and not racing:
            return (*line.steps, ORDER, END)
        return (*chosen.steps, END)

    def _tribe_worth(self, pick: Step) -> float:
        position = self.position.copy()
        player = position.mover
        turns.perform(position, pick)
        return self.judge.worth(position, player)

    def _spent(self) -> bool:
        return self.judge.nodes >= self.nodes or process_time() > self.deadline

    def _pick(self, lines: list[Line]) -> Line:
        """Try the best lines on one sample after another, dropping the worst as it goes."""
        style = self.style
        lines = lines[: style.candidates]
        totals = dict.fromkeys(range(len(lines)), 0.0)
        # Within one year no tile is shuffled, so one sample tells all.
        for round_ in range(style.samples if self.last_year > self.position.year else 1):
            if len(totals) == 1:
                break
            found: dict[int, float] = {}
            for index in totals:
                if (value := self._follow(lines[index], round_)) is None:
                    break
                found[index] = totals[index] + value
            if len(found) < len(totals):
                # A round that was cut short counts only if it is all there is.
                totals = found if found and not round_ else totals
                break
            kept = sorted(found, key=found.__getitem__, reverse=True)[: max(2, len(found) * 3 // 4)]
            totals = {index: found[index] for index in kept}
        return lines[max(totals, key=totals.__getitem__)]

    def _follow(self, line: Line, round_: int) -> float | None:
        """The worth of the best play that a beam finds after a line, or None if the budget runs out."""
        start = line.fork()
        start.position.chance = Chance(self.seed + round_)
        start.value = line.value
        beam = [start]
        while beam[0].position.year < self.last_year or len(beam[0].position.mover.markers) < 3:
            later: list[Line] = []
            for before in beam:
                if self._spent():
                    return None
                later += self.tactics.turns(self.tactics.next_turn(before), 1, swaps=self.style.years > 1)
            beam = _distinct(ranked(later), self.style.beam)
        return beam[0].value


def _distinct(lines: list[Line], count: int) -> list[Line]:
    """The first lines that differ in worth. Those that do not are the same turns in another order."""
    return list({round(line.value, 6): line for line in reversed(lines)}.values())[::-1][:count]
