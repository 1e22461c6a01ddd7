"""The colours of every picture.

A picture is a dark BACKGROUND with PAPER cards on it. It is opaque, so it reads the same on Discord's
dark and light themes. Write in WHITE, MIST or GOLD on the background, in INK or MUTED on paper, and in
`text_on(colour)` anywhere else. HIGHLIGHT means "this just changed" and nothing more.

The palette is made from the colours named here, so keep to them: any other comes out as its
nearest neighbour.
"""

from functools import cache
from typing import NamedTuple

Colour = tuple[int, int, int]

BACKGROUND = (28, 48, 56)
RAISED = (48, 76, 84)
MIST = (196, 216, 216)
PAPER = (248, 240, 220)
SAND = (228, 212, 176)
MUTED = (96, 80, 64)
INK = (36, 28, 28)
WHITE = (255, 255, 255)
GOLD = (248, 196, 72)
HIGHLIGHT = (255, 72, 168)
GAIN = (24, 100, 56)
LOSS = (168, 32, 32)

MEADOW = (200, 224, 148)
GRASS = (160, 200, 108)
LEAF = (84, 156, 72)
PINE = (40, 112, 76)
SKY = (184, 224, 244)
WATER = (96, 176, 228)
DEEP = (44, 116, 176)
STRAW = (244, 220, 132)
OCHRE = (216, 160, 44)
TAN = (212, 168, 112)
FAWN = (192, 152, 112)
WOOD = (160, 104, 56)
BARK = (104, 64, 36)
RUST = (196, 100, 44)
BRICK = (184, 68, 56)
PEBBLE = (212, 212, 208)
STONE = (156, 160, 164)
SLATE = (92, 100, 116)
HEATHER = (132, 88, 156)
ROSE = (240, 176, 160)

RED = (204, 36, 44)
BLUE = (28, 96, 216)
YELLOW = (255, 228, 72)
PURPLE = (196, 156, 248)
ORANGE = (244, 140, 24)

# How far a choice that is not on offer fades into the table.
DIMMING = 0.6


class SeatStyle(NamedTuple):
    colour: Colour
    shape: str


# In the order of `render.voice.SEAT_EMOJI`. They differ in lightness too, for colour-blind players.
SEATS = (
    SeatStyle(RED, "circle"),
    SeatStyle(BLUE, "square"),
    SeatStyle(YELLOW, "star"),
    SeatStyle(PURPLE, "heart"),
    SeatStyle(ORANGE, "diamond"),
)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Move `share` of the way from one colour to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour: Colour, other: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    dark, light = sorted((_luminance(colour), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def text_on(ground: Colour) -> Colour:
    return max(INK, WHITE, key=lambda colour: contrast(colour, ground))
