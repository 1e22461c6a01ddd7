"""One fixed palette for all pictures: it encodes several times faster than RGB, and smaller."""

import threading
from functools import cache
from itertools import combinations

from PIL import Image

from render.kit import theme
from render.kit.theme import Colour, mix

COLOURS: tuple[Colour, ...] = tuple(
    value
    for name, value in vars(theme).items()
    if name.isupper() and isinstance(value, tuple) and len(value) == 3
)
# One entry stays free, for the transparent pixels of an animation.
SIZE = 255
# Pillow looks colours up on a grid of 4 levels, so an entry this close could stand in for an exact one.
NEAREST = 8
# Text is drawn on these, and its edges need the finest ramps.
RAMPS = ((theme.INK, theme.PAPER), (theme.BACKGROUND, theme.WHITE))

_local = threading.local()


def _apart(colour: Colour, others: list[Colour]) -> bool:
    return all(max(abs(a - b) for a, b in zip(colour, other, strict=True)) > NEAREST for other in others)


@cache
def _entries() -> bytes:
    """The theme's colours exactly, then the blends that anti-aliased edges and dimming make of them."""
    blends = [mix(a, b, share) for a, b in combinations(COLOURS, 2) for share in (0.25, 0.5, 0.75)]
    sample = Image.frombytes("RGB", (len(blends), 1), bytes(level for blend in blends for level in blend))
    common = sample.quantize(SIZE - len(COLOURS) * 2, Image.Quantize.MAXCOVERAGE).getpalette() or []
    candidates = [
        *(mix(a, b, step / 10) for a, b in RAMPS for step in range(1, 10)),
        *(mix(colour, theme.BACKGROUND, theme.DIMMING) for colour in COLOURS),
        *zip(common[::3], common[1::3], common[2::3], strict=True),
    ]
    entries = list(COLOURS)
    for colour in candidates:
        if len(entries) < SIZE and _apart(colour, entries):
            entries.append(colour)
    return bytes(level for colour in entries for level in colour)


def indexed(image: Image.Image) -> Image.Image:
    """Return the picture in the fixed palette."""
    # Pillow fills a look-up table inside the palette as it goes, so threads cannot share one.
    if not hasattr(_local, "palette"):
        _local.palette = Image.new("P", (1, 1))
        _local.palette.putpalette(_entries())
    rgb = image if image.mode == "RGB" else image.convert("RGB")
    return rgb.quantize(palette=_local.palette, dither=Image.Dither.NONE)
