"""A page of a league's standings, which reads at a third of its width."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from render.kit import MARGIN, Box, Canvas
from render.kit.fonts import legible
from render.kit.theme import GOLD, INK, MIST, MUTED, PAPER, PEBBLE, SAND, TAN, WHITE
from render.text import say

WIDTH, TITLE, HEADINGS, ROW = 1000, 66, 48, 62
SIZE, SMALL = 42, 36
MEDALS = {1: GOLD, 2: PEBBLE, 3: TAN}


class Line(NamedTuple):
    rank: int
    # From best to last resort.
    names: tuple[str, ...]
    games: int
    wins: int
    points: int
    has_gone: bool = False


def standings_picture(titles: Sequence[str], stage: str, lines: Sequence[Line], locale: str) -> Image:
    """Up to ten lines. The first of the `titles` that the fonts can draw is used."""
    canvas = Canvas(WIDTH, 2 * MARGIN + TITLE + HEADINGS + ROW * len(lines))
    top, rest = canvas.box.inset(MARGIN).split_y(TITLE)
    headings, body = rest.split_y(HEADINGS)
    canvas.text(_drawable(titles, locale), top.inset(8, 0), 52, WHITE, align="left", least=SIZE)
    _, name, *figures = _cells(headings)
    canvas.text(stage, Box(top.x + 8, name.y, name.right - top.x - 8, name.h), SMALL, GOLD, align="left")
    for key, box in zip(("games", "wins", "points"), figures, strict=True):
        canvas.text(say(locale, f"picture-league-{key}"), box, SMALL, MIST)
    for line, box in zip(lines, body.rows(len(lines), gap=4), strict=True):
        _draw_line(canvas, box, line, locale)
    return canvas.image


def _drawable(texts: Sequence[str], locale: str) -> str:
    return next(filter(None, map(legible, texts)), say(locale, "someone"))


def _cells(row: Box) -> list[Box]:
    rank, rest = row.split_x(100, gap=12)
    name, figures = rest.split_x(-420, gap=8)
    return [rank, name, *figures.columns(3)]


def _draw_line(canvas: Canvas, box: Box, line: Line, locale: str) -> None:
    rank, name, games, wins, points = _cells(box)
    ink = MUTED if line.has_gone else INK
    canvas.panel(box, SAND if line.has_gone else PAPER, 12)
    if line.points and line.rank in MEDALS:
        canvas.panel(rank, MEDALS[line.rank], 12)
    canvas.text(str(line.rank), rank, SIZE)
    written = canvas.text(_drawable(line.names, locale), name, SIZE, ink, align="left", least=SMALL)
    if line.has_gone:
        canvas.fill(Box(written.x, box.cy, written.w, 3), MUTED)
    canvas.text(str(line.games), games, SIZE, MUTED, bold=False)
    canvas.text(str(line.wins), wins, SIZE, MUTED, bold=False)
    canvas.text(str(line.points), points, SIZE + 4, ink)
