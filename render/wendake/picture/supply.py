"""The close-ups of what lies beside the map, for all to choose from."""

from string import ascii_uppercase

from PIL.Image import Image

from render.kit import dim
from render.kit.theme import PAPER
from render.wendake.picture import cards
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.holdings import add_goods, draw_counters
from render.wendake.picture.icons import Icon, icon
from render.wendake.picture.page import Page
from render.wendake.picture.player import add_chip, add_hand, add_tiles
from render.wendake.picture.tiles import draw_grid


def market_close_up(drawing: Drawing) -> Image:
    page, view, words = Page(), drawing.view, drawing.words
    add_chip(page, drawing, view.to_move)
    add_goods(page, drawing, view.mover)
    choosing = any(drawing.mark("progress", tile.id) for tile in view.progress)
    for level in view.pack.levels.values():
        cards.draw_level(*page.band(64), words, level)
        row = [tile for tile in view.progress if tile.level == level.level]
        if not row:
            page.note(words.caption("sold-out"))
        for canvas, box, tile in page.cells(row, 4, cards.PROGRESS_HEIGHT):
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
    page, view, words = Page(), drawing.view, drawing.words
    player = view.mover
    add_chip(page, drawing, player.seat)
    _add_display(page, drawing)
    if player.set_aside:
        page.heading(words.caption("set-aside"))
        add_tiles(page, drawing, player.set_aside)
    if player.departed:
        page.heading(words.caption("departed"), note=words.caption("departed-note"))
        add_tiles(page, drawing, player.departed)
    page.heading(words.caption("grid"))
    draw_grid(*page.band(290), drawing, player, captions=False)
    return page.image()


def ceremony_close_up(drawing: Drawing) -> Image:
    page, view, words = Page(), drawing.view, drawing.words
    piles = [("deck", view.deck), ("discard", len(view.discard))]
    for canvas, box, (pile, count) in page.cells(piles, 2, 164):
        canvas.panel(box, PAPER)
        picture, caption = box.inset(12, 8).split_x(116, gap=16)
        if count:
            top = icon(Icon("card"), 156) if pile == "deck" else cards.mask_card(words, view.discard[-1], 148)
            canvas.put(top, picture.cx, picture.cy)
        name, size = caption.inset(0, 20).rows(2)
        canvas.text(words.caption(pile), name, 42, align="left")
        canvas.text(words.caption("cards", count=count), size, 36, align="left", bold=False)
    for canvas, box, row in page.cells(view.ceremony, 2, cards.COMBINATION_HEIGHT):
        cards.draw_combination(canvas, box, words, row, drawing.mark("combination", row.combination.id))
        drawing.ring(canvas, box.inset(1), "combination", row.combination.id)
    if view.seat is not None:
        add_hand(page, drawing, view.seats[view.seat], 8)
    return page.image()


def turtles_close_up(drawing: Drawing) -> Image:
    page, view, words = Page(), drawing.view, drawing.words
    page.heading(icon(Icon("turtle"), 48), words.caption("part.turtles"), note=words.caption("turtles-note"))
    for canvas, box, row in page.cells(view.stacks, 3, cards.STACK_HEIGHT):
        cards.draw_stack(canvas, box, words, row.stack, view.rules, row.seats, view.players)
        drawing.ring(canvas, box.inset(1), "stack", row.stack.id)
    page.heading(words.caption("counts"))
    counted = cards.COUNTED[view.rules]
    for player in view.seats:
        canvas, box = page.band(64)
        chip, card = box.columns(2, 12)
        drawing.chip(canvas, chip, player.seat)
        canvas.panel(card, PAPER)
        draw_counters(
            canvas, card.inset(20, 6), [(Icon(counted[key]), player.counts[key]) for key in counted]
        )
    return page.image()


def tribes_close_up(drawing: Drawing) -> Image:
    page, view, words = Page(), drawing.view, drawing.words
    page.heading(
        words.caption("tribes"), note=words.caption("tribes-note" if view.tribes_offered else "none")
    )
    for canvas, box, tribe in page.cells(view.tribes_offered, 1, cards.TRIBE_HEIGHT):
        cards.draw_tribe(canvas, box, words, tribe, drawing.mark("tribe", tribe.id))
    return page.image()
