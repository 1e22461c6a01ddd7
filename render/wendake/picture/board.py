"""The post: the headline, the map, and each player's grid, tracks and goods."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from PIL.Image import Image

from render.kit import HEADLINE_HEIGHT, MARGIN, POST_WIDTH, Box, Canvas, headline
from render.kit.theme import GOLD, MUTED, PAPER, SAND, Colour
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.holdings import draw_counters, draw_goods, draw_orders, draw_pairs, natives
from render.wendake.picture.icons import Icon, points
from render.wendake.picture.map import draw_map
from render.wendake.picture.news import news
from render.wendake.picture.tiles import draw_grid, draw_tile
from rules.wendake import PlayerView, Tile

HEIGHT = 1200
GAP = 12
ORDERS_HEIGHT = 64
OFFER_COLUMNS = 6
# By player count.
MAP_WIDTHS = {2: 860, 3: 950, 4: 950}
GRID_WIDTHS = {2: 500, 3: 390, 4: 376}
CHIP_HEIGHTS = {2: 92, 3: 80, 4: 68}


class Offer(NamedTuple):
    """A row of tiles that the mover may take in a restore."""

    caption: str
    tiles: Sequence[Tile]
    height: int
    # Tiles without letters show their icons alone, as in a grid.
    letters: str = ""


def board(drawing: Drawing) -> Image:
    view = drawing.view
    offers = _offers(drawing)
    canvas = Canvas(POST_WIDTH, HEIGHT + sum(offer.height + GAP for offer in offers))
    top, rest = canvas.box.inset(MARGIN).split_y(HEADLINE_HEIGHT, GAP)
    headline(canvas, top, drawing.scene, news(drawing), view.winners)
    for offer in offers:
        row, rest = rest.split_y(offer.height, GAP)
        _draw_offer(canvas, row, drawing, offer)
    left, right = rest.split_x(MAP_WIDTHS[view.players], GAP)
    land, orders = left.split_y(-ORDERS_HEIGHT, 8)
    draw_map(canvas, land, drawing)
    draw_orders(canvas, orders, drawing)
    for player, box in zip(view.seats, right.rows(view.players, GAP + 4), strict=True):
        _draw_player(canvas, box, drawing, player)
    return canvas.image


def _offers(drawing: Drawing) -> list[Offer]:
    view = drawing.view
    # The frames of a replay share one size.
    if view.phase != "restore" or drawing.scene.is_replay:
        return []
    offers = [
        Offer("on-offer", view.display, 150, ascii_uppercase),
        Offer("set-aside", view.mover.set_aside, 84),
    ]
    return [offer for offer in offers if offer.tiles]


def _draw_offer(canvas: Canvas, box: Box, drawing: Drawing, offer: Offer) -> None:
    caption, row = box.split_x(170, GAP)
    canvas.text(drawing.words.caption(offer.caption), caption, 44, GOLD, lines=2, least=28)
    places = row.columns(max(OFFER_COLUMNS, len(offer.tiles)), GAP)
    for index, (tile, place) in enumerate(zip(offer.tiles, places, strict=False)):
        letter, choice = offer.letters[index : index + 1], drawing.mark("action", tile.id)
        draw_tile(canvas, place, drawing.words, tile, letter, choice, captions=bool(letter))
        drawing.ring(canvas, place.inset(1), "display", tile.id)


def _draw_player(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView) -> None:
    players = drawing.view.players
    # With four, the grid needs the whole height, so the name goes beside it.
    if players == 4:
        grid, card = box.split_x(GRID_WIDTHS[players], 8)
        chip, card = card.split_y(CHIP_HEIGHTS[players], 4)
    else:
        chip, rest = box.split_y(CHIP_HEIGHTS[players], 6)
        grid, card = rest.split_x(GRID_WIDTHS[players], 8)
    drawing.chip(canvas, chip, player.seat)
    draw_grid(canvas, grid, drawing, player, captions=False)
    canvas.panel(card, PAPER)
    _draw_holdings(canvas, card.inset(8), drawing, player)


def _merged(rows: Sequence[Box]) -> Box:
    return rows[0]._replace(h=rows[-1].bottom - rows[0].y)


def _draw_marked(
    canvas: Canvas,
    box: Box,
    drawing: Drawing,
    seat: int,
    counters: Sequence[tuple[Icon, int | Icon]],
    ground: Colour,
) -> None:
    for (item, _), cell in zip(counters, draw_counters(canvas, box, counters, ground), strict=True):
        drawing.underline(canvas, cell, "counter", seat, item.name)


def _draw_holdings(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView) -> None:
    players = drawing.view.players
    lines = 2 if players == 2 else 1  # of tracks, and of goods
    rows = box.rows(2 * lines + (1 if players == 4 else 2), 8)
    pairs, goods = _merged(rows[:lines]), _merged(rows[lines : 2 * lines])
    draw_goods(canvas, goods, drawing, player, lines)
    # What adds to the score is on green, like the tracks that do.
    score = player.score
    counters: list[tuple[Icon, int | Icon]] = [
        (Icon("card"), player.hand_size + len(player.shown_cards)),
        (Icon("progress"), len(player.progress)),
        (Icon("turtle"), points(score.turtles) if score.turtles else len(player.turtles)),
        (Icon("swap"), points(score.swap) if score.swap else int(player.swap_token)),
    ]
    if players == 4:
        counters.insert(0, (Icon("longhouse"), sum(player.longhouse.values())))
    else:
        canvas.panel(rows[-2], SAND, 12)
        caption, people = rows[-2].inset(8, 2).split_x(rows[-2].w * 7 // 20, gap=8)
        canvas.text(drawing.words.term("longhouse"), caption, 28, MUTED, align="left", lines=2, least=14)
        _draw_marked(canvas, people, drawing, player.seat, natives(player.longhouse, player.seat), SAND)
    _draw_marked(canvas, rows[-1], drawing, player.seat, counters, PAPER)
    # Last, since a ring reaches over the next row.
    draw_pairs(canvas, pairs, drawing, player, lines)
