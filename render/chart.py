"""The scores of a game over time, for any game."""

import math
from collections.abc import Sequence

from PIL.Image import Image

from render.kit import MARGIN, Box, Canvas, score_chip, seat_names, seat_symbol
from render.kit.theme import INK, MUTED, PAPER, SAND, SEATS, WHITE
from render.pictures import encode
from render.text import say

SIZE = (1200, 800)
LINE = 7
SYMBOL = 34
SYMBOLS_A_LINE = 5


def score_chart_png(
    history: Sequence[Sequence[int]], names: tuple[tuple[str, ...], ...], locale: str
) -> bytes:
    """Chart `history`, the running scores by seat after each turn. `names` are as in a Scene."""
    return encode(score_chart(history, names, locale))


def score_chart(history: Sequence[Sequence[int]], names: tuple[tuple[str, ...], ...], locale: str) -> Image:
    if not history or not history[0] or any(len(scores) != len(history[0]) for scores in history):
        raise ValueError("a chart needs at least one turn, and a score for every seat in each")
    final = history[-1]
    canvas = Canvas(*SIZE)
    title, rest = canvas.box.inset(MARGIN).split_y(60, gap=8)
    canvas.text(say(locale, "picture-chart-title"), title, 48, WHITE)
    columns = 2 if len(final) in (2, 4) else 3
    rows = math.ceil(len(final) / columns)
    card, key = rest.split_y(-72 * rows + 8, gap=12)
    ranking = sorted(range(len(final)), key=lambda seat: -final[seat])
    shown = seat_names(names, len(final), locale)
    for seat, box in zip(ranking, key.grid(columns, rows, gap=8), strict=False):
        score_chip(canvas, box, seat, shown[seat], final[seat])
    canvas.panel(card, PAPER)
    _plot(canvas, card, history, ranking, locale)
    return canvas.image


def _ticks(low: int, high: int, most: int) -> range:
    """Round numbers that span the two values."""
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    return range(low // step * step, max(high, low + 1) + step, step)


def _plot(
    canvas: Canvas, card: Box, history: Sequence[Sequence[int]], ranking: list[int], locale: str
) -> None:
    area = Box(card.x + 110, card.y + 36, card.w - 160, card.h - 104)
    levels = _ticks(min(0, *map(min, history)), max(map(max, history)), 7)
    turns = len(history)

    def point(turn: int, score: int) -> tuple[int, int]:
        height = (score - levels[0]) / (levels[-1] - levels[0])
        return area.x + area.w * (turn - 1) // max(1, turns - 1), area.bottom - round(area.h * height)

    for level in levels:
        y = point(1, level)[1]
        canvas.fill(Box(area.x, y - 1, area.w, 3), SAND if level else MUTED)
        canvas.text(str(level), Box(card.x + 8, y - 20, 80, 40), 34, MUTED, align="right")
    axis = Box(card.x + 16, area.bottom + 20, 100, 40)
    canvas.text(say(locale, "picture-chart-turn"), axis, 34, MUTED, align="left")
    for turn in _ticks(0, turns, 8):
        if 1 < turn <= turns:
            canvas.text(str(turn), Box.around(point(turn, 0)[0], axis.cy, 90, 40), 34, MUTED)
    lines = {seat: [point(t, scores[seat]) for t, scores in enumerate(history, 1)] for seat in ranking[::-1]}
    for seat, points in lines.items():
        # A dark casing, since yellow alone is faint on paper. Short segments keep the masks small.
        for colour, width in ((INK, LINE + 3), (SEATS[seat].colour, LINE)):
            for start in range(turns - 1):
                canvas.line(points[start : start + 2], colour, width)
    spacing = max(len(lines), turns // SYMBOLS_A_LINE)
    for seat, points in lines.items():
        for x, y in (*points[seat * spacing // len(lines) : -1 : spacing], points[-1]):
            canvas.put(seat_symbol(seat, SYMBOL), x, y)
