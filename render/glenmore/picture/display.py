"""A player's display: the tiles with their cubes and clan members, and the close-up."""

import itertools
import math
from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from PIL.Image import Image

from render.glenmore.picture import formulas
from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.icons import ART, cube, formula, members
from render.glenmore.picture.market import draw_purse_column
from render.glenmore.picture.tiles import face
from render.glenmore.vocabulary import capital
from render.kit import (
    CLOSE_UP_WIDTH,
    MARGIN,
    SHAPES,
    Box,
    Canvas,
    badge,
    highlight,
    pill,
    strip,
    tallest,
    text_width,
    underline,
)
from render.kit.theme import BACKGROUND, HIGHLIGHT, INK, MUTED, PAPER, RAISED, WHITE
from rules.glenmore import TILE_CAPACITY, Clan, Plot, coordinates

SEAM = 2
GAP = 8
# Few sizes, so that a game reuses its sprites. A display too large for the last gets a larger picture.
CLOSE_UP_PITCHES = range(200, 79, -8)
# Cards are explained in words only while that leaves the tiles this large.
ROOMY_PITCH = 120
CHIP_HEIGHT = 64
SIDE_WIDTH = 280
PURSE_HEIGHT = 360
CARD_HEIGHT = 60
EXPLAINED_CARD_HEIGHT = 108


class Extent(NamedTuple):
    """The smallest rectangle of cells that holds some cells."""

    west: int
    north: int
    columns: int
    rows: int

    @classmethod
    def of(cls, cells: Iterable[str]) -> "Extent":
        xs, ys = zip(*map(coordinates, cells), strict=True)
        return cls(min(xs), max(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


class Grid(NamedTuple):
    """Cells `pitch` pixels apart, centred in a box."""

    area: Box
    extent: Extent
    pitch: int

    def box(self, cell: str) -> Box:
        area, extent, pitch = self
        x, y = coordinates(cell)
        left = area.cx - extent.columns * pitch // 2 + (x - extent.west) * pitch
        top = area.cy - extent.rows * pitch // 2 + (extent.north - y) * pitch
        return Box(left, top, pitch, pitch).inset(SEAM // 2)


def draw_display(canvas: Canvas, grid: Grid, drawing: Drawing, seat: int, bare: Container[str] = ()) -> None:
    """The cells that are `bare` get no plaque."""
    plots = drawing.view.clans[seat].plots
    changes = drawing.changes.clans[seat]
    for cell, plot in plots.items():
        box = grid.box(cell)
        # Cubes lie where the plaque would be.
        tile = face(plot.tile, box.w, laid=True, bare=bool(plot.cubes) or cell in bare)
        canvas.put(tile, box.cx, box.cy)
    for cell in changes.placed:
        highlight(canvas, grid.box(cell), line=max(6, grid.pitch // 14))
    for origin, target in changes.walks:
        _draw_walk(canvas, grid.box(origin), grid.box(target))
    for cell, plot in plots.items():
        _draw_contents(canvas, grid.box(cell), plot, seat, changes.produced[cell])


def _draw_walk(canvas: Canvas, origin: Box, target: Box) -> None:
    """An arrow across the edge or the corner that a clan member crossed."""
    start = complex(origin.cx, origin.cy)
    way = complex(target.cx, target.cy) - start
    unit = way / abs(way) * origin.w / 23
    # Mostly on the lower tile, clear of the sign at the foot of the upper one.
    middle = start + way / 2 + 3j * abs(unit.imag)
    half = (-4 + 0.9j, 0.9j, 2.8j)
    outline = [middle + unit * point for point in (*half, 4, *(p.conjugate() for p in half[::-1]))]
    points = [(point.real, point.imag) for point in outline]
    canvas.line([*points, points[0]], WHITE, 4)
    canvas.polygon(points, HIGHLIGHT)


def _draw_contents(canvas: Canvas, box: Box, plot: Plot, seat: int, fresh: int) -> None:
    size = box.w // TILE_CAPACITY
    for index, resource in enumerate(plot.cubes):
        x = box.cx + (index - (len(plot.cubes) - 1) / 2) * size
        canvas.put(cube(resource, size, index >= len(plot.cubes) - fresh), x, box.bottom - size * 0.62)
    if plot.members:
        group = members(seat, plot.members, box.w * 2 // 5 + 2)
        canvas.put(group, box.right - group.width / 2, box.y + group.height / 2)


def holdings(clan: Clan) -> dict[str, int]:
    """By icon, what counts towards the scorings."""
    return {
        "whisky": clan.whisky,
        "chieftain": clan.chieftains,
        "tam": clan.tams,
        "card": len(clan.cards),
        "tile": len(clan.plots),
    }


def draw_counts(
    canvas: Canvas, box: Box, counts: Mapping[str, int], size: int, changed: Counter[str]
) -> None:
    """A row of icons, each with its number, and the spare room between the pairs. Zeros recede."""
    for fitted in range(size, 0, -2):
        widths = [fitted + 2 + (text_width("0", fitted) + 1) * len(str(n)) for n in counts.values()]
        if (gap := (box.w - sum(widths)) // len(widths)) >= fitted // 3:
            break
    rest = box.inset(gap // 2, 0)
    for (name, count), width in zip(counts.items(), widths, strict=True):
        cell, rest = rest.split_x(width, gap)
        picture, number = cell.split_x(fitted, 2)
        canvas.put(ART(name, fitted), picture.cx, picture.cy)
        canvas.text(str(count), number, fitted, INK if count else MUTED, align="left", bold=bool(count))
        if changed[name]:
            underline(canvas, cell)


def _pitch(extent: Extent, width: int, height: int) -> int:
    """The largest that shows every cell in that room, or 0."""
    most = min((width - 2 * GAP) // extent.columns, (height - 2 * GAP) // extent.rows)
    return next((pitch for pitch in CLOSE_UP_PITCHES if pitch <= most), 0)


def _cards_height(cards: int, explained: bool) -> int:
    """With the gap above them. Cards that are not explained go two to a line."""
    if explained:
        return cards * (EXPLAINED_CARD_HEIGHT + GAP)
    return math.ceil(cards / 2) * (CARD_HEIGHT + GAP)


def _arrange(extent: Extent, cards: int) -> tuple[int, int, bool]:
    """The picture's width, the tiles' pitch, and whether the cards are explained."""
    for width in itertools.count(CLOSE_UP_WIDTH, 100):
        across = width - 2 * MARGIN - SIDE_WIDTH - GAP
        down = tallest(width) - 2 * MARGIN - CHIP_HEIGHT - GAP
        for explained, least in ((True, ROOMY_PITCH), (False, 1)):
            if (pitch := _pitch(extent, across, down - _cards_height(cards, explained))) >= least:
                return width, pitch, explained
    raise AssertionError("some width fits")


def display_close_up(drawing: Drawing, seat: int) -> Image:
    view = drawing.view
    clan, marks = view.clans[seat], drawing.marks("cell")
    extent = Extent.of([*clan.plots, *marks])
    in_hand = seat == view.to_move and not view.over and view.current.tile is not None
    # A preview leaves the cards out, for larger tiles.
    carded = [] if in_hand else [plot for plot in clan.plots.values() if plot.tile.card]
    width, pitch, explained = _arrange(extent, len(carded))
    canvas = Canvas(width, tallest(width))
    chip, body = canvas.box.inset(MARGIN).split_y(CHIP_HEIGHT, GAP)
    if in_hand:
        chip, turn = chip.columns(2, GAP)
        _draw_turn(canvas, turn, drawing)
    drawing.chip(canvas, chip, seat)
    land, side = body.split_x(-SIDE_WIDTH, GAP)
    land, cards = land.split_y(land.h - _cards_height(len(carded), explained), GAP)
    canvas.panel(land, RAISED)
    draw_labelled_display(canvas, Grid(land, extent, pitch), drawing, seat)
    purse, held = side.split_y(PURSE_HEIGHT, GAP)
    draw_purse_column(canvas, purse, drawing, seat)
    _draw_holdings(canvas, held, drawing, clan)
    columns = 1 if explained else 2
    for plot, box in zip(carded, cards.grid(columns, math.ceil(len(carded) / columns), GAP), strict=False):
        _draw_card(canvas, box, drawing, plot, explained)
    return canvas.image


def draw_labelled_display(canvas: Canvas, grid: Grid, drawing: Drawing, seat: int) -> None:
    """With each cell's name, the choices on offer, and a tick on what this turn has activated."""
    view, marks = drawing.view, drawing.marks("cell")
    plots = view.clans[seat].plots
    activated = view.current.activated if seat == view.to_move and not view.over else ()
    draw_display(canvas, grid, drawing, seat)
    for cell in {**plots, **marks}:
        name = drawing.words.cell(cell)
        mark = name if marks.get(cell) == cell else marks.get(cell)
        _draw_labels(canvas, grid.box(cell), name, mark, cell not in plots, cell in activated)


def _draw_labels(canvas: Canvas, box: Box, cell: str, mark: str | None, empty: bool, used: bool) -> None:
    if empty:
        canvas.panel(box.inset(3), BACKGROUND, box.w // 11)
    if mark is not None:
        canvas.frame(box.inset(3 if empty else 0), WHITE, max(4, box.w // 30), box.w // 11)
    if mark is not None and empty:
        canvas.put(badge(mark, box.w // 2, box.w * 9 // 10), box.cx, box.cy)
    elif mark is not None and mark != cell:
        pin = badge(mark, box.w * 2 // 5, box.w * 7 // 10)
        canvas.put(pin, box.x + pin.width / 2 + 2, box.cy - box.h // 25)
    elif used:
        canvas.put(SHAPES("check", box.w * 3 // 10, WHITE, INK), box.x + box.w // 6, box.cy)
    if mark != cell or not empty:
        # A tile chosen by its cell keeps its picture clear: the tag itself becomes the badge.
        tag = (
            badge(cell, box.w // 3, box.w * 2 // 3)
            if mark == cell
            else pill(cell, min(40, box.w * 2 // 7), PAPER)
        )
        canvas.put(tag, box.x + tag.width / 2 + 1, box.y + tag.height / 2 + 1)


def _draw_turn(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    """The tile being played, and the movement points left."""
    turn = drawing.view.current
    assert turn.tile is not None
    canvas.panel(box, RAISED)
    name, points = box.inset(MARGIN, 2).split_x(-110)
    strip(canvas, [face(turn.tile, box.h - 10), turn.tile.name(drawing.locale)], name, 36, WHITE, "left")
    if turn.points:
        strip(canvas, [ART("move", 50, outline=WHITE), str(turn.points)], points, 46, WHITE, "right")


def _draw_holdings(canvas: Canvas, box: Box, drawing: Drawing, clan: Clan) -> None:
    canvas.panel(box, PAPER)
    held = holdings(clan)
    for (key, count), line in zip(held.items(), box.inset(GAP).rows(len(held)), strict=True):
        number, caption = line.split_x(100, 4)
        strip(canvas, [ART(key, 44), str(count)], number, 40, align="left")
        canvas.text(drawing.words.caption(f"holding.{key}"), caption, 32, MUTED, align="left", bold=False)


def _draw_card(canvas: Canvas, box: Box, drawing: Drawing, plot: Plot, explained: bool) -> None:
    card = plot.tile.card
    assert card is not None
    canvas.panel(box, PAPER, 12)
    head, effect = box.inset(GAP, 2).split_y(42 if explained else box.h - 4)
    name, picture = head.split_x(-head.w * 2 // 5, 4)
    canvas.text(
        f"{plot.tile.name(drawing.locale)} · {drawing.words.cell(plot.cell)}", name, 30, align="left", lines=2
    )
    row = formula(formulas.whole_card(card), 40, picture.w)
    canvas.put(row, picture.right - row.width / 2, picture.cy)
    if explained:
        canvas.text(capital(drawing.words.card(card)), effect, 28, MUTED, align="left", bold=False, lines=2)
