"""What every game's picture tests ask of a picture."""

import os
from itertools import combinations
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from render.kit import Box, labels
from render.kit.theme import contrast

# By seat, as `Scene.names` has them.
HARD_NAMES = (
    ("W" * 32,),
    ("Александра Παπαδοπούλου",),
    ("王小明🎲",),
    ("🎲🎲", "محمد عبد الله"),
    ("𝓕𝓪𝓷𝓬𝔂\u202e\x00\n Z̷̢̛͖͓a̸l̵g̶o",),
)
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": (
        0.152286,
        1.052583,
        -0.204868,
        0.114503,
        0.786281,
        0.099216,
        -0.003882,
        -0.048116,
        1.051998,
    ),
    "deuteranopia": (
        0.367322,
        0.860646,
        -0.227968,
        0.280085,
        0.672501,
        0.047413,
        -0.01182,
        0.04294,
        0.968881,
    ),
    "tritanopia": (1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039),
}
REFERENCE_WIDTH = 360


def text_faults(image, smallest=14):
    """List the text that leaves its box or the picture, overlaps other text, is faint or is tiny."""
    whole, drawn, faults = Box(0, 0, *image.size), labels(image), []
    for label in drawn:
        if not (label.box.contains(label.ink) and whole.contains(label.ink)):
            faults.append(f"{label.text!r} leaves its box")
        if label.ground and contrast(label.colour, label.ground) < 4.5:
            faults.append(f"{label.text!r} is faint on {label.ground}")
        if label.size < smallest:
            faults.append(f"{label.text!r} is only {label.size} pixels")
    faults += [f"{a.text!r} overlaps {b.text!r}" for a, b in combinations(drawn, 2) if a.ink.overlaps(b.ink)]
    return faults


def texts(image):
    return [label.text for label in labels(image)]


def cut_texts(image):
    return [label.text for label in labels(image) if label.cut]


def simulate(image, kind):
    """The picture as someone with that colour blindness sees it. Meant for up to 256 colours."""
    matrix = COLOUR_BLINDNESS[kind]
    seen = image.convert("RGB").quantize(256, dither=Image.Dither.NONE)
    levels, palette = [(level / 255) ** 2.2 for level in seen.getpalette()], []
    for start in range(0, len(levels), 3):
        for row in (0, 3, 6):
            linear = sum(matrix[row + i] * levels[start + i] for i in range(3))
            palette.append(round(255 * min(1, max(0, linear)) ** (1 / 2.2)))
    seen.putpalette(palette)
    return seen.convert("RGB")


def differs_from_reference(image, path: Path):
    """Compare small and blurred, so that a glyph moved by a pixel passes and a missing piece does not.

    UPDATE_PICTURES=1 rewrites the reference.
    """
    size = (REFERENCE_WIDTH, round(image.height * REFERENCE_WIDTH / image.width))
    small = image.convert("RGB").resize(size, Image.Resampling.BOX)
    if os.environ.get("UPDATE_PICTURES"):
        path.parent.mkdir(exist_ok=True)
        small.save(path, optimize=True)
    with Image.open(path) as reference:
        if reference.size != size:
            return True
        a, b = (picture.convert("RGB").filter(ImageFilter.GaussianBlur(2)) for picture in (small, reference))
    return max(high for _, high in ImageChops.difference(a, b).getextrema()) > 40
