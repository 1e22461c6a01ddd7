"""The post: the headline, the map, and each player's grid, tracks and goods."""

from PIL.Image import Image

from render.kit import HEADLINE_HEIGHT, MARGIN, POST_WIDTH, Box, Canvas, headline
from render.kit.theme import PAPER
from render.wendake.picture.holdings import draw_counters, draw_goods, draw_orders, draw_pairs, natives
from render.wendake.picture.icons import Icon, icon
from render.wendake.picture.map import draw_map
from render.wendake.picture.news import news
from render.wendake.picture.table import Table
from render.wendake.picture.tiles import draw_grid
from rules.wendake import PlayerView

HEIGHT = 1200
GAP = 12
ORDERS_HEIGHT = 64
# By player count.
MAP_WIDTHS = {2: 860, 3: 950, 4: 950}
GRID_WIDTHS = {2: 480, 3: 370, 4: 360}
CHIP_HEIGHTS = {2: 92, 3: 80, 4: 68}


def board(table: Table) -> Image:
    view = table.view
    canvas = Canvas(POST_WIDTH, HEIGHT)
    top, rest = canvas.box.inset(MARGIN).split_y(HEADLINE_HEIGHT, GAP)
    headline(canvas, top, table.scene, news(table), view.winners)
    left, right = rest.split_x(MAP_WIDTHS[view.players], GAP)
    land, orders = left.split_y(-ORDERS_HEIGHT, 8)
    draw_map(canvas, land, table)
    draw_orders(canvas, orders, table)
    for player, box in zip(view.seats, right.rows(view.players, GAP + 4), strict=True):
        _draw_player(canvas, box, table, player)
    return canvas.image


def _draw_player(canvas: Canvas, box: Box, table: Table, player: PlayerView) -> None:
    players = table.view.players
    # With four, the grid needs the whole height, so the name goes beside it.
    if players == 4:
        grid, card = box.split_x(GRID_WIDTHS[players], 8)
        chip, card = card.split_y(CHIP_HEIGHTS[players], 4)
    else:
        chip, rest = box.split_y(CHIP_HEIGHTS[players], 6)
        grid, card = rest.split_x(GRID_WIDTHS[players], 8)
    table.chip(canvas, chip, player.seat)
    draw_grid(canvas, grid, table, player, captions=False)
    canvas.panel(card, PAPER)
    _draw_holdings(canvas, card.inset(8), table, player)


def _draw_holdings(canvas: Canvas, box: Box, table: Table, player: PlayerView) -> None:
    players = table.view.players
    pairs, *rows = box.rows({2: 5, 3: 4, 4: 3}[players], 8)
    draw_pairs(canvas, pairs, table, player)
    if players == 2:
        first, second, *rows = rows
        draw_goods(canvas, first._replace(h=second.bottom - first.y), table, player, rows=2)
    else:
        draw_goods(canvas, rows.pop(0), table, player)
    kept = {
        "card": player.hand_size + len(player.shown_cards),
        "turtle": len(player.turtles),
        "progress": len(player.progress),
        "swap": int(player.swap_token),
    }
    counters = [(Icon(name), count) for name, count in kept.items()]
    if players == 4:
        counters.insert(0, (Icon("longhouse"), sum(player.longhouse.values())))
    else:
        house, people = rows[0].split_x(rows[0].w // 4 + 1)
        canvas.put(icon(Icon("longhouse"), house.h), house.cx - 12, house.cy)
        draw_counters(canvas, people, natives(player.longhouse, player.seat))
    draw_counters(canvas, rows[-1], counters)
