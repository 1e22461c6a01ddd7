"""A surface to draw on, anti-aliased, which remembers where its text went."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from PIL import Image, ImageDraw

from render.kit.box import Box
from render.kit.cache import sprite
from render.kit.lettering import Align, fit, indent, rise, text_mask
from render.kit.theme import BACKGROUND, INK, Colour

Point = tuple[float, float]

OVERSAMPLING = 4


class Label(NamedTuple):
    """A text as it was drawn, for tests to check."""

    text: str
    ink: Box
    box: Box
    size: int
    colour: Colour
    ground: Colour | None  # None where the canvas was clear
    cut: bool


class _Pasted(NamedTuple):
    """The texts of a sprite, and where it went. They are moved only if someone asks for them."""

    texts: "Sequence[Label | _Pasted]"
    x: int
    y: int


def labels(image: Image.Image) -> Sequence[Label]:
    """Every text on a picture that a Canvas drew, that of its sprites included."""
    return list(_moved(image.info.get("labels", ()), 0, 0))


def _moved(texts: Sequence[Label | _Pasted], x: int, y: int) -> Iterator[Label]:
    for text in texts:
        if isinstance(text, _Pasted):
            yield from _moved(text.texts, x + text.x, y + text.y)
        else:
            yield text._replace(ink=text.ink.moved(x, y), box=text.box.moved(x, y))


@sprite
def _disc(diameter: int, line: int) -> Image.Image:
    """A ring `line` thick, or a whole disc for 0."""
    big = diameter * OVERSAMPLING
    mask = Image.new("L", (big, big))
    ImageDraw.Draw(mask).ellipse((0, 0, big - 1, big - 1), None if line else 255, 255, line * OVERSAMPLING)
    return mask.reduce(OVERSAMPLING)


@sprite
def _corner(radius: int, line: int, east: bool, south: bool) -> Image.Image:
    x, y = radius * east, radius * south
    return _disc(2 * radius, line).crop((x, y, x + radius, y + radius))


@sprite
def _path(points: tuple[tuple[int, int], ...], line: int) -> Image.Image:
    """A line with round ends, or a filled polygon for 0, from oversampled points."""
    width, height = (max(axis) + line + OVERSAMPLING for axis in zip(*points, strict=True))
    mask = Image.new("L", (width, height))
    pen = ImageDraw.Draw(mask)
    if line:
        pen.line(points, 255, line)
        for point in points:
            pen.circle(point, (line - 1) / 2, 255)
    else:
        pen.polygon(points, 255)
    return mask.reduce(OVERSAMPLING)


class Canvas:
    """Draws on `image`. With no background it is clear, to make a sprite (cache it with `@sprite`)."""

    def __init__(self, width: int, height: int, background: Colour | None = BACKGROUND) -> None:
        self.box = Box(0, 0, width, height)
        self.image = Image.new("RGB" if background else "RGBA", (width, height), background or 0)
        self._labels: list[Label | _Pasted] = []
        self.image.info["labels"] = self._labels

    def fill(self, box: Box, colour: Colour) -> None:
        if box.w > 0 and box.h > 0:
            self.image.paste(colour, (box.x, box.y, box.right, box.bottom))

    def panel(self, box: Box, colour: Colour, radius: int = 16) -> None:
        """A rounded rectangle; a pill or a disc when the radius is large enough."""
        radius = self._corners(box, colour, radius, 0)
        self.fill(box.inset(0, radius), colour)
        for y in (box.y, box.bottom - radius):
            self.fill(Box(box.x + radius, y, box.w - 2 * radius, radius), colour)

    def frame(self, box: Box, colour: Colour, line: int, radius: int = 16) -> None:
        """The outline of a panel, inside its box."""
        radius = self._corners(box, colour, max(radius, line), line)
        for y in (box.y, box.bottom - line):
            self.fill(Box(box.x + radius, y, box.w - 2 * radius, line), colour)
        for x in (box.x, box.right - line):
            self.fill(Box(x, box.y + radius, line, box.h - 2 * radius), colour)

    def _corners(self, box: Box, colour: Colour, radius: int, line: int) -> int:
        radius = max(0, min(radius, box.w // 2, box.h // 2))
        if radius:
            for east, x in ((False, box.x), (True, box.right - radius)):
                for south, y in ((False, box.y), (True, box.bottom - radius)):
                    self.image.paste(colour, (x, y), _corner(radius, line, east, south))
        return radius

    def disc(self, x: float, y: float, diameter: int, colour: Colour, line: int = 0) -> None:
        """A disc centred on a point, or a ring `line` thick."""
        self.image.paste(colour, Box.around(x, y, diameter)[:2], _disc(diameter, line))

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        self._trace(points, colour, width)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._trace(points, colour, 0)

    def _trace(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        left, top = (math.floor(min(axis) - width / 2) for axis in zip(*points, strict=True))
        fine = tuple((round((x - left) * OVERSAMPLING), round((y - top) * OVERSAMPLING)) for x, y in points)
        self.image.paste(colour, (left, top), _path(fine, round(width * OVERSAMPLING)))

    def put(self, image: Image.Image, x: float, y: float) -> Box:
        """Paste a sprite centred on a point, and return where it lies."""
        box = Box.around(x, y, *image.size)
        if image.mode != "RGBA":
            self.image.paste(image, box[:2])
        elif self.image.mode == "RGBA":
            self.image.alpha_composite(image, box[:2])
        else:
            self.image.paste(image, box[:2], image)
        if texts := image.info.get("labels"):
            self._labels.append(_Pasted(texts, box.x, box.y))
        return box

    def veil(self, box: Box, colour: Colour, share: float) -> None:
        """Fade what is already drawn in a box towards a colour."""
        self.image.paste(colour, box[:2], Image.new("L", box[2:], round(255 * share)))

    def text(
        self,
        text: str,
        box: Box,
        size: int,
        colour: Colour = INK,
        *,
        align: Align = "centre",
        bold: bool = True,
        lines: int = 1,
        least: int | None = None,
    ) -> Box:
        """Write inside a box, centred vertically, and return the box of the ink.

        The text wraps to at most `lines`, shrinks from `size` to `least` (by default 60% of it), and
        is then cut with an ellipsis. Characters that no font has are left out.
        """
        setting = fit(text, box.w, box.h, size, least or size * 3 // 5, bold, lines)
        mask = text_mask(setting, align)
        y = max(box.y, min(box.cy - rise(setting), box.bottom - mask.height))
        ink = Box(box.x + indent(box.w - mask.width, align), y, mask.width, mask.height)
        if ink.w and ink.h:
            drawn = " ".join(setting.lines)
            self._labels.append(Label(drawn, ink, box, setting.size, colour, self._ground(ink), setting.cut))
            self.image.paste(colour, ink[:2], mask)
        return ink

    def _ground(self, ink: Box) -> Colour | None:
        if not self.box.contains(ink):
            return None
        red, green, blue, *alpha = cast(tuple[int, ...], self.image.getpixel((ink.cx, ink.cy)))
        return None if alpha == [0] else (red, green, blue)
