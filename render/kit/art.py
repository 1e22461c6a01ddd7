"""Icons and drawings, rasterised ahead of time by `scripts/build_art.py`."""

import math
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from render.kit.cache import sprite
from render.kit.theme import Colour

OUTLINE_DIRECTIONS = 16


# By identity, which is quicker to hash than a path.
@dataclass(frozen=True, eq=False)
class Art:
    """The pictures of one art folder: `Art(Path(__file__).parent / "art")("canoe", 48, INK)`."""

    folder: Path

    def __call__(
        self, name: str, size: int, colour: Colour | None = None, outline: Colour | None = None
    ) -> Image.Image:
        """A sprite `size` wide, outline included. `colour` makes it a silhouette of that colour."""
        return _scaled(self, name, max(size, 1), colour, outline)


@sprite
def _source(folder: Path, name: str) -> Image.Image:
    """With its alpha premultiplied, as resizing needs it."""
    with Image.open(folder / "png" / f"{name}.png") as image:
        return image.convert("RGBA").convert("RGBa")


def silhouette(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def _fit(image: Image.Image, width: int, colour: Colour | None) -> Image.Image:
    size = (width, max(1, round(width * image.height / image.width)))
    small = image.resize(size, Image.Resampling.HAMMING, reducing_gap=2).convert("RGBA")
    return small if colour is None else silhouette(small.getchannel("A"), colour)


@sprite
def _scaled(art: Art, name: str, size: int, colour: Colour | None, outline: Colour | None) -> Image.Image:
    source = _source(art.folder, name)
    if outline is None or size < 6:
        return _fit(source, size, colour)
    # At twice the size, so that the outline can be half a pixel thicker or thinner.
    edge = max(3, round(size / 8))
    inner = _fit(source, 2 * (size - edge), colour)
    shape = inner.getchannel("A")
    mask = Image.new("L", (inner.width + 2 * edge, inner.height + 2 * edge))
    for step in range(OUTLINE_DIRECTIONS):
        angle = math.tau * step / OUTLINE_DIRECTIONS
        mask.paste(255, (edge + round(edge * math.cos(angle)), edge + round(edge * math.sin(angle))), shape)
    image = silhouette(mask, outline)
    image.alpha_composite(inner, (edge, edge))
    return image.reduce(2)


# circle, square, star, heart, diamond, crown, play, arrow, check, cross
SHAPES = Art(Path(__file__).parent / "art")
