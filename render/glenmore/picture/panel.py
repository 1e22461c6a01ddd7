"""The panel's pictures: what a choice depends on, composed for the height that a phone has left."""

from PIL.Image import Image

from render.glenmore.picture.display import Extent, Grid, draw_display, draw_labelled_display
from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.icons import ART
from render.glenmore.picture.market import draw_purse_column
from render.glenmore.picture.tiles import face, offer_height
from render.glenmore.picture.track import draw_track, two_runs
from render.kit import CLOSE_UP_WIDTH, Box, Canvas, seat_symbol, strip
from render.kit.theme import GAIN, INK, MUTED, PAPER, RAISED, SAND, WHITE
from render.presentation import FRAME_HEIGHTS

EDGE, GAP = 10, 8
# The widest offer, by the frame's height. In the lowest, the track leaves room only for the mover's goods.
OFFER_WIDTHS = dict(zip(FRAME_HEIGHTS, (140, 128, 140), strict=True))
GOODS_HEIGHT = 56
DISPLAY_WIDTH = 400
SIDE_WIDTH = 310
# Few sizes, so that a game reuses its sprites.
PITCHES = (200, 176, 160, 144, 128, 116, 104, 96, 88, 80, 72, 66, 60, 52, 44, 36, 28, 20)
# Below this, the names of cells would overlap, and the picture grows instead.
LEAST_LABELLED = 72
MAJORITIES = ("whisky", "chieftain", "card")
# From this width, a count has room for the points that it would score.
WIDE_COUNT = 96


def take_picture(drawing: Drawing) -> Image:
    """The track, above the mover's display, the three majorities and the mover's goods."""
    view, height = drawing.view, drawing.scene.frame_height
    canvas = Canvas(CLOSE_UP_WIDTH, height)
    rest = canvas.box.inset(EDGE)
    runs, widest = two_runs(view.track, rest.w)
    width = min(widest, OFFER_WIDTHS[height])
    for run in runs:
        box, rest = rest.split_y(offer_height(width), GAP)
        draw_track(canvas, box, drawing, run, width)
    if height > FRAME_HEIGHTS[0]:
        land, rest = rest.split_x(DISPLAY_WIDTH, GAP)
        extent = Extent.of(view.mover.plots)
        canvas.panel(land, RAISED)
        draw_display(canvas, Grid(land, extent, min(_pitch(extent, land), 128)), drawing, view.to_move)
        table, rest = rest.split_y(-GOODS_HEIGHT, GAP)
        _draw_majorities(canvas, table, drawing)
    _draw_goods(canvas, rest, drawing)
    return canvas.image


def display_picture(drawing: Drawing) -> Image:
    """The mover's display, beside the tile being played, their goods with the prices, and the majorities."""
    view = drawing.view
    extent = Extent.of([*view.mover.plots, *drawing.marks("cell")])
    across, down = (cells * LEAST_LABELLED + 2 * EDGE + GAP for cells in (extent.columns, extent.rows))
    canvas = Canvas(max(CLOSE_UP_WIDTH, across + SIDE_WIDTH + GAP), max(drawing.scene.frame_height, down))
    land, side = canvas.box.inset(EDGE).split_x(-SIDE_WIDTH, GAP)
    canvas.panel(land, RAISED)
    draw_labelled_display(canvas, Grid(land, extent, _pitch(extent, land)), drawing, view.to_move)
    turn, side = side._replace(h=min(side.h, FRAME_HEIGHTS[-1])).split_y(side.h // 10, GAP)
    _draw_turn(canvas, turn, drawing)
    purse, table = side.split_y(side.h * 3 // 5, GAP)
    draw_purse_column(canvas, purse, drawing, view.to_move)
    _draw_majorities(canvas, table, drawing)
    return canvas.image


def _pitch(extent: Extent, land: Box) -> int:
    most = min((land.w - GAP) // extent.columns, (land.h - GAP) // extent.rows)
    return next((pitch for pitch in PITCHES if pitch <= most), PITCHES[-1])


def _draw_turn(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    """The tile being played, the movement points left and the mover's score."""
    view, turn, size = drawing.view, drawing.view.current, min(box.h - 8, 72)
    canvas.panel(box, RAISED)
    items: list[Image | str] = [face(turn.tile, size)] if turn.tile else []
    if turn.points:
        items += [ART("move", 44, outline=WHITE), str(turn.points)]
    playing, score = box.inset(GAP, 2).columns(2)
    strip(canvas, items, playing, 40, WHITE, "left")
    canvas.text(drawing.words.count("vp", view.mover.vp), score, 40, WHITE, align="right")


def _draw_goods(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    clan = drawing.view.mover
    canvas.panel(box, PAPER)
    goods = {"coin": clan.coins, **clan.stock}
    for (name, count), cell in zip(goods.items(), box.inset(GAP, 2).columns(len(goods)), strict=True):
        strip(canvas, [ART(name, 42), str(count)], cell, 38, INK if count else MUTED)


def _draw_majorities(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    """Each seat's count for the three majorities and, if there is room, what a scoring would give now."""
    view = drawing.view
    canvas.panel(box, PAPER)
    icons, figures = box.inset(6).split_x(46, 2)
    size = min(44, icons.h // 4 - 2)
    for name, row in zip(MAJORITIES, icons.rows(4)[1:], strict=True):
        canvas.put(ART(name, size), row.cx, row.cy)
    for seat, column in enumerate(figures.columns(view.players)):
        if seat == view.to_move:
            canvas.panel(column, SAND, 10)
        head, *rows = column.rows(4)
        canvas.put(seat_symbol(seat, size - 4), head.cx, head.cy)
        for standing, row in zip(view.next_scoring[seat], rows, strict=True):
            count = canvas.text(str(standing.count), row, size - 2, INK if standing.count else MUTED)
            points = Box(count.right + 3, row.y, row.right - count.right - 3, row.h)
            if standing.vp and row.w >= WIDE_COUNT:
                canvas.text(f"+{standing.vp}", points, size - 12, GAIN, align="left")
