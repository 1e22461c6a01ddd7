"""A player's secrets: their mask cards, and what their turtles give."""

import math
from collections import Counter
from collections.abc import Sequence

from PIL.Image import Image

from render.kit import MARGIN, pill
from render.kit.theme import INK, PAPER, WHITE
from render.wendake.picture.cards import mask_card, turtle_formula
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.icons import Icon, icon, put_formula
from render.wendake.picture.page import GAP, HEADING_HEIGHT, Page
from render.wendake.picture.player import add_chip
from rules.wendake import Card, PlayerView

SMALLEST_CARD, LARGEST_CARD = 90, 200
# Like cards are piled under their number, rather than drawn smaller than this.
SMALLEST_LOOSE_CARD = 150
REWARD_COLUMNS = 3
REWARD_HEIGHT = 92


def _arrange(count: int, width: int, room: int) -> tuple[int, int]:
    """The greatest height of so many cards in that room, and their number of columns."""

    def height(columns: int) -> int:
        across = ((width - 2 * MARGIN + GAP) // columns - GAP) * 4 // 3
        return min(LARGEST_CARD, across, max(SMALLEST_CARD, room // math.ceil(count / columns) - GAP))

    def fits(columns: int) -> bool:
        return math.ceil(count / columns) * (height(columns) + GAP) <= max(room, SMALLEST_CARD + GAP)

    size, columns = max((height(columns), columns) for columns in range(1, count + 1) if fits(columns))
    return size, max(columns, (width - 2 * MARGIN + GAP) // (size * 3 // 4 + GAP))


def _add_cards(page: Page, drawing: Drawing, cards: Sequence[Card], room: int) -> None:
    if not cards:
        return
    piles = [(card, 1) for card in sorted(cards)]
    if _arrange(len(piles), page.width, room)[0] < SMALLEST_LOOSE_CARD:
        piles = list(Counter(sorted(cards)).items())
    height, columns = _arrange(len(piles), page.width, room)
    for canvas, box, (card, count) in page.cells(piles, columns, height):
        drawn = canvas.put(mask_card(drawing.words, card, height), box.cx, box.cy)
        if count > 1:
            number = pill(f"×{count}", 40, INK, WHITE)
            canvas.put(number, drawn.right - number.width / 2, drawn.y + number.height / 2)


def add_hand(page: Page, drawing: Drawing, player: PlayerView, room: int) -> None:
    """The cards in hand and, beside them, those shown, in a height of `room`."""
    words, hand, shown = drawing.words, player.hand or (), player.shown_cards
    share = min(0.62, max(0.38, len(set(hand)) / (len(set(hand)) + len(set(shown))))) if shown else 1
    room -= HEADING_HEIGHT + GAP
    left = Page(round(page.width * share))
    left.heading(words.caption("hand"), note="" if hand else words.caption("none"))
    _add_cards(left, drawing, hand, room)
    right = Page(page.width - left.width)
    if shown:
        right.heading(words.caption("shown"), note=words.caption("reusable"))
        _add_cards(right, drawing, shown, room)
    page.side_by_side(left, right)


def hand_close_up(drawing: Drawing) -> Image:
    view, words = drawing.view, drawing.words
    if view.seat is None:
        raise ValueError("a spectator has no hand")
    page, player = Page(), view.seats[view.seat]
    add_chip(page, drawing, player.seat)
    rewards = HEADING_HEIGHT + GAP + math.ceil(len(player.turtles) / REWARD_COLUMNS) * (REWARD_HEIGHT + GAP)
    add_hand(page, drawing, player, page.room - rewards)
    note = "" if player.turtles else words.caption("none")
    page.heading(icon(Icon("turtle"), 48), words.caption("rewards"), note=note)
    for canvas, box, (stack, reward) in page.cells(player.turtles, REWARD_COLUMNS, REWARD_HEIGHT):
        canvas.panel(box, PAPER, 14)
        name, foot = box.inset(10, 4).rows(2, 2)
        canvas.text(words.stack(stack.id, view.rules), name, 31, lines=2, least=14)
        if reward:
            put_formula(canvas, (Icon("turtle"), *turtle_formula(reward)), foot)
    return page.image()
