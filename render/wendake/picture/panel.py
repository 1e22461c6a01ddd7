"""The panel's pictures: what a choice depends on, composed for the height that a phone has left."""

from PIL.Image import Image

from render.kit import CLOSE_UP_WIDTH, Box, Canvas, dim, seat_symbol
from render.kit.theme import MIST, MUTED, PAPER, SAND
from render.presentation import FRAME_HEIGHTS
from render.wendake.picture.cards import ability_formula, draw_level
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.hexes import BORDER, extent
from render.wendake.picture.holdings import draw_counters, draw_goods, draw_pairs, natives
from render.wendake.picture.icons import Icon, icon, put_formula
from render.wendake.picture.map import draw_map
from render.wendake.picture.tiles import draw_grid
from rules.wendake import PlayerView, Progress

EDGE, GAP = 10, 8
GRID_WIDTH, AREA_GRID_WIDTH = 490, 620
# A lower grid has no room for the names of its actions.
CAPTIONED_GRID = 400
TALLEST_AREA = 660
CHIP_WIDTH = 440
# The map leaves at least this width to the players beside it.
NARROWEST_SIDE = 160
# From this width, a player beside the map has room for a name and tracks.
WIDE_SIDE = 280


def _canvas(height: int) -> tuple[Canvas, Box]:
    canvas = Canvas(CLOSE_UP_WIDTH, height)
    return canvas, canvas.box.inset(EDGE)


def _draw_goods(canvas: Canvas, box: Box, drawing: Drawing, rows: int = 1) -> None:
    canvas.panel(box, PAPER)
    draw_goods(canvas, box.inset(GAP, 5), drawing, drawing.view.mover, rows)


def _draw_pairs(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView, rows: int = 1) -> None:
    canvas.panel(box, PAPER, 12)
    draw_pairs(canvas, box.inset(4, 3), drawing, player, rows)


def table_picture(drawing: Drawing) -> Image:
    """The mover's grid and goods beside the map, above every player's tracks."""
    view = drawing.view
    canvas, box = _canvas(drawing.scene.frame_height)
    line = box.h // 15 + 6
    # In the lowest frame, the map needs the room that the rivals' tracks would take.
    is_lowest = canvas.box.h == FRAME_HEIGHTS[0]
    top, players = box.split_y(-line * (1 if is_lowest else view.players), GAP)
    own, land = top.split_x(GRID_WIDTH, GAP)
    grid, goods = own.split_y(-line, GAP)
    if is_lowest:
        grid, pairs = grid.split_y(-line, GAP)
        _draw_pairs(canvas, pairs, drawing, view.mover)
        for seat, chip in enumerate(players.columns(view.players, 4)):
            drawing.chip(canvas, chip, seat)
    else:
        for player, row in zip(view.seats, players.rows(view.players, 4), strict=True):
            chip, pairs = row.split_x(CHIP_WIDTH, 4)
            drawing.chip(canvas, chip, player.seat)
            _draw_pairs(canvas, pairs, drawing, player)
    draw_grid(canvas, grid, drawing, view.mover, captions=grid.h >= CAPTIONED_GRID)
    _draw_goods(canvas, goods, drawing)
    draw_map(canvas, land, drawing)
    return canvas.image


def area_picture(drawing: Drawing) -> Image:
    """The mover's grid, beside their tracks, goods and natives."""
    player, words = drawing.view.mover, drawing.words
    canvas, box = _canvas(min(TALLEST_AREA, drawing.scene.frame_height))
    grid, side = box.split_x(AREA_GRID_WIDTH, GAP)
    draw_grid(canvas, grid, drawing, player, captions=True)
    chip, side = side.split_y(56, GAP)
    drawing.chip(canvas, chip, player.seat)
    pairs, goods, *homes = side.rows(4, GAP)
    _draw_goods(canvas, goods, drawing, 2)
    _draw_pairs(canvas, pairs, drawing, player, 2)
    for (term, counts), home in zip(
        {"village": player.village, "longhouse": player.longhouse}.items(), homes, strict=True
    ):
        canvas.panel(home, SAND)
        name, people = home.inset(GAP, 6).split_y(42)
        canvas.text(words.term(term), name, 32, MUTED, align="left")
        draw_counters(canvas, people, natives(counts, player.seat), SAND)
    return canvas.image


def map_picture(drawing: Drawing) -> Image:
    """The map as high as the frame, and each player's War track and territories beside it."""
    view = drawing.view
    canvas, box = _canvas(drawing.scene.frame_height)
    across, down = extent(view.map)
    needed = round(across * box.h / down) + 2 * BORDER
    land, side = box.split_x(min(needed, box.w - NARROWEST_SIDE - GAP), GAP)
    draw_map(canvas, land, drawing)
    side = side._replace(h=min(side.h, 200 * view.players))
    for player, card in zip(view.seats, side.rows(view.players, GAP), strict=True):
        canvas.panel(card, PAPER)
        head, rest = card.split_y(min(56, card.h // 3), 2)
        if side.w >= WIDE_SIDE:
            drawing.chip(canvas, head, player.seat)
            draw_pairs(canvas, rest.inset(6, 3), drawing, player, 2)
        else:
            canvas.put(seat_symbol(player.seat, head.h - 8), head.cx, head.cy + 2)
            war, territories = rest.inset(GAP, 4).rows(2, 4)
            put_formula(canvas, (Icon("war"), str(player.tracks["war"])), war.inset(0, 4))
            held = drawing.words.caption("territories", count=len(player.majorities))
            canvas.text(held, territories, 28, MUTED, lines=2)
    return canvas.image


def market_picture(drawing: Drawing) -> Image:
    """The mover's goods and tracks, then each level's price above its tiles."""
    view, player = drawing.view, drawing.view.mover
    canvas, box = _canvas(drawing.scene.frame_height)
    own, rest = box.split_y(60, GAP)
    goods, pairs = own.split_x(540, GAP)
    _draw_goods(canvas, goods, drawing)
    _draw_pairs(canvas, pairs, drawing, player)
    levels = view.pack.levels.values()
    rows = [[tile for tile in view.progress if tile.level == level.level] for level in levels]
    columns = max(4, *map(len, rows))
    for level, tiles, room in zip(levels, rows, rest.rows(len(rows), GAP), strict=True):
        head, row = room.split_y(min(64, room.h // 3), 4)
        draw_level(canvas, head, drawing.words, level)
        if not tiles:
            canvas.text(drawing.words.caption("sold-out"), row, 32, MIST, bold=False)
        for tile, cell in zip(tiles, row.columns(columns, 4), strict=False):
            _draw_progress(canvas, cell, drawing, tile)
    return canvas.image


def _draw_progress(canvas: Canvas, box: Box, drawing: Drawing, tile: Progress) -> None:
    """Its id, the track that it scores on and its ability. The menu has them in words."""
    canvas.panel(box, PAPER, 12)
    head, rest = box.split_y(44)
    canvas.panel(head, SAND, 12)
    name, track = head.inset(5, 2).split_x(-38, 2)
    canvas.text(tile.id, name, 32, align="left", least=12)
    canvas.put(icon(Icon(tile.track), 38), track.cx, track.cy)
    if rest.h > 110:
        rest, title = rest.split_y(56)
        canvas.text(drawing.words.name(tile.name), title.inset(3), 26, lines=3, least=14)
    put_formula(canvas, ability_formula(tile.ability), Box.around(rest.cx, rest.cy, rest.w - 6, 46))
    if drawing.marks("progress") and not drawing.mark("progress", tile.id):
        dim(canvas, box)
