"""Finds the best whole turns in a position."""

from dataclasses import dataclass
from time import process_time
from typing import NamedTuple

from rules.glenmore.computer.evaluation import Judge
from rules.glenmore.computer.forecast import Outlook
from rules.glenmore.computer.lines import Line
from rules.glenmore.legal import legal_tiles
from rules.glenmore.pack.components import Tile
from rules.glenmore.state import State

# What a movement point is taken to be worth, until it is spent.
_POINT = 0.6


class Breadth(NamedTuple):
    """How many of the nearest `tiles` to try, on how many `cells` each, and how many turns to `finish`."""

    tiles: int
    cells: int
    finish: int


@dataclass
class Effort:
    """What a search may still spend. A node is one placement played out, or one turn's movement."""

    nodes: int
    deadline: float

    @property
    def spent(self) -> bool:
        return self.nodes <= 0 or process_time() >= self.deadline


def best_turns(state: State, judge: Judge, breadth: Breadth, effort: Effort) -> list[Line]:
    """Return at least one way to finish the turn, short of its `end`, best first. `state` is left alone."""
    start = Line(state, judge, Outlook(state, state.to_move))
    lines: list[Line] = []
    for opening in _openings(start, breadth):
        for line in _placements(opening, breadth):
            line.look()
            line.activate()
            line.sell_surplus()
            line.look()
            line.appraise()
            lines.append(line)
            effort.nodes -= 1
        if effort.spent:
            break
    lines.sort(key=lambda line: -line.value - _POINT * min(line.state.current.points, 3))
    del lines[breadth.finish :]
    for line in lines:
        if line.state.current.points:
            line.move()
            line.appraise()
            effort.nodes -= 1
    return sorted(lines, key=lambda line: -line.value)


def _openings(start: Line, breadth: Breadth) -> list[Line]:
    """A line for each tile worth trying."""
    state = start.state
    if state.current.phase != "take":
        return [start.branch()]
    legal = legal_tiles(state, start.player)
    lines = []
    for tile in (legal or [entry for entry in state.track if isinstance(entry, Tile)])[: breadth.tiles]:
        lines.append(start.branch())
        lines[-1].play("take" if legal else "discard", tile.id)
    return lines


def _placements(opening: Line, breadth: Breadth) -> list[Line]:
    """Pay for the opening's tile, and return a line for each of its most fruitful cells."""
    turn = opening.state.current
    if turn.cell or turn.phase == "discarded":
        return [opening]
    opening.pay()
    cells = sorted(opening.player.sites()[turn.taken.shape], key=opening.outlook.site_yield, reverse=True)
    del cells[breadth.cells :]
    lines = [opening, *(opening.branch() for _ in cells[1:])]
    for line, cell in zip(lines, cells, strict=True):
        line.play("place", cell)
    return lines
