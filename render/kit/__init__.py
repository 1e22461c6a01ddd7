"""One visual language for every game's pictures.

- `theme`: the colours. Keep to them, since pictures are encoded in a palette made from them.
- `Canvas` and `Box`: anti-aliased shapes, sprites, and text that cannot leave its box.
- `Art`: a game's own icons and drawings; `SHAPES` holds the common ones. `@sprite` caches what a
  game composes from them, and that cache is what makes a board quick.
- `seat_names` and `seat_symbol`: a player, by a name that the fonts can draw, a colour and a shape.
- A post is POST_WIDTH wide and opens with the `headline`. A close-up is CLOSE_UP_WIDTH wide, and
  no higher than `tallest` says. `legends` draws the pages of a legend.
- `score_chip`, `strip`, `pill`; `highlight` for the last move; `badge` and `dim` for choices.
- `BaseDrawing`: a scene with its names and labels, which each game's `Drawing` extends.
- `formula_of` sets a game's icons and figures in a row; `points_icon` shows victory points.
- `labels` lists the text on a picture, for tests.
"""

from render.kit import theme
from render.kit.art import SHAPES, Art
from render.kit.box import Box
from render.kit.cache import sprite
from render.kit.canvas import Canvas, labels
from render.kit.drawing import BaseDrawing
from render.kit.formulas import formula_of, points_icon
from render.kit.lettering import text_width
from render.kit.pieces import (
    CLOSE_UP_WIDTH,
    FULL_CLOSE_UP_WIDTH,
    HEADLINE_HEIGHT,
    MARGIN,
    POST_WIDTH,
    News,
    about,
    badge,
    dim,
    headline,
    highlight,
    leaders,
    pill,
    score_chip,
    strip,
    tallest,
    underline,
)
from render.kit.seats import seat_names, seat_symbol

__all__ = [
    "CLOSE_UP_WIDTH",
    "FULL_CLOSE_UP_WIDTH",
    "HEADLINE_HEIGHT",
    "MARGIN",
    "POST_WIDTH",
    "SHAPES",
    "Art",
    "BaseDrawing",
    "Box",
    "Canvas",
    "News",
    "about",
    "badge",
    "dim",
    "formula_of",
    "headline",
    "highlight",
    "labels",
    "leaders",
    "pill",
    "points_icon",
    "score_chip",
    "seat_names",
    "seat_symbol",
    "sprite",
    "strip",
    "tallest",
    "text_width",
    "theme",
    "underline",
]
