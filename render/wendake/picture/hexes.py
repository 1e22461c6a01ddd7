"""The land itself: where each hex lies, and its ground, which never changes during a game."""

import math
from typing import NamedTuple

from PIL.Image import Image

from render.kit import Box, Canvas, sprite
from render.kit.canvas import Point
from render.kit.theme import DEEP, GRASS, LEAF, MEADOW, PINE, SAND, SEATS, SKY, WATER, Colour
from render.wendake.picture.icons import ART
from rules.wendake import Lake, Map, Pack, Territory

# In hex widths. The hexes are a little blunt, which leaves more room for pieces.
SIDE, TIP = 0.66, 0.23
PITCH = SIDE + TIP
# What lies on a hex is measured in 192ths of its width.
UNITS = 192
BORDER = 6
TREE_SPACING = 58


class Hex(NamedTuple):
    x: float
    y: float
    width: int

    def scaled(self, length: float) -> int:
        return max(1, round(length * self.width / UNITS))

    def box(self, dx: float, dy: float, w: float, h: float) -> Box:
        """A box centred at an offset from the hex's centre, all in UNITS."""
        unit = self.width / UNITS
        return Box.around(self.x + dx * unit, self.y + dy * unit, self.scaled(w), self.scaled(h))

    def corners(self, inset: float = 0) -> list[Point]:
        w = self.width * (1 - 2 * inset / UNITS)
        side, tip = w * SIDE / 2, w * (SIDE / 2 + TIP)
        offsets = ((0, -tip), (w / 2, -side), (w / 2, side), (0, tip), (-w / 2, side), (-w / 2, -side))
        return [(self.x + dx, self.y + dy) for dx, dy in offsets]


def _centres(board: Map) -> dict[Territory | Lake, Point]:
    places: list[Territory | Lake] = [*board.territories.values(), *board.lakes.values()]
    return {place: (place.q + place.r / 2, place.r * PITCH) for place in places}


def extent(board: Map) -> tuple[float, float]:
    """The map's width and height, in hex widths."""
    xs, ys = zip(*_centres(board).values(), strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + SIDE + 2 * TIP


def lay_out(board: Map, box: Box) -> dict[str, Hex]:
    """The largest hexes that fit the box, by id."""
    across, down = extent(board)
    width = int(min((box.w - 2 * BORDER) / across, (box.h - 2 * BORDER) / down))
    centres = _centres(board)
    mid_x, mid_y = ((min(axis) + max(axis)) / 2 for axis in zip(*centres.values(), strict=True))
    return {
        place.id: Hex(box.cx + round((x - mid_x) * width), box.cy + round((y - mid_y) * width), width)
        for place, (x, y) in centres.items()
    }


@sprite
def terrain(pack: Pack, players: int, width: int, height: int) -> Image:
    board, canvas = pack.maps[players], Canvas(width, height)
    hexes = lay_out(board, canvas.box)
    canvas.panel(canvas.box, PINE)
    _forest(canvas, list(hexes.values()))
    for land in board.wild:
        _ground(canvas, hexes[land], GRASS, MEADOW)
    for seat, village in enumerate(board.villages):
        draw_village(canvas, hexes[village.id], seat)
    for lake in board.lakes:
        place = hexes[lake]
        _ground(canvas, place, DEEP, WATER)
        for dx, dy in ((-6, -70), (8, 70)):
            waves = place.box(dx, dy, 44, 44)
            canvas.put(ART("waves", waves.w, SKY), waves.cx, waves.cy)
    return canvas.image


def draw_village(canvas: Canvas, place: Hex, seat: int) -> None:
    _ground(canvas, place, SEATS[seat].colour, SAND)


def _ground(canvas: Canvas, place: Hex, rim: Colour, colour: Colour) -> None:
    canvas.polygon(place.corners(2), rim)
    canvas.polygon(place.corners(9), colour)


def _forest(canvas: Canvas, hexes: list[Hex]) -> None:
    """Trees wherever there is no hex, scattered in the same way each time."""
    for row, y in enumerate(range(34, canvas.box.h - 30, TREE_SPACING)):
        for column, left in enumerate(range(34 + row % 2 * 26, canvas.box.w - 34, TREE_SPACING)):
            wobble = (row * 7 + column * 13) % 5
            x = left + 4 * wobble - 8
            if wobble and all(math.dist((x, y), place[:2]) > place.width * 0.54 + 22 for place in hexes):
                canvas.put(ART("tree", 34 + 4 * wobble, LEAF), x, y)
