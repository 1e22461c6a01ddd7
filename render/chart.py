"""A game over time, for any game: its scores, or the chances of winning."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from render.kit import MARGIN, Box, Canvas, score_chip, seat_names, seat_symbol, strip
from render.kit.theme import INK, MIST, MUTED, PAPER, SAND, SEATS, WHITE
from render.pictures import encode
from render.text import say

SIZE = (1200, 800)
LINE = 7
SYMBOL = 34
SYMBOLS_A_LINE = 5

Names = tuple[tuple[str, ...], ...]


class Plot(NamedTuple):
    """`values` are by turn from `first_turn`, then by seat. `levels` are labelled, from the lowest."""

    values: Sequence[Sequence[float]]
    first_turn: int
    levels: dict[int, str]
    # A turn to point out, and its label.
    pointer: tuple[int, str] | None = None


def score_chart_png(history: Sequence[Sequence[int]], names: Names, locale: str, title: str = "") -> bytes:
    """Chart `history`, the totals by seat after each turn. `names` are as in a Scene."""
    return encode(score_chart(history, names, locale, title))


def score_chart(history: Sequence[Sequence[int]], names: Names, locale: str, title: str = "") -> Image:
    _require_lines(history)
    levels = _ticks(min(0, *map(min, history)), max(map(max, history)), 7)
    plot = Plot(history, 1, {level: str(level) for level in levels})
    return _chart(plot, title or say(locale, "picture-chart-title"), "", history[-1], names, locale)


def chances_chart_png(
    chances: Sequence[Sequence[float]],
    accuracy: Sequence[float],
    turning_point: int | None,
    names: Names,
    locale: str,
) -> bytes:
    """Chart the chances at the set-up and after each turn, with each seat's accuracy below."""
    _require_lines(chances)
    plot = Plot(
        [[100 * chance for chance in row] for row in chances],
        0,
        {level: say(locale, "percent", value=level) for level in range(0, 101, 25)},
        None if turning_point is None else (turning_point, say(locale, "picture-turning-point")),
    )
    figures = [say(locale, "percent", value=round(each)) for each in accuracy]
    title, caption = say(locale, "picture-chances-title"), say(locale, "picture-accuracy")
    return encode(_chart(plot, title, caption, figures, names, locale))


def _require_lines(values: Sequence[Sequence[float]]) -> None:
    if not values or not values[0] or any(len(row) != len(values[0]) for row in values):
        raise ValueError("a chart needs at least one turn, and a score for every seat in each")


def _chart(
    plot: Plot, title: str, caption: str, figures: Sequence[int | str], names: Names, locale: str
) -> Image:
    """The key has a figure for each seat, which the `caption` explains."""
    final = plot.values[-1]
    canvas = Canvas(*SIZE)
    top, rest = canvas.box.inset(MARGIN).split_y(60, gap=8)
    canvas.text(title, top, 48, WHITE)
    columns = 2 if len(final) in (2, 4) else 3
    rows = math.ceil(len(final) / columns)
    card, key = rest.split_y(-72 * rows + 8, gap=12)
    if caption:
        card, line = card.split_y(-42, gap=8)
        canvas.text(caption, line.inset(8, 0), 40, MIST, align="left")
    ranking = sorted(range(len(final)), key=lambda seat: -final[seat])
    shown = seat_names(names, len(final), locale)
    for seat, box in zip(ranking, key.grid(columns, rows, gap=8), strict=False):
        score_chip(canvas, box, seat, shown[seat], figures[seat])
    canvas.panel(card, PAPER)
    _draw_plot(canvas, card, plot, ranking, locale)
    return canvas.image


def _ticks(low: int, high: int, most: int) -> range:
    """Round numbers that span the two values."""
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    return range(low // step * step, max(high, low + 1) + step, step)


def _draw_plot(canvas: Canvas, card: Box, plot: Plot, ranking: list[int], locale: str) -> None:
    above = 64 if plot.pointer else 36
    area = Box(card.x + 130, card.y + above, card.w - 180, card.h - above - 68)
    low, high, count = min(plot.levels), max(plot.levels), len(plot.values)

    def point(turn: int, value: float) -> tuple[int, int]:
        x = area.x + area.w * (turn - plot.first_turn) // max(1, count - 1)
        return x, area.bottom - round(area.h * (value - low) / (high - low))

    for level, label in plot.levels.items():
        y = point(0, level)[1]
        canvas.fill(Box(area.x, y - 1, area.w, 3), SAND if level else MUTED)
        canvas.text(label, Box(card.x + 8, y - 20, 102, 40), 34, MUTED, align="right")
    axis = Box(card.x + 16, area.bottom + 20, 100, 40)
    canvas.text(say(locale, "picture-chart-turn"), axis, 34, MUTED, align="left")
    last = plot.first_turn + count - 1
    for turn in _ticks(0, last, 8):
        if plot.first_turn < turn <= last:
            canvas.text(str(turn), Box.around(point(turn, 0)[0], axis.cy, 90, 40), 34, MUTED)
    if plot.pointer:
        _draw_pointer(canvas, area, point(plot.pointer[0], 0)[0], plot.pointer[1])
    lines = {
        seat: [point(turn, row[seat]) for turn, row in enumerate(plot.values, plot.first_turn)]
        for seat in ranking[::-1]
    }
    for seat, points in lines.items():
        # A dark casing, since yellow alone is faint on paper. Short segments keep the masks small.
        for colour, width in ((INK, LINE + 3), (SEATS[seat].colour, LINE)):
            for start in range(count - 1):
                canvas.line(points[start : start + 2], colour, width)
    spacing = max(len(lines), count // SYMBOLS_A_LINE)
    for seat, points in lines.items():
        for x, y in (*points[seat * spacing // len(lines) : -1 : spacing], points[-1]):
            canvas.put(seat_symbol(seat, SYMBOL), x, y)


def _draw_pointer(canvas: Canvas, area: Box, x: int, label: str) -> None:
    canvas.fill(Box(x - 2, area.y - 52, 4, area.h + 52), MUTED)
    if x > area.cx:
        strip(canvas, [label], Box(area.x, area.y - 58, x - area.x - 12, 42), 36, INK, "right")
    else:
        strip(canvas, [label], Box(x + 12, area.y - 58, area.right - x - 12, 42), 36, INK, "left")
