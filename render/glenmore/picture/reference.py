"""Pictures of components rather than of a position: one tile explained, and a whole pack."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PIL.Image import Image

from render.glenmore.picture import formulas
from render.glenmore.picture.icons import Formula, formula
from render.glenmore.picture.tiles import face, offer, offer_height
from render.glenmore.vocabulary import Vocabulary, capital
from render.kit import CLOSE_UP_WIDTH, MARGIN, Canvas, text_width
from render.kit.theme import MIST, MUTED, PAPER, WHITE
from rules.glenmore import Pack, Tile

FACE = 360
CAPTION_WIDTH, CAPTION_HEIGHT = 230, 44
FORMULA_HEIGHT = 66
WORDS_SIZE = 33
WORDS_LINE = 40
WORDS_WIDTH = CLOSE_UP_WIDTH - FACE - 6 * MARGIN
PROOF_COLUMNS = 10
PROOF_OFFER = 200
PROOF_LINE = 26


class Fact(NamedTuple):
    caption: str
    rows: list[Formula]
    text: str = ""

    @property
    def lines(self) -> int:
        # Wrapping wastes about a tenth of each line.
        return math.ceil(1.1 * text_width(self.text, WORDS_SIZE, bold=False) / WORDS_WIDTH)

    @property
    def height(self) -> int:
        caption = CAPTION_HEIGHT if len(self.rows) > 1 else 0  # a lone formula goes beside its caption
        return caption + math.ceil(len(self.rows) / 2) * FORMULA_HEIGHT + WORDS_LINE * self.lines


def _facts(tile: Tile, rules: str, words: Vocabulary) -> Iterator[Fact]:
    price = words.goods(tile.cost) if tile.cost else ""
    yield Fact(words("fact-cost"), [formulas.cost(tile) or (capital(words("free")),)], price)
    if gift := formulas.reward(tile):
        yield Fact(words("fact-reward"), [("+", *gift)])
    if activation := tile.activation:
        does = capital(words.does(activation, rules))
        yield Fact(words("fact-activation"), formulas.options(activation), does)
    if card := tile.card:
        yield Fact(words("fact-card"), [formulas.whole_card(card)], capital(words.card(card)))


def tile_picture(tile: Tile, rules: str, words: Vocabulary) -> Image:
    facts = list(_facts(tile, rules, words))
    body = max(FACE + 100, sum(fact.height + MARGIN for fact in facts))
    canvas = Canvas(CLOSE_UP_WIDTH, body + 80 + 4 * MARGIN)
    title, card = canvas.box.inset(MARGIN).split_y(72, 8)
    canvas.text(tile.name(words.locale), title, 60, WHITE)
    canvas.panel(card, PAPER)
    left, rest = card.inset(MARGIN).split_x(FACE, 2 * MARGIN)
    picture, note = left.split_y(FACE, 8)
    canvas.put(face(tile, FACE), picture.cx, picture.cy)
    canvas.text(_traits(tile, words), note._replace(h=88), 34, MUTED, lines=2, bold=False)
    for fact in facts:
        box, rest = rest.split_y(fact.height, MARGIN)
        lines = math.ceil(len(fact.rows) / 2)
        top, text = box.split_y(box.h - WORDS_LINE * fact.lines)
        caption, rows = top.split_y(CAPTION_HEIGHT) if len(fact.rows) > 1 else top.split_x(CAPTION_WIDTH)
        canvas.text(fact.caption, caption, 34, MUTED, align="left")
        for items, cell in zip(fact.rows, rows.grid(min(2, len(fact.rows)), lines, 4), strict=False):
            row = formula(items, 56, cell.w)
            canvas.put(row, cell.x + row.width / 2, cell.cy)
        if fact.text:
            canvas.text(fact.text, text, WORDS_SIZE, align="left", lines=fact.lines, bold=False)
    return canvas.image


def _traits(tile: Tile, words: Vocabulary) -> str:
    traits = [_stack_name(tile.stack, words), words("sort", sort=tile.colour)]
    return ", ".join(traits + words.ways(tile))


def _stack_name(stack: str, words: Vocabulary) -> str:
    return words.caption("start") if stack == "start" else words.caption("stack", number=stack)


def proof_sheet(pack: Pack, words: Vocabulary) -> Image:
    """Every tile in the pack's order, above its id, its stack and colour, and all its trades."""
    rows = [pack.tiles[i : i + PROOF_COLUMNS] for i in range(0, len(pack.tiles), PROOF_COLUMNS)]
    lines = [3 + max(len(_trades(tile)) for tile in row) for row in rows]
    heights = [offer_height(PROOF_OFFER) + count * PROOF_LINE + MARGIN for count in lines]
    canvas = Canvas(PROOF_COLUMNS * (PROOF_OFFER + MARGIN) + MARGIN, sum(heights) + 80 + 2 * MARGIN)
    title, rest = canvas.box.inset(MARGIN).split_y(72, 8)
    canvas.text(
        words.caption("pack", title=pack.title(words.locale), count=len(pack.tiles)), title, 56, WHITE
    )
    for row, height in zip(rows, heights, strict=True):
        line, rest = rest.split_y(height)
        for tile, box in zip(row, line.columns(PROOF_COLUMNS, MARGIN), strict=False):
            card, notes = box.split_y(offer_height(PROOF_OFFER), 2)
            canvas.put(offer(tile, PROOF_OFFER, words.locale, lettered=False), card.cx, card.cy)
            name, notes = notes.split_y(PROOF_LINE)
            canvas.text(tile.id, name, 21, WHITE, least=14)
            traits, notes = notes.split_y(2 * PROOF_LINE)
            canvas.text(_traits(tile, words), traits, 19, MIST, bold=False, lines=2)
            for items in _trades(tile):
                trade, notes = notes.split_y(PROOF_LINE)
                canvas.panel(trade.inset(20, 1), PAPER, 6)
                canvas.put(formula(items, PROOF_LINE - 4, trade.w - 44), trade.cx, trade.cy)
    return canvas.image


def _trades(tile: Tile) -> list[Formula]:
    """The options that the face has no room for."""
    return formulas.options(tile.activation) if tile.activation and len(tile.activation.terms) > 1 else []
