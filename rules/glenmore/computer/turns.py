"""Whole turns: each tile and cell worth trying, with the rest played by rule of thumb."""

from typing import NamedTuple

from rules.glenmore.computer import activations, moves, trades
from rules.glenmore.computer.evaluation import Evaluator
from rules.glenmore.computer.forecast import Forecast
from rules.glenmore.computer.lines import Line
from rules.glenmore.legal import legal_tiles
from rules.glenmore.position import Position
from rules.kit.search import Allowance

# What a movement point is taken to be worth, until it is spent.
_POINT = 0.6


class Breadth(NamedTuple):
    """How many of the nearest `tiles` to try, on how many `cells` each, and how many turns to `finish`."""

    tiles: int
    cells: int
    finish: int


def best_turns(
    position: Position, evaluator: Evaluator, breadth: Breadth, allowance: Allowance
) -> list[Line]:
    """At least one way to finish the turn, short of its `end`, best first. `position` is left alone."""
    start = Line(position, evaluator, Forecast(position, position.to_move))
    lines: list[Line] = []
    for opening in _openings(start, breadth):
        for line in _placements(opening, breadth):
            line.update_forecast()
            activations.activate(line)
            trades.sell_surplus(line)
            line.update_forecast()
            line.evaluate()
            lines.append(line)
            allowance.nodes -= 1
        if allowance.spent:
            break
    lines.sort(key=lambda line: -line.value - _POINT * min(line.position.current.points, 3))
    del lines[breadth.finish :]
    for line in lines:
        if line.position.current.points:
            moves.spend_points(line)
            line.evaluate()
            allowance.nodes -= 1
    return sorted(lines, key=lambda line: -line.value)


def _openings(start: Line, breadth: Breadth) -> list[Line]:
    """A line for each tile worth trying."""
    position = start.position
    if position.current.phase != "take":
        return [start.branch()]
    legal = legal_tiles(position, start.player)
    lines = []
    for tile in (legal or position.tiles_on_track())[: breadth.tiles]:
        lines.append(start.branch())
        lines[-1].play("take" if legal else "discard", tile.id)
    return lines


def _placements(opening: Line, breadth: Breadth) -> list[Line]:
    """Pay for the opening's tile, and return a line for each of its most fruitful cells."""
    turn = opening.position.current
    if turn.cell or turn.phase == "discarded":
        return [opening]
    trades.pay(opening)
    cells = sorted(opening.player.sites()[turn.taken.shape], key=opening.forecast.site_yield, reverse=True)
    del cells[breadth.cells :]
    lines = [opening, *(opening.branch() for _ in cells[1:])]
    for line, cell in zip(lines, cells, strict=True):
        line.play("place", cell)
    return lines
