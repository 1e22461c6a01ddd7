"""Nim in words and as a picture."""

from PIL import Image, ImageDraw

from longtable_nim.game import Nim
from render.plugin import Voice

CELL = 200


def describe(position: Nim, voice: Voice) -> str:
    return "\n".join(voice("nim-heap", heap=heap, count=count) for heap, count in position.heaps.items())


def draw(position: Nim, voice: Voice) -> Image.Image:
    image = Image.new("RGBA", (10 * CELL, len(position.heaps) * CELL))
    pen = ImageDraw.Draw(image)
    for row, (heap, count) in enumerate(position.heaps.items()):
        y = (row + 0.5) * CELL
        pen.text((CELL / 2, y), heap, "black", anchor="mm", font_size=CELL * 0.7)
        for column in range(1, count + 1):
            pen.circle(((column + 0.5) * CELL, y), CELL * 0.4, "sienna")
    return image
