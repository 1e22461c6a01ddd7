"""A player's display: the tiles with their cubes and clan members, and the close-up."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from PIL.Image import Image

from render.glenmore.picture import formulas
from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.icons import ART, cube, formula, members
from render.glenmore.picture.market import PURSE_HEIGHT, draw_purse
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
    text_width,
    underline,
)
from render.kit.theme import BACKGROUND, HIGHLIGHT, INK, MUTED, PAPER, RAISED, SAND, WHITE
from rules.glenmore import TILE_CAPACITY, Clan, Plot, coordinates

SEAM = 2
CLOSE_UP_PITCHES = range(200, 87, -8)
CLOSE_UP_HEIGHT = 760
CHIP_HEIGHT = 76
LINE_HEIGHT = 72
HOLDINGS_HEIGHT = 104
CARD_HEIGHT = 116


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


def display_close_up(drawing: Drawing, seat: int) -> Image:
    view = drawing.view
    clan, marks = view.clans[seat], drawing.marks("cell")
    extent = Extent.of([*clan.plots, *marks])
    room = CLOSE_UP_WIDTH - 4 * MARGIN
    fitting = (
        p for p in CLOSE_UP_PITCHES if p * extent.columns <= room and p * extent.rows <= CLOSE_UP_HEIGHT
    )
    pitch = next(fitting, CLOSE_UP_PITCHES[-1])
    in_hand = seat == view.to_move and not view.over and view.current.tile is not None
    # A preview leaves the cards' text out, to stay short enough to show large.
    carded = [] if in_hand else [plot for plot in clan.plots.values() if plot.tile.card]
    heights = [
        CHIP_HEIGHT,
        max(extent.rows, 2) * pitch + 2 * MARGIN,
        LINE_HEIGHT if in_hand else 0,
        PURSE_HEIGHT,
        HOLDINGS_HEIGHT + CARD_HEIGHT * len(carded),
    ]
    width = max(CLOSE_UP_WIDTH, extent.columns * pitch + 4 * MARGIN)
    canvas = Canvas(width, sum(height + 8 for height in heights if height) - 8 + 2 * MARGIN)
    rest, boxes = canvas.box.inset(MARGIN), []
    for height in heights:
        box, rest = rest.split_y(height, 8 if height else 0)
        boxes.append(box)
    chip, land, turn, purse, cards = boxes
    drawing.chip(canvas, chip, seat)
    canvas.panel(land, RAISED)
    grid = Grid(land, extent, pitch)
    draw_display(canvas, grid, drawing, seat)
    for cell in {**clan.plots, **marks}:
        used = in_hand and cell in view.current.activated
        name = drawing.words.cell(cell)
        mark = name if marks.get(cell) == cell else marks.get(cell)
        _draw_labels(canvas, grid.box(cell), name, mark, cell not in clan.plots, used)
    if in_hand:
        _draw_turn(canvas, turn, drawing)
    draw_purse(canvas, purse, drawing, seat, whisky=False)
    _draw_cards(canvas, cards, drawing, clan, carded)
    return canvas.image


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
            else pill(cell, max(22, box.w // 5), PAPER)
        )
        canvas.put(tag, box.x + tag.width / 2 + 1, box.y + tag.height / 2 + 1)


def _draw_turn(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    """The tile being played, and the movement points left."""
    turn = drawing.view.current
    assert turn.tile is not None
    canvas.panel(box, RAISED)
    name, points = box.inset(MARGIN, 2).split_x(-130)
    strip(canvas, [face(turn.tile, box.h - 10), turn.tile.name(drawing.locale)], name, 40, WHITE, "left")
    if turn.points:
        strip(canvas, [ART("move", 50, outline=WHITE), str(turn.points)], points, 46, WHITE, "right")


def _draw_cards(canvas: Canvas, box: Box, drawing: Drawing, clan: Clan, carded: list[Plot]) -> None:
    canvas.panel(box, PAPER)
    counts, lines = box.inset(MARGIN, 0).split_y(HOLDINGS_HEIGHT)
    held = holdings(clan)
    for (key, count), cell in zip(held.items(), counts.inset(0, 6).columns(len(held), 8), strict=True):
        number, caption = cell.split_y(56)
        strip(canvas, [ART(key, 52), str(count)], number, 46)
        canvas.text(drawing.words.caption(f"holding.{key}"), caption, 32, MUTED, bold=False)
    for plot, line in zip(carded, lines.rows(len(carded)), strict=True):
        card = plot.tile.card
        assert card is not None
        canvas.fill(line._replace(h=2), SAND)
        picture, text = line.inset(0, 6).split_x(200, 16)
        row = formula(formulas.whole_card(card), 44, picture.w)
        canvas.put(row, picture.x + row.width / 2, picture.cy)
        name, effect = text.split_y(36)
        canvas.text(
            f"{plot.tile.name(drawing.locale)} · {drawing.words.cell(plot.cell)}", name, 31, align="left"
        )
        canvas.text(
            capital(drawing.words.card(card)),
            effect,
            28,
            MUTED,
            align="left",
            bold=False,
            lines=2,
        )
