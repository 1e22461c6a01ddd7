"""Wendake's icons and pieces, and formulas: short rows of icons and figures, such as a price."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from render.kit import SHAPES, Art, Box, Canvas, seat_symbol, sprite, strip, text_width
from render.kit.lettering import Align
from render.kit.theme import GAIN, INK, PEBBLE, SEATS, WHITE, Colour, text_on
from rules.wendake.pack.components import Action

ART = Art(Path(__file__).parent / "art")
# Where a piece carries its seat's shape, in hundredths of its size.
CHESTS = {"woman": (50, 60), "hunter": (45, 55), "warrior": (50, 54), "scout": (53, 50), "boat": (50, 57)}
SMALLEST_FORMULA = 10


class Icon(NamedTuple):
    """A drawing, a track, `arrow`, `points` with its `figure`, or `seat`. A piece may have a `seat`."""

    name: str
    figure: str = ""
    seat: int | None = None


Formula = tuple[Icon | str, ...]
ARROW = Icon("arrow")


def points(amount: int | str) -> Icon:
    return Icon("points", str(amount))


def action_icon(action: Action) -> Icon:
    return Icon("fishing" if action.name == "fish" else action.name, str(action.steps or ""))


def amounts(things: Mapping[str, int], sign: str = "") -> Formula:
    """Goods or track points, each after its number."""
    return tuple(item for name, amount in things.items() for item in (f"{sign}{amount}", Icon(name)))


@sprite
def icon(item: Icon, size: int) -> Image:
    name, figure, seat = item
    if name in CHESTS:
        return piece(name, seat, size)
    if seat is not None:
        return seat_symbol(seat, size)
    if name == "arrow":
        return SHAPES("play", size * 2 // 5, INK)
    if name == "points":
        canvas = Canvas(max(size, text_width(figure, size * 9 // 10) + size // 3), size, None)
        canvas.panel(canvas.box, GAIN, size // 4)
        canvas.text(figure, canvas.box, size * 9 // 10, WHITE)
        return canvas.image
    # Trade is what scores Economy.
    drawing = ART("trade" if name == "economy" else name, size)
    if not figure:
        return drawing
    canvas = Canvas(size, size, None)
    canvas.put(drawing, size / 2, size / 2)
    side = size * 5 // 8
    corner = Box(size - side, size - side, side, side)
    canvas.panel(corner, INK, side)
    canvas.text(figure, corner, side * 9 // 10, WHITE)
    return canvas.image


@sprite
def piece(kind: str, seat: int | None, size: int) -> Image:
    """A native or a canoe in a seat's colour, with the seat's shape on it."""
    if seat is None:
        return ART(kind, size, PEBBLE, INK)
    colour, shape = SEATS[seat]
    canvas = Canvas(size, size, None)
    canvas.put(ART(kind, size, colour, INK), size / 2, size / 2)
    x, y = CHESTS[kind]
    canvas.put(SHAPES(shape, size * 3 // 10, text_on(colour)), size * x / 100, size * y / 100)
    return canvas.image


@sprite
def formula(items: Formula, height: int, width: int, colour: Colour = INK) -> Image:
    """The items side by side, `height` high or as much less as fits them in `width`."""
    size = height * 4 // 5
    parts = [item if isinstance(item, str) else icon(item, height) for item in items]
    widths = [text_width(part, size) if isinstance(part, str) else part.width for part in parts]
    needed = max(1, sum(widths) + max(2, size // 4) * (len(parts) - 1))
    if needed > width and height > SMALLEST_FORMULA:
        return formula(items, max(SMALLEST_FORMULA, min(height - 1, height * width // needed)), width, colour)
    canvas = Canvas(needed, height, None)
    strip(canvas, parts, canvas.box, size, colour)
    return canvas.image


def put_formula(
    canvas: Canvas, items: Formula, box: Box, colour: Colour = INK, align: Align = "centre"
) -> Box:
    """Draw a formula as large as its box allows, and return where it lies."""
    image = formula(items, box.h, box.w, colour)
    x = {"left": box.x + image.width / 2, "centre": box.cx, "right": box.right - image.width / 2}[align]
    return canvas.put(image, x, box.cy)
