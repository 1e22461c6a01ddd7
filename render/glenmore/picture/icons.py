"""Glen More's icons, and formulas: short rows of icons and figures, such as a trade's terms."""

from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from render.kit import SHAPES, Art, Canvas, sprite, text_width
from render.kit.theme import DEEP, GAIN, GOLD, HIGHLIGHT, INK, LEAF, PAPER, SEATS, STONE, WHITE, WOOD, Colour

ART = Art(Path(__file__).parent / "art")
BORDERS = {"grey": STONE, "yellow": GOLD, "green": LEAF, "brown": WOOD, "blue": DEEP}
# Colour is never the only cue, so a tile colour is shown with a typical scene.
TYPICAL = {"grey": "village", "yellow": "forest", "green": "field", "brown": "fair", "blue": "loch"}
SMALLEST_FORMULA = 10


class Icon(NamedTuple):
    """A drawing, or `arrow`, or a tile colour. `amount` is for `points` alone."""

    name: str
    amount: int = 0


Formula = tuple[Icon | str, ...]
ARROW = Icon("arrow")


@sprite
def icon(name: str, size: int, amount: int = 0) -> Image:
    if name == "arrow":
        return SHAPES("play", size * 2 // 5, INK)
    if name == "member":
        return ART(name, size, WHITE, INK)
    if name == "points":
        canvas = Canvas(max(size, text_width(str(amount), size * 9 // 10) + size // 3), size, None)
        canvas.panel(canvas.box, GAIN, size // 4)
        canvas.text(str(amount), canvas.box, size * 9 // 10, WHITE)
        return canvas.image
    if name in BORDERS:
        canvas = Canvas(size, size, None)
        canvas.panel(canvas.box, BORDERS[name], size // 6)
        canvas.put(ART(f"scene-{TYPICAL[name]}", size * 4 // 5), size / 2, size / 2)
        return canvas.image
    return ART(name, size)


def member(seat: int, size: int) -> Image:
    return ART("member", size, SEATS[seat].colour, INK)


@sprite
def cube(resource: str, size: int, fresh: bool = False) -> Image:
    """A resource lying on a tile; `fresh` if the last move made it."""
    canvas = Canvas(size, size, None)
    canvas.panel(canvas.box, HIGHLIGHT if fresh else INK, size // 4)
    canvas.panel(canvas.box.inset(max(2, size // 14)), WHITE if fresh else PAPER, size // 5)
    canvas.put(ART(resource, size * 5 // 6), size / 2, size / 2)
    return canvas.image


@sprite
def formula(items: Formula, height: int, width: int, colour: Colour = INK) -> Image:
    """The items side by side, `height` high or as much less as fits them in `width`."""
    gap = max(1, height // 12)
    size = height * 9 // 10
    widths = [
        text_width(i, size) if isinstance(i, str) else icon(i.name, height, i.amount).width for i in items
    ]
    needed = max(1, sum(widths) + gap * (len(items) - 1))
    if needed > width and height > SMALLEST_FORMULA:
        return formula(items, max(SMALLEST_FORMULA, min(height - 1, height * width // needed)), width, colour)
    canvas = Canvas(needed, height, None)
    rest = canvas.box
    for item, item_width in zip(items, widths, strict=True):
        box, rest = rest.split_x(item_width, gap)
        if isinstance(item, str):
            canvas.text(item, box, size, colour)
        else:
            canvas.put(icon(item.name, height, item.amount), box.x + box.w / 2, height / 2)
    return canvas.image
