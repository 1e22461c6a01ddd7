"""Glen More's icons, and formulas: short rows of icons and figures, such as a trade's terms."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from render.kit import SHAPES, Art, Box, Canvas, formula_of, pill, points_icon, sprite
from render.kit.theme import DEEP, FAWN, GOLD, HIGHLIGHT, INK, LEAF, MUTED, PAPER, SEATS, STONE, WHITE

ART = Art(Path(__file__).parent / "art")
BORDERS = {"grey": STONE, "yellow": GOLD, "green": LEAF, "brown": FAWN, "blue": DEEP}
# Colour is never the only cue, so a tile colour is shown with a typical scene.
TYPICAL = {"grey": "village", "yellow": "forest", "green": "field", "brown": "fair", "blue": "loch"}


class Icon(NamedTuple):
    """A drawing, `arrow`, `divider`, or a tile colour. `amount` is for `points` alone."""

    name: str
    amount: int = 0


Formula = tuple[Icon | str, ...]
ARROW, DIVIDER = Icon("arrow"), Icon("divider")


@sprite
def icon(name: str, size: int, amount: int = 0) -> Image:
    if name == "arrow":
        return SHAPES("play", size * 2 // 5, INK)
    if name == "member":
        return ART(name, size, WHITE, INK)
    if name == "points":
        return points_icon(str(amount), size)
    if name == "divider":
        canvas = Canvas(size // 4, size, None)
        canvas.fill(Box.around(canvas.box.cx, size / 2, 2, size * 5 // 6), MUTED)
        return canvas.image
    if name in BORDERS:
        canvas = Canvas(size, size, None)
        canvas.panel(canvas.box, BORDERS[name], size // 6)
        canvas.put(ART(f"scene-{TYPICAL[name]}", size * 4 // 5), size / 2, size / 2)
        return canvas.image
    return ART(name, size)


def figure(seat: int, size: int) -> Image:
    """A player on the track."""
    return ART("figure", size, SEATS[seat].colour, INK)


@sprite
def members(seat: int, count: int, size: int) -> Image:
    """Clan members standing on a tile, on a disc `size` wide with their number beneath it."""
    number = pill(f"×{count}", max(24, size * 3 // 5), WHITE)
    canvas = Canvas(max(size, number.width), size + number.height * 2 // 3, None)
    x = canvas.box.w - size / 2
    canvas.disc(x, size / 2, size, WHITE)
    canvas.put(ART("member", size * 5 // 6, SEATS[seat].colour, INK), x, size / 2 - 1)
    if count > 1:
        canvas.put(number, canvas.box.w - number.width / 2, canvas.box.h - number.height / 2)
    return canvas.image


@sprite
def cube(resource: str, size: int, fresh: bool = False) -> Image:
    """A resource lying on a tile; `fresh` if the last move made it."""
    canvas = Canvas(size, size, None)
    canvas.panel(canvas.box, HIGHLIGHT if fresh else INK, size // 4)
    canvas.panel(canvas.box.inset(max(2, size // 14)), WHITE if fresh else PAPER, size // 5)
    canvas.put(ART(resource, size * 5 // 6), size / 2, size / 2)
    return canvas.image


def _drawn(item: Icon, size: int) -> Image:
    return icon(item.name, size, item.amount)


formula = partial(formula_of, _drawn)
