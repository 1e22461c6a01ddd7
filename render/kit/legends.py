"""A page of a legend: pictures, each beside its meaning."""

import math
from collections.abc import Sequence

from PIL.Image import Image

from render.kit.canvas import Canvas
from render.kit.pieces import CLOSE_UP_WIDTH, MARGIN, tallest
from render.kit.theme import PAPER, WHITE

TITLE_HEIGHT = 56
ROW_HEIGHT = 124
GAP = 8

Entry = tuple[Image, str]


def legend_page(title: str, entries: Sequence[Entry], columns: int) -> Image:
    rows = math.ceil(len(entries) / columns)
    height = TITLE_HEIGHT + rows * ROW_HEIGHT + 3 * GAP + 2 * MARGIN
    canvas = Canvas(CLOSE_UP_WIDTH, min(height, tallest(CLOSE_UP_WIDTH)))
    heading, card = canvas.box.inset(MARGIN).split_y(TITLE_HEIGHT, GAP)
    canvas.text(title, heading.inset(GAP, 0), 42, WHITE, align="left")
    canvas.panel(card, PAPER)
    widest = max(picture.width for picture, _ in entries)
    for (picture, text), cell in zip(entries, card.inset(GAP).grid(columns, rows, 4), strict=False):
        left, right = cell.split_x(widest + GAP, GAP)
        canvas.put(picture, left.cx, left.cy)
        canvas.text(text, right, 32, align="left", bold=False, lines=3)
    return canvas.image
