"""A picture built from the top down, as tall as what it holds."""

from collections.abc import Sequence
from typing import TypeVar

from PIL.Image import Image

from render.kit import CLOSE_UP_WIDTH, MARGIN, Box, Canvas, strip, tallest, text_width
from render.kit.theme import MIST, PAPER, WHITE, Colour

Item = TypeVar("Item")

# Wide enough for the ring of a highlight.
GAP = 12
HEADING_HEIGHT = 48
NOTE_HEIGHT = 40


class Page:
    def __init__(self, width: int = CLOSE_UP_WIDTH) -> None:
        self.width = width
        self._bands: list[Canvas] = []

    @property
    def height(self) -> int:
        return sum(band.box.h for band in self._bands) + 2 * MARGIN - GAP

    @property
    def room(self) -> int:
        """The height left for bands and their gaps, before a desktop would show the picture too small."""
        return tallest(self.width) - self.height

    def band(self, height: int, colour: Colour | None = None) -> tuple[Canvas, Box]:
        """Add room across the page, on a card of that colour if there is one."""
        canvas = Canvas(self.width, height + GAP)
        self._bands.append(canvas)
        box = canvas.box.inset(MARGIN, GAP // 2)
        if colour:
            canvas.panel(box, colour)
        return canvas, box

    def heading(self, *items: Image | str, note: str = "") -> None:
        canvas, box = self.band(HEADING_HEIGHT)
        used = strip(canvas, items, box.inset(8, 0), 38, WHITE, "left")
        rest = box.inset(8, 0).split_x(used.w, gap=24)[1]
        if note and rest.w >= text_width(note, 24, bold=False):
            canvas.text(note, rest, 32, MIST, align="right", bold=False)

    def note(self, text: str, lines: int = 1) -> None:
        canvas, box = self.band(NOTE_HEIGHT * lines)
        canvas.text(text, box.inset(8, 0), 32, MIST, align="left", bold=False, lines=lines)

    def card(self, height: int) -> tuple[Canvas, Box]:
        """Add a paper card, and return the room inside it."""
        canvas, box = self.band(height, PAPER)
        return canvas, box.inset(14, 8)

    def cells(self, items: Sequence[Item], columns: int, height: int) -> list[tuple[Canvas, Box, Item]]:
        """Add rows of equal boxes, one for each item."""
        placed: list[tuple[Canvas, Box, Item]] = []
        for start in range(0, len(items), columns):
            canvas, box = self.band(height)
            row = zip(box.columns(columns, GAP), items[start : start + columns], strict=False)
            placed += [(canvas, cell, item) for cell, item in row]
        return placed

    def side_by_side(self, *pages: "Page") -> None:
        """Add narrower pages as columns."""
        canvas, _ = self.band(max(page.height for page in pages) - 2 * MARGIN)
        x = 0
        for page in pages:
            page._put_bands(canvas, x, 0)
            x += page.width

    def _put_bands(self, canvas: Canvas, x: int, y: int) -> None:
        for band in self._bands:
            y = canvas.put(band.image, x + self.width / 2, y + band.box.h / 2).bottom

    def image(self) -> Image:
        canvas = Canvas(self.width, self.height)
        self._put_bands(canvas, 0, MARGIN - GAP // 2)
        return canvas.image
