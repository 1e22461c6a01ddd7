"""Markers and the grid: lines (WK-3.2 to WK-3.5), the swap token (WK-3.8), Sacred Fire (WK-13)."""

from functools import cache
from itertools import combinations

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words
from rules.steps import Event, Step
from rules.wendake.pack.components import RITUAL, Action
from rules.wendake.position import Player, Position

CELLS = tuple(range(1, 10))
LINES = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7))

Cells = tuple[int, ...]


@cache
def open_lines(markers: Cells, fire: int | None) -> tuple[Cells, ...]:
    """The lines that the year's grid markers can still fill (WK-3.4, WK-13.3)."""
    return tuple(line for line in LINES if fire not in line and all(cell in line for cell in markers))


@cache
def open_cells(markers: Cells, fire: int | None) -> Cells:
    """Where the next grid marker may go."""
    lines = open_lines(markers, fire)
    return tuple(cell for cell in CELLS if cell not in markers and any(cell in line for line in lines))


@cache
def fire_targets(markers: Cells) -> Cells:
    """WK-13.2: the cells without a marker that leave a line to fill."""
    return tuple(cell for cell in CELLS if cell not in markers and open_lines(markers, cell))


def visible_actions(position: Position, player: Player, cell: int) -> tuple[Action, ...]:
    tile = player.grid[cell - 1]
    return (RITUAL,) if tile in player.flipped else position.pack.tiles[tile].actions


@cache
def marker_steps(markers: Cells, fire: int | None, order_taken: bool) -> tuple[Step, ...]:
    marks = tuple(step("mark", cell) for cell in open_cells(markers, fire))
    return marks if order_taken else (*marks, step("order"))


@cache
def swap_steps(markers: Cells, fire: int | None) -> tuple[Step, ...]:
    free = [cell for cell in CELLS if cell not in markers and cell != fire]
    return tuple(step("swap", *cells) for cells in combinations(free, 2))


def fire_steps(position: Position, player: Player) -> list[Step]:
    if player.fire is not None:  # WK-13.5
        return []
    return [step("fire", cell) for cell in fire_targets(player.markers)]


def mark(position: Position, player: Player, words: Words) -> Events:
    cell = int(words[0])
    player.markers += (cell,)
    position.placed = "grid"
    return [_open_tile("mark", position, player, cell)]


def fire(position: Position, player: Player, words: Words) -> Events:
    player.fire = int(words[0])
    return [_open_tile("fire", position, player, player.fire)]


def _open_tile(kind: str, position: Position, player: Player, cell: int) -> Event:
    actions = visible_actions(position, player, cell)
    position.pending = actions + position.pending
    tile = player.grid[cell - 1]
    listed = [str(action) for action in actions]
    return event(kind, player.seat, cell=cell, tile=tile, ritual=tile in player.flipped, actions=listed)


def order(position: Position, player: Player, words: Words) -> Events:
    position.next_order += (player.seat,)
    position.placed = "order"
    return [event("order", player.seat, place=len(position.next_order))]


def swap(position: Position, player: Player, words: Words) -> Events:
    one, other = int(words[0]), int(words[1])
    grid = list(player.grid)
    tiles = [grid[one - 1], grid[other - 1]]
    grid[other - 1], grid[one - 1] = tiles
    player.grid = tuple(grid)
    player.swap_token = False
    return [event("swap", player.seat, cells=[one, other], tiles=tiles)]
