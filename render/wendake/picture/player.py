"""The close-ups of one player: all that is public, and their secrets."""

from collections import Counter
from collections.abc import Sequence

from PIL.Image import Image

from render.kit import SHAPES, Box, Canvas, pill, strip
from render.kit.theme import INK, MUTED, PAPER, SLATE, WHITE, Colour
from render.wendake.picture.cards import ability_formula, mask_card, need_formula, turtle_formula
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.holdings import draw_counters, draw_goods, draw_pairs, natives
from render.wendake.picture.icons import Formula, Icon, action_icon, icon, pin, put_formula
from render.wendake.picture.page import Page
from render.wendake.picture.tiles import LEVEL_COLOURS, TILE_HEIGHT, draw_grid, draw_tile
from rules.wendake import Card, PlayerView, Tile

GRID_HEIGHT = 3 * TILE_HEIGHT + 20


def add_chip(page: Page, drawing: Drawing, seat: int) -> None:
    drawing.chip(*page.band(68), seat)


def add_tiles(page: Page, drawing: Drawing, tiles: Sequence[Tile], letters: str = "") -> None:
    columns = 4 if len(tiles) in (4, 7, 8) else 3
    for canvas, box, (index, tile) in page.cells(list(enumerate(tiles)), columns, TILE_HEIGHT):
        draw_tile(
            canvas, box, drawing.words, tile, letters[index : index + 1], drawing.mark("action", tile.id)
        )
        drawing.ring(canvas, box.inset(1), "display", tile.id)


def add_cards(page: Page, drawing: Drawing, cards: Sequence[Card], columns: int) -> None:
    """Mask cards. Like ones are piled under their number when they would fill more than two rows."""
    ordered = sorted(cards)
    piles = list(Counter(ordered).items()) if len(cards) > 2 * columns else [(card, 1) for card in ordered]
    height = (page.width // columns - 16) * 4 // 3
    for canvas, box, (card, count) in page.cells(piles, columns, height):
        drawn = canvas.put(mask_card(drawing.words, card, height), box.cx, box.cy)
        if count > 1:
            number = pill(f"×{count}", 40, INK, WHITE)
            canvas.put(number, drawn.right - number.width / 2, drawn.y + number.height / 2)


def _add_groups(page: Page, groups: Sequence[tuple[Icon, str, Sequence[tuple[Icon, int]]]]) -> None:
    """Captioned cards of counters, side by side."""
    for canvas, box, (emblem, caption, counters) in page.cells(groups, len(groups), 112):
        canvas.panel(box, PAPER)
        head, row = box.inset(12, 6).split_y(42, gap=2)
        strip(canvas, [icon(emblem, 42), caption], head, 31, MUTED, "left")
        draw_counters(canvas, row, counters)


def _add_stock(page: Page, drawing: Drawing, player: PlayerView) -> None:
    words, seat = drawing.words, player.seat
    _add_groups(
        page,
        [
            (Icon("village"), f"{words.term('village')} {player.home.id}", natives(player.village, seat)),
            (Icon("longhouse"), words.term("longhouse"), natives(player.longhouse, seat)),
        ],
    )
    facts = [
        (
            Icon("boat", seat=seat),
            words.caption("canoes", afloat=player.canoes, reserve=player.canoes_in_reserve),
        ),
        (Icon("card"), words.caption("masks", hand=player.hand_size, shown=len(player.shown_cards))),
        (Icon("swap"), words.caption("swap.unused" if player.swap_token else "swap.used")),
        (
            Icon("seat", seat=seat),
            words.caption("order.taken", place=player.order_place)
            if player.order_place
            else words.caption("order.open"),
        ),
    ]
    for canvas, box, (item, text) in page.cells(facts, 2, 68):
        canvas.panel(box, PAPER)
        picture, caption = box.inset(12, 2).split_x(52, gap=10)
        canvas.put(icon(item, 50), picture.cx, picture.cy)
        canvas.text(text, caption, 31, align="left", bold=False)


def _draw_owned(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView, owner: str) -> None:
    """A progress tile or a unique tribe, dark and ticked once it is used."""
    words, pack, used = drawing.words, drawing.view.pack, owner in player.used
    ink = WHITE if used else INK
    canvas.panel(box, SLATE if used else PAPER, 14)
    top, name = box.inset(10, 6).split_y(48, gap=2)
    label, rest = top.split_x(84, gap=4)
    ability, corner = rest.split_x(-46, gap=4)
    tile = pack.progress.get(owner)
    canvas.text(owner if tile else words.term("tribe"), label, 32, ink, align="left", least=12)
    put_formula(canvas, ability_formula(pack.abilities[owner]), ability, ink)
    text = words.name(tile.name if tile else pack.tribes[owner].name)
    canvas.text(text, name, 30, ink, lines=2, least=14)
    if used:
        canvas.put(SHAPES("check", 40, WHITE), corner.cx, corner.cy)
    else:
        pin(canvas, corner, drawing.mark("progress" if tile else "tribe", owner))
    drawing.ring(canvas, box.inset(1), "ability", owner)


def _add_rewards(page: Page, drawing: Drawing, player: PlayerView) -> None:
    for canvas, box, (stack, reward) in page.cells(player.turtles, 3, 116):
        canvas.panel(box, PAPER, 14)
        head, foot = box.inset(10, 4).split_y(48)
        picture, name = head.split_x(46, gap=6)
        canvas.put(icon(Icon("turtle"), 46), picture.cx, picture.cy)
        text = drawing.words.stack(stack.id, drawing.view.rules)
        canvas.text(text, name, 31, align="left", lines=2, least=14)
        if reward:
            put_formula(canvas, turtle_formula(reward), foot.inset(0, 5))


def _add_chips(page: Page, caption: str, chips: Sequence[tuple[Formula, Colour]], columns: int) -> None:
    """Small tiles in rows, after their caption."""
    for start in range(0, len(chips), columns):
        canvas, box = page.band(56)
        left, rest = box.split_x(170, gap=8)
        canvas.text("" if start else caption, left.inset(8, 0), 32, WHITE, align="left")
        for (items, colour), cell in zip(chips[start:], rest.columns(columns, 6), strict=False):
            canvas.panel(cell, colour, 10)
            put_formula(canvas, items, cell.inset(6, 4))


def _add_turtles(page: Page, drawing: Drawing, player: PlayerView) -> None:
    """Their rewards are public only once the game is over (WK-17.7)."""
    if drawing.view.over:
        _add_rewards(page, drawing, player)
    else:
        chips = [(need_formula(stack, drawing.view.rules), PAPER) for stack, _ in player.turtles]
        _add_chips(page, drawing.words.caption("part.turtles"), chips, 6)


def player_close_up(drawing: Drawing, player: PlayerView) -> Image:
    page, words = Page(), drawing.words
    add_chip(page, drawing, player.seat)
    draw_grid(*page.band(GRID_HEIGHT), drawing, player, captions=True)
    if player.departed:
        page.heading(words.caption("departed"))
        add_tiles(page, drawing, player.departed)
    canvas, box = page.card(140)
    pairs, goods = box.rows(2, 8)
    draw_goods(canvas, goods, drawing, player)
    draw_pairs(canvas, pairs, drawing, player)
    _add_stock(page, drawing, player)
    if player.tribe and not player.tribe.ability:
        page.note(words.caption("tribe", tribe=words.name(player.tribe.name)))
    for canvas, box, owner in page.cells(player.abilities, 3, 104):
        _draw_owned(canvas, box, drawing, player, owner)
    # While a cell is being chosen, the rest would only make the grid smaller on a phone.
    if player.seat != drawing.view.to_move or not any(
        drawing.mark("cell", cell.number) for cell in player.grid
    ):
        _add_collections(page, drawing, player)
    return page.image()


def _add_collections(page: Page, drawing: Drawing, player: PlayerView) -> None:
    words = drawing.words
    _add_turtles(page, drawing, player)
    if player.shown_cards:
        page.note(words.caption("shown"))
        add_cards(page, drawing, player.shown_cards, 8)
    aside = [(tuple(map(action_icon, tile.actions)), LEVEL_COLOURS[tile.level]) for tile in player.set_aside]
    _add_chips(page, words.caption("set-aside"), aside, 6)


def add_hand(page: Page, drawing: Drawing, player: PlayerView, columns: int) -> None:
    words = drawing.words
    page.heading(
        icon(Icon("card"), 48), words.caption("hand"), note="" if player.hand else words.caption("none")
    )
    add_cards(page, drawing, player.hand or (), columns)
    if player.shown_cards:
        page.heading(icon(Icon("card"), 48), words.caption("shown"), note=words.caption("reusable"))
        add_cards(page, drawing, player.shown_cards, columns)


def hand_close_up(drawing: Drawing) -> Image:
    if drawing.view.seat is None:
        raise ValueError("a spectator has no hand")
    page, words, player = Page(), drawing.words, drawing.view.seats[drawing.view.seat]
    add_chip(page, drawing, player.seat)
    add_hand(page, drawing, player, 6)
    page.heading(
        icon(Icon("turtle"), 48),
        words.caption("rewards"),
        note="" if player.turtles else words.caption("none"),
    )
    _add_rewards(page, drawing, player)
    return page.image()
