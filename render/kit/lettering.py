"""Text made to fit a box: wrapped, then shrunk, then cut with an ellipsis."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from render.kit.cache import sprite
from render.kit.fonts import face_for, font

Align = Literal["left", "centre", "right"]

LEADING = 1.16
CAP_HEIGHT = 0.69
SMALLEST = 6


class Setting(NamedTuple):
    face: str
    size: int
    lines: tuple[str, ...]
    cut: bool


@lru_cache(maxsize=8192)
def _extent(face: str, size: int, line: str) -> tuple[int, int, int, int]:
    """The ink's left, top, right and bottom, from the start of the baseline."""
    left, top, right, bottom = font(face, size).getbbox(line, anchor="ls")
    return int(left), int(top), int(right), int(bottom)


def _width(face: str, size: int, line: str) -> int:
    left, _, right, _ = _extent(face, size, line)
    return right - left


def text_width(text: str, size: int, bold: bool = True) -> int:
    face, drawn = face_for(text, bold)
    return _width(face, size, drawn)


def _span(setting: Setting) -> tuple[int, int]:
    """The top and the bottom of the ink, from the first baseline."""
    face, size, lines, _ = setting
    last_baseline = round(size * LEADING) * (len(lines) - 1)
    return _extent(face, size, lines[0])[1], last_baseline + _extent(face, size, lines[-1])[3]


def _wrap(face: str, size: int, text: str, width: int, most: int) -> tuple[str, ...]:
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if len(lines) == most or _width(face, size, f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _shorten(face: str, size: int, line: str, width: int) -> str:
    if _width(face, size, line) <= width:
        return line
    fits, too_long = 0, len(line)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if _width(face, size, line[:middle].rstrip() + "…") <= width:
            fits = middle
        else:
            too_long = middle
    return line[:fits].rstrip() + "…"


@lru_cache(maxsize=4096)
def fit(text: str, width: int, height: int, size: int, least: int, bold: bool, most_lines: int) -> Setting:
    """Set the text as large as fits. It goes below `least` only to fit the height."""
    face, text = face_for(text, bold)
    while True:
        lines = _wrap(face, size, text, width, max(1, min(most_lines, int(height / size / LEADING + 0.2))))
        too_wide = any(_width(face, size, line) > width for line in lines)
        if not too_wide or size <= max(least, SMALLEST):
            setting = Setting(
                face, size, tuple(_shorten(face, size, line, width) for line in lines), too_wide
            )
            top, bottom = _span(setting)
            if bottom - top <= height or size <= SMALLEST:
                return setting
        size -= max(1, size // 16)


def rise(setting: Setting) -> int:
    """How far the top of the mask lies above the text's middle, which is that of its capitals."""
    baselines = round(setting.size * LEADING) * (len(setting.lines) - 1)
    return round((baselines - setting.size * CAP_HEIGHT) / 2) - _span(setting)[0]


@sprite
def text_mask(setting: Setting, align: Align) -> Image.Image:
    face, size, lines, _ = setting
    top, bottom = _span(setting)
    mask = Image.new("L", (max(_width(face, size, line) for line in lines), bottom - top))
    pen = ImageDraw.Draw(mask)
    for row, line in enumerate(lines):
        x = indent(mask.width - _width(face, size, line), align) - _extent(face, size, line)[0]
        pen.text((x, row * round(size * LEADING) - top), line, 255, font(face, size), anchor="ls")
    return mask


def indent(spare: int, align: Align) -> int:
    return {"left": 0, "centre": spare // 2, "right": spare}[align]
