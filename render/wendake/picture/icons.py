"""Wendake's icons and pieces, and formulas: short rows of icons and figures, such as a price."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from render.kit import SHAPES, Art, Box, Canvas, badge, formula_of, points_icon, seat_symbol, sprite
from render.kit.lettering import Align
from render.kit.theme import INK, PEBBLE, SEATS, WHITE, Colour, text_on
from rules.wendake import Action

ART = Art(Path(__file__).parent / "art")
# Where a piece carries its seat's shape and how wide, in hundredths of its size.
CHESTS = {
    "woman": (50, 62, 30),
    "hunter": (40, 54, 28),
    "warrior": (50, 54, 30),
    "scout": (46, 66, 24),
    "boat": (50, 56, 22),
}


class Icon(NamedTuple):
    """A drawing, a track, `arrow`, `space`, `seat`, or `points` with a `figure`. A piece has a `seat`."""

    name: str
    figure: str = ""
    seat: int | None = None


Formula = tuple[Icon | str, ...]
ARROW, SPACE = Icon("arrow"), Icon("space")


def points(amount: int | str) -> Icon:
    return Icon("points", str(amount))


def action_icon(action: Action) -> Icon:
    return Icon("fishing" if action.name == "fish" else action.name, str(action.steps or ""))


def amounts(things: Mapping[str, int], sign: str = "") -> Formula:
    """Goods or track points, each after its number."""
    return tuple(item for name, n in things.items() for item in (SPACE, f"{sign}{n}", Icon(name)))[1:]


@sprite
def icon(item: Icon, size: int) -> Image:
    name, figure, seat = item
    if name in CHESTS:
        return piece(name, seat, size)
    if seat is not None:
        return seat_symbol(seat, size)
    if name == "space":
        return Canvas(size // 6 + 1, 1, None).image
    if name == "arrow":
        return SHAPES("play", size // 2, WHITE, INK)
    if name == "points":
        return points_icon(figure, size)
    # Trade is what scores Economy.
    drawing = ART("trade" if name == "economy" else name, size)
    if not figure:
        return drawing
    canvas = Canvas(size, size, None)
    canvas.put(drawing, size / 2, size / 2)
    side = max(size * 11 // 20, min(size * 2 // 3, 26))
    corner = Box(size - side, size - side, side, side)
    canvas.panel(corner, INK, side)
    canvas.panel(corner.inset(max(1, side // 14)), WHITE, side)
    canvas.text(figure, corner, side * 9 // 10)
    return canvas.image


@sprite
def piece(kind: str, seat: int | None, size: int) -> Image:
    """A native or a canoe in a seat's colour, with the seat's shape on it."""
    if seat is None:
        return ART(kind, size, PEBBLE, INK)
    colour, shape = SEATS[seat]
    canvas = Canvas(size, size, None)
    canvas.put(ART(kind, size, colour, INK), size / 2, size / 2)
    x, y, width = CHESTS[kind]
    canvas.put(SHAPES(shape, size * width // 100, text_on(colour)), size * x / 100, size * y / 100)
    return canvas.image


formula = partial(formula_of, icon)


def pin(canvas: Canvas, box: Box, label: str | None, align: Align = "right") -> None:
    """Pin the label of a choice, if there is one, in a box that is kept free for it."""
    if label:
        _put_aligned(canvas, badge(label, box.h, box.w), box, align)


def put_formula(
    canvas: Canvas, items: Formula, box: Box, colour: Colour = INK, align: Align = "centre"
) -> Box:
    """Draw a formula as large as its box allows, and return where it lies."""
    return _put_aligned(canvas, formula(items, box.h, box.w, colour), box, align)


def _put_aligned(canvas: Canvas, image: Image, box: Box, align: Align) -> Box:
    x = {"left": box.x + image.width / 2, "centre": box.cx, "right": box.right - image.width / 2}[align]
    return canvas.put(image, x, box.cy)
