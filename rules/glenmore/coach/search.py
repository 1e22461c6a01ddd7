"""Choosing a turn by the value model: many whole turns are ranked, and the best are played on from."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple

from rules.chance import Chance
from rules.glenmore import scoring
from rules.glenmore.actions import perform
from rules.glenmore.coach.features import rows
from rules.glenmore.computer.evaluation import Evaluator
from rules.glenmore.computer.lines import Line
from rules.glenmore.computer.turns import Breadth, best_turns
from rules.glenmore.computer.weights import FITTED
from rules.glenmore.notation import END
from rules.glenmore.position import Position
from rules.kit.search import Allowance
from rules.kit.value import Model, edge
from rules.steps import Step


def _style(**changes: float) -> Evaluator:
    return Evaluator({name: weight + changes.get(name, 0) for name, weight in FITTED.items()})


USUAL = _style()
# Trades, sales and moves are settled by rule of thumb. Other tastes settle them in other ways.
STYLES = (
    _style(members=-1.5, second_member=-1.0, whisky_lead=0.6),
    _style(members=2.0, whisky_lead=-0.5),
    _style(cubes=1.0, first_cube=0.5, blank_yield=0.4),
    _style(cubes=-0.6, first_coins=1.0, way_yield=0.3, way_sites=1.0),
)
WIDE = Breadth(tiles=12, cells=8, finish=24)
NARROW = Breadth(tiles=10, cells=3, finish=6)
QUICK = Breadth(tiles=8, cells=1, finish=3)
FINALISTS, ON_ONE_TILE = 8, 3
# A turn that looks so many VP worse than the best is not worth the time.
HOPELESS = 4.0
MOST_SAMPLES = 60
# The model's own opinion of a turn counts as this many samples.
PRIOR = 2.0
# The usual spread, in VP, of the gap between two turns from one sample to the next.
NOISE = 2.5


class Turn(NamedTuple):
    """A whole turn short of its `end`, the position that it leaves, and the mover's edge there."""

    steps: tuple[Step, ...]
    position: Position
    edge: float


class Search:
    """One seat's search from one position. A node is a placement played out, or a position given a value."""

    def __init__(self, position: Position, model: Model, allowance: Allowance) -> None:
        self.position = position
        self.model = model
        self.allowance = allowance
        self.seat = position.to_move
        self.sharpness = model.sharpness(rows(position))

    def ranked(self, breadth: Breadth, styles: Sequence[Evaluator]) -> list[Turn]:
        """The turns that these tastes would play, the best first."""
        lines: dict[object, Line] = {}
        for evaluator in (USUAL, *styles):
            # Every tile is looked at once, whatever the budget.
            allowance = Allowance(inf, inf) if evaluator is USUAL else self.allowance
            for line in best_turns(self.position, evaluator, breadth, allowance):
                lines.setdefault(tuple(sorted(line.steps)), line)
            if self.allowance.spent:
                break
        turns = [self.judged(line.steps, line.position) for line in lines.values()]
        return sorted(turns, key=lambda turn: -turn.edge)

    def judged(self, steps: tuple[Step, ...], position: Position) -> Turn:
        return Turn(steps, position, self._edge(position, self.seat))

    def finalists(self) -> list[Turn]:
        turns = self.ranked(WIDE, STYLES)
        kept: list[Turn] = []
        for turn in turns:
            alike = [other for other in kept if other.position.current.tile is turn.position.current.tile]
            is_new = all(abs(other.edge - turn.edge) > 0.01 for other in alike)
            if is_new and len(alike) < ON_ONE_TILE and turn.edge > turns[0].edge - HOPELESS:
                kept.append(turn)
        return kept[:FINALISTS]

    def best(self, turns: Sequence[Turn], seed: int) -> Turn:
        """Every turn meets the same samples, and those that fall behind drop out."""
        random = Random(seed)
        totals = {index: turn.edge * PRIOR for index, turn in enumerate(turns)}
        for samples in range(1, MOST_SAMPLES):
            if len(totals) == 1 or self.allowance.spent:
                break
            future = random.getrandbits(64)
            edges = {index: self.play_on(turns[index], future) for index in totals}
            if self.allowance.spent:
                break
            totals = {index: total + edges[index] for index, total in totals.items()}
            cut = max(totals.values()) - NOISE * (samples + PRIOR) ** 0.5
            totals = {index: total for index, total in totals.items() if total >= cut}
        return turns[max(totals, key=totals.__getitem__)]

    def play_on(self, turn: Turn, future: int) -> float:
        """The seat's edge after its next turn, with everyone's turns until then chosen quickly."""
        position = turn.position.copy(Chance(future))
        perform(position, END)
        while not position.over and not self.allowance.spent:
            mover = position.to_move
            lines = best_turns(position, USUAL, QUICK, self.allowance)
            if mover == self.seat:
                return max(self._edge(line.position, mover) for line in lines)
            position = lines[0].position
            perform(position, END)
        return self._edge(position, self.seat)

    def _edge(self, position: Position, seat: int) -> float:
        self.allowance.nodes -= 1
        totals = scoring.scores(position) if position.over else self.model.totals(rows(position))
        return edge(totals, seat, self.sharpness)
