"""Words on the posted displays: the cells that the turn's sentence names, and each castle's name."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.tiles import ROOMY
from render.glenmore.vocabulary import whole_walks
from render.kit import Box, Canvas, badge, text_width
from render.kit.theme import INK, PAPER
from rules.glenmore import Plot, Tile

SMALLEST_NAME = 17
ABBREVIATED = 3


class Tags(NamedTuple):
    """The words on one tile. Either may be empty."""

    name: str
    cell: str
    # Which of them takes the plaque's place.
    at_foot: Literal["name", "cell"] | None


def tags_of(drawing: Drawing, seat: int, pitch: int) -> dict[str, Tags]:
    """By cell. No tag hides clan members or cubes."""
    turn, tags = drawing.turn, {}
    named = {turn.cell, *(cell for walk in whole_walks(turn.walks) for cell in walk)}
    for cell, plot in drawing.view.clans[seat].plots.items():
        name = _own_name(plot.tile, drawing)
        label = drawing.words.cell(cell) if turn.seat == seat and cell in named else ""
        # The number of several clan members hangs into the middle of the tile.
        has_room = pitch >= ROOMY and plot.members < 2
        if label and plot.members and not plot.cubes:
            tags[cell] = Tags(name if has_room else "", label, "cell")
        elif name or label:
            tags[cell] = Tags(name, label, "name" if name and not has_room and not plot.cubes else None)
    return tags


def draw_tags(canvas: Canvas, box: Box, tags: Tags, plot: Plot) -> None:
    in_the_middle = tags.cell and plot.members and tags.at_foot != "cell"
    if tags.name and not in_the_middle:
        _draw_name(canvas, box, tags.name, 0.79 if tags.at_foot == "name" else 0.55)
    if tags.cell:
        label = badge(tags.cell, max(26, box.h * 3 // 8), box.w)
        share = 0.56 if in_the_middle else 0.87 if tags.at_foot == "cell" else 0.17
        x = box.x + box.w * 0.55 - label.width / 2 if in_the_middle and plot.members > 1 else box.cx
        canvas.put(label, x, box.y + box.h * share)


def _own_name(tile: Tile, drawing: Drawing) -> str:
    """What tells a special location from those that share its picture: `Duart`. Empty if none does."""
    if not tile.card:
        return ""
    alike = (
        other for other in drawing.view.tiles.values() if other.kind == tile.kind and other.id != tile.id
    )
    others = tuple(other.name(drawing.locale) for other in alike)
    return _distinct_word(tile.name(drawing.locale), others) if others else ""


@lru_cache(maxsize=256)
def _distinct_word(name: str, others: tuple[str, ...]) -> str:
    shared = set(re.findall(r"\w+", " ".join(others)))
    return max((word for word in re.findall(r"\w+", name) if word not in shared), key=len, default=name)


def _draw_name(canvas: Canvas, box: Box, name: str, share: float) -> None:
    """`share` is how far down the tile it goes."""
    height, room = max(20, box.h // 4), box.w - 6
    if text_width(name, SMALLEST_NAME) > room:
        name = f"{name[:ABBREVIATED]}."
    size = height * 9 // 10
    plate = Box.around(box.cx, box.y + box.h * share, min(room, text_width(name, size) + 6) + 4, height)
    canvas.panel(plate, PAPER, height // 4)
    canvas.text(name, plate.inset(2, 0), size, INK, least=14)
