"""The close-ups of what lies beside the map, for all to choose from."""

import math
from string import ascii_uppercase

from PIL.Image import Image

from render.kit import CLOSE_UP_WIDTH, FULL_CLOSE_UP_WIDTH, Box, Canvas, dim
from render.kit.theme import PAPER, SAND
from render.wendake.picture import cards
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.hand import add_hand
from render.wendake.picture.holdings import draw_counters, draw_goods
from render.wendake.picture.icons import Icon, icon
from render.wendake.picture.page import GAP, Page
from render.wendake.picture.player import add_chip, add_tiles
from render.wendake.picture.tiles import draw_grid, draw_tile
from rules.wendake import CeremonyRow

MARKET_COLUMNS = 4
LEVEL_HEIGHT = 46
LOWEST_PROGRESS = 96
RESTORE_SIDE = 400


def market_close_up(drawing: Drawing) -> Image:
    view, words = drawing.view, drawing.words
    levels = [
        (level, [tile for tile in view.progress if tile.level == level.level])
        for level in view.pack.levels.values()
    ]
    rows = sum(math.ceil(len(tiles) / MARKET_COLUMNS) or 1 for _, tiles in levels)
    page = Page(FULL_CLOSE_UP_WIDTH if rows > len(levels) else CLOSE_UP_WIDTH)
    canvas, box = page.band(56)
    chip, goods = box.split_x(box.w * 2 // 5, GAP)
    drawing.chip(canvas, chip, view.to_move)
    canvas.panel(goods, PAPER)
    draw_goods(canvas, goods.inset(12, 6), drawing, view.mover)
    room = (page.room - len(levels) * (LEVEL_HEIGHT + GAP)) // rows - GAP
    height = min(cards.PROGRESS_HEIGHT, max(LOWEST_PROGRESS, room))
    choosing = any(drawing.mark("progress", tile.id) for tile in view.progress)
    for level, tiles in levels:
        cards.draw_level(*page.band(LEVEL_HEIGHT), words, level)
        if not tiles:
            page.note(words.caption("sold-out"))
        for canvas, box, tile in page.cells(tiles, MARKET_COLUMNS, height):
            choice = drawing.mark("progress", tile.id)
            cards.draw_progress(canvas, box, words, tile, choice)
            if choosing and not choice:
                dim(canvas, box)
    return page.image()


def _add_display(page: Page, drawing: Drawing) -> None:
    view, words = drawing.view, drawing.words
    page.heading(
        words.caption("display", level=view.display_level), note=words.caption("pile", count=view.pile)
    )
    add_tiles(page, drawing, view.display, ascii_uppercase)
    if not view.display:
        page.note(words.caption("sold-out"))


def advanced_close_up(drawing: Drawing) -> Image:
    page = Page()
    _add_display(page, drawing)
    return page.image()


def restore_close_up(drawing: Drawing) -> Image:
    """What may be taken, beside what the player has."""
    words, player = drawing.words, drawing.view.mover
    offered, owned = Page(FULL_CLOSE_UP_WIDTH - RESTORE_SIDE), Page(RESTORE_SIDE)
    add_chip(offered, drawing, player.seat)
    _add_display(offered, drawing)
    if player.set_aside:
        offered.heading(words.caption("set-aside"))
        add_tiles(offered, drawing, player.set_aside)
    if player.departed:
        owned.heading(words.caption("departed"))
        owned.note(words.caption("departed-note"), lines=2)
        for canvas, box, tile in owned.cells(player.departed, 1, 120):
            draw_tile(canvas, box, words, tile, choice=drawing.mark("action", tile.id))
    owned.heading(words.caption("grid"))
    draw_grid(*owned.band(290), drawing, player, captions=False)
    page = Page(FULL_CLOSE_UP_WIDTH)
    page.side_by_side(offered, owned)
    return page.image()


def _draw_pile(canvas: Canvas, box: Box, drawing: Drawing, pile: str) -> None:
    view, words = drawing.view, drawing.words
    count = view.deck if pile == "deck" else len(view.discard)
    canvas.panel(box, SAND)
    picture, caption = box.inset(12, 4).split_x(100, gap=14)
    if count:
        top = (
            icon(Icon("card"), picture.h)
            if pile == "deck"
            else cards.mask_card(words, view.discard[-1], picture.h)
        )
        canvas.put(top, picture.cx, picture.cy)
    name, size = caption.inset(0, 16).rows(2)
    canvas.text(words.caption(pile), name, 40, align="left")
    canvas.text(words.caption("cards", count=count), size, 36, align="left", bold=False)


def ceremony_close_up(drawing: Drawing) -> Image:
    page, view = Page(FULL_CLOSE_UP_WIDTH), drawing.view
    items: list[CeremonyRow | str] = [*view.ceremony, "deck", "discard"]
    for canvas, box, item in page.cells(items, 3, cards.COMBINATION_HEIGHT):
        if isinstance(item, str):
            _draw_pile(canvas, box, drawing, item)
            continue
        key = item.combination.id
        cards.draw_combination(canvas, box, drawing.words, item, drawing.mark("combination", key))
        drawing.ring(canvas, box.inset(1), "combination", key)
    if view.seat is not None:
        add_hand(page, drawing, view.seats[view.seat], page.room)
    return page.image()


def turtles_close_up(drawing: Drawing) -> Image:
    page, view, words = Page(), drawing.view, drawing.words
    page.heading(icon(Icon("turtle"), 48), words.caption("part.turtles"), note=words.caption("turtles-note"))
    for canvas, box, row in page.cells(view.stacks, 3, cards.STACK_HEIGHT):
        cards.draw_stack(canvas, box, words, row.stack, view.rules, row.seats, view.players)
        drawing.ring(canvas, box.inset(1), "stack", row.stack.id)
    page.heading(words.caption("counts"))
    counted = cards.COUNTED[view.rules]
    for canvas, box, player in page.cells(view.seats, 2, 54):
        chip, card = box.split_x(-210, 4)
        drawing.chip(canvas, chip, player.seat)
        canvas.panel(card, PAPER)
        draw_counters(canvas, card.inset(6), [(Icon(counted[key]), player.counts[key]) for key in counted])
    return page.image()


def tribes_close_up(drawing: Drawing) -> Image:
    page, view, words = Page(), drawing.view, drawing.words
    page.heading(
        words.caption("tribes"), note=words.caption("tribes-note" if view.tribes_offered else "none")
    )
    for canvas, box, tribe in page.cells(view.tribes_offered, 1, cards.TRIBE_HEIGHT):
        cards.draw_tribe(canvas, box, words, tribe, drawing.mark("tribe", tribe.id))
    return page.image()
