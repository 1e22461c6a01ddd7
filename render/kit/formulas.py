"""Formulas: short rows of a game's icons and of figures, such as a price or a trade's terms."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from PIL.Image import Image

from render.kit.cache import sprite
from render.kit.canvas import Canvas
from render.kit.lettering import text_width
from render.kit.theme import GAIN, INK, WHITE, Colour

Icon = TypeVar("Icon", bound=Hashable)

SMALLEST = 10


@sprite
def formula_of(
    draw: Callable[[Icon, int], Image],
    items: tuple[Icon | str, ...],
    height: int,
    width: int,
    colour: Colour = INK,
) -> Image:
    """The items side by side, `height` high or as much less as fits `width`. `draw` draws an icon."""
    size, gap = height * 7 // 8, max(1, height // 12)
    parts = [item if isinstance(item, str) else draw(item, height) for item in items]
    widths = [text_width(part, size) if isinstance(part, str) else part.width for part in parts]
    needed = max(1, sum(widths) + gap * (len(parts) - 1))
    if needed > width and height > SMALLEST:
        return formula_of(
            draw, items, max(SMALLEST, min(height - 1, height * width // needed)), width, colour
        )
    canvas = Canvas(needed, height, None)
    rest = canvas.box
    for part, part_width in zip(parts, widths, strict=True):
        box, rest = rest.split_x(part_width, gap)
        if isinstance(part, str):
            canvas.text(part, box, size, colour)
        else:
            canvas.put(part, box.x + box.w / 2, height / 2)
    return canvas.image


@sprite
def points_icon(figure: str, size: int) -> Image:
    """Victory points, which are white on green in every game."""
    canvas = Canvas(max(size, text_width(figure, size * 9 // 10) + size // 3), size, None)
    canvas.panel(canvas.box, GAIN, size // 4)
    canvas.text(figure, canvas.box, size * 9 // 10, WHITE)
    return canvas.image
