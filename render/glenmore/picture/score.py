"""The score close-up: where each point came from, and what the scorings to come would give."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.icons import icon
from render.kit import CLOSE_UP_WIDTH, MARGIN, Box, Canvas, about, seat_symbol, strip, tallest
from render.kit.theme import INK, MIST, MUTED, PAPER, SAND

ROW_HEIGHT = 54
CHIP_HEIGHT = 54
NOTE_HEIGHT = 36
GAP = 6
COLUMN_WIDTHS = {2: 220, 3: 180, 4: 146, 5: 124}
EARNED = {
    "trades": "scene-fair",
    "taverns": "scene-tavern",
    "whisky": "whisky",
    "chieftains": "chieftain",
    "cards": "card",
}
FINAL = {"bonuses": "card", "coins": "coin", "size": "tile"}


class Line(NamedTuple):
    """A source of points, with a figure by seat and perhaps the count behind each."""

    source: str
    figures: Sequence[str]
    counts: Sequence[int] = ()


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def _sections(drawing: Drawing) -> dict[str, list[Line]]:
    view = drawing.view
    sources = EARNED | FINAL if view.over else EARNED
    earned = [Line(s, [str(clan.vp_by_source[s]).replace("-", "−") for clan in view.clans]) for s in sources]
    if view.over:
        return {"final": earned}
    by_source = zip(("whisky", "chieftains", "cards"), zip(*view.next_scoring, strict=True), strict=True)
    ends = view.final_scoring
    return {
        "so-far": earned,
        "next": [
            Line(source, [_signed(s.vp) for s in standings], [s.count for s in standings])
            for source, standings in by_source
        ],
        "end": [
            Line("bonuses", [_signed(sum(bonus.vp for bonus in end.bonuses)) for end in ends]),
            Line("coins", [_signed(end.coins) for end in ends]),
            Line("size", [_signed(end.penalty) for end in ends], [end.excess for end in ends]),
            Line("projected", [about(total) for total in view.projected]),
        ],
    }


def score_close_up(drawing: Drawing) -> Image:
    view, sections = drawing.view, _sections(drawing)
    chip_columns = 3 if view.players % 2 else 2
    chip_rows = math.ceil(view.players / chip_columns)
    chips_height = chip_rows * (CHIP_HEIGHT + GAP) - GAP
    rows = sum(len(lines) + 1 for lines in sections.values())
    others = chips_height + GAP * len(sections) + (0 if view.over else GAP + NOTE_HEIGHT) + 2 * MARGIN
    row_height = min(ROW_HEIGHT, (tallest(CLOSE_UP_WIDTH) - others) // rows)
    canvas = Canvas(CLOSE_UP_WIDTH, others + rows * row_height)
    chips, rest = canvas.box.inset(MARGIN).split_y(chips_height, GAP)
    ranking = sorted(range(view.players), key=view.places.__getitem__)
    for seat, box in zip(ranking, chips.grid(chip_columns, chip_rows, GAP), strict=False):
        drawing.chip(canvas, box, seat)
    for title, lines in sections.items():
        card, rest = rest.split_y((len(lines) + 1) * row_height, GAP)
        _draw_section(canvas, card, drawing, title, lines, ranking)
    if not view.over:
        canvas.text(drawing.words.caption("score.note"), rest.inset(8, 0), 32, MIST, align="left", bold=False)
    return canvas.image


def _draw_section(
    canvas: Canvas, card: Box, drawing: Drawing, title: str, lines: Sequence[Line], ranking: Sequence[int]
) -> None:
    def cells(row: Box) -> tuple[Box, list[tuple[int, Box]]]:
        caption, figures = row.inset(12, 0).split_x(-COLUMN_WIDTHS[len(ranking)] * len(ranking))
        return caption, list(zip(ranking, figures.columns(len(ranking), 4), strict=True))

    head, *rows = card.rows(len(lines) + 1)
    canvas.panel(card, PAPER)
    canvas.panel(head, SAND)
    caption, columns = cells(head)
    canvas.text(drawing.words.caption(f"score.{title}"), caption, 36, align="left")
    for seat, cell in columns:
        canvas.put(seat_symbol(seat, min(44, head.h - 4)), cell.cx, cell.cy)
    for line, row in zip(lines, rows, strict=True):
        caption, columns = cells(row)
        label = drawing.words.caption(f"source.{line.source}")
        if line.source == "projected":
            canvas.panel(row, SAND)
            canvas.text(label, caption, 36, align="left")
        else:
            picture = icon((EARNED | FINAL)[line.source], min(44, row.h - 2))
            strip(canvas, [picture, label], caption, 33, MUTED, "left")
        for seat, cell in columns:
            if line.counts:
                count, cell = cell.split_x(cell.w * 9 // 20, 6)
                canvas.text(f"({line.counts[seat]})", count, 29, MUTED, align="right", bold=False)
            canvas.text(line.figures[seat], cell, 40, INK, align="left" if line.counts else "centre")
