"""The track, from the rear on the left to the front, and the stacks that feed it."""

from collections.abc import Sequence

from PIL.Image import Image

from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.icons import ART, figure
from render.glenmore.picture.market import PURSE_HEIGHT, draw_purse
from render.glenmore.picture.tiles import offer, offer_height
from render.glenmore.vocabulary import letters
from render.kit import CLOSE_UP_WIDTH, MARGIN, SHAPES, Box, Canvas, badge, dim, highlight, pill, seat_symbol
from render.kit.theme import BACKGROUND, GOLD, HIGHLIGHT, INK, MIST, PAPER, RAISED, SEATS, WHITE, text_on
from rules.glenmore import Space, Tile

GAP = 6
NARROWEST_PIECE = 48
CLOSE_UP_OFFER = 152
CLOSE_UP_GAP = 8
STACKS_HEIGHT = 84
# Lower than this, each stack has its count beside its name.
TWO_LINES = 70
CLOSE_UP_STACKS = 48


def draw_track(canvas: Canvas, box: Box, drawing: Drawing, spaces: Sequence[Space], offer_width: int) -> None:
    """Draw a run of the track's spaces. The figures and the die share the room that the tiles leave."""
    pieces = sum(not space.tile for space in spaces)
    spare = box.w + GAP - (len(spaces) - pieces) * (offer_width + GAP)
    piece_width = min(offer_width * 2 // 3, spare // max(1, pieces) - GAP)
    for space in spaces:
        place, box = box.split_x(offer_width if space.tile else piece_width, GAP)
        if space.tile:
            _draw_offer(canvas, place, drawing, space.tile)
        else:
            _draw_piece(canvas, place, drawing, space)


def _draw_offer(canvas: Canvas, box: Box, drawing: Drawing, tile: Tile) -> None:
    canvas.put(offer(tile, box.w, drawing.locale), box.x + box.w / 2, box.y + box.h / 2)
    letter, marks = letters(drawing.view)[tile.id], drawing.marks("tile")
    size = box.w * 3 // 10
    corner = box.x + size // 2 + 3, box.y + size // 2 + 1
    label = marks.get(tile.id)
    if label != letter:
        canvas.put(pill(letter, size - 4, HIGHLIGHT if tile.id in drawing.changes.drawn else RAISED), *corner)
    if label is not None:
        canvas.frame(box.inset(-2), GOLD, 5, box.w // 12 + 2)
        pin = badge(label, box.w * 2 // 5, box.w)
        canvas.put(pin, box.x - 3 + pin.width / 2, box.y + pin.height / 2 + (-5 if label == letter else size))
    elif marks:
        dim(canvas, box)


def _draw_piece(canvas: Canvas, box: Box, drawing: Drawing, space: Space) -> None:
    view, size = drawing.view, min(box.w - 8, 76)
    moving = space.seat == view.to_move and not view.over
    ground = SEATS[view.to_move].colour if moving else RAISED
    canvas.panel(box, ground, 12)
    if space.die:
        die = canvas.put(ART("die", size), box.cx, box.cy)
        if drawing.changes.rolled:
            highlight(canvas, die, line=5)
    elif space.seat is not None:
        stand = Box.around(box.cx, box.cy, size + 2, 2 * size + 20)
        canvas.panel(stand, PAPER, 10)
        canvas.put(figure(space.seat, size - 2), box.cx, box.cy - size / 2 - 2)
        canvas.put(seat_symbol(space.seat, size - 6), box.cx, box.cy + size / 2 + 3)
        if moving:
            canvas.put(SHAPES("play", 30, text_on(ground)), box.cx, box.y + 24)
        elif drawing.changes.clans[space.seat].took:
            highlight(canvas, stand.inset(2), line=5)


def draw_stacks(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    """The tiles left in each stack, and how near the next scoring is."""
    view = drawing.view
    canvas.panel(box, RAISED)
    piles, note = box.inset(14, 6).split_x(box.w * 11 // 20, 12)
    for number, (left, pile) in enumerate(zip(view.stacks, piles.columns(4, 8), strict=True)):
        ground, colour = (PAPER, INK) if left else (BACKGROUND, MIST)
        canvas.panel(pile, ground, 10)
        name = drawing.words.caption("stack", number=number)
        if box.h < TWO_LINES:
            caption, count = pile.inset(5, 0).split_x(-38, 2)
            canvas.text(name, caption, 26, colour, align="left", bold=False)
            canvas.text(str(left), count, 34, colour, align="right")
        else:
            caption, count = pile.inset(4, 3).split_y(pile.h * 2 // 5)
            canvas.text(name, caption, caption.h - 3, colour, bold=False)
            canvas.text(str(left), count, count.h + 2, colour)
    if view.over:
        text = drawing.words.caption("no-more-scoring")
    else:
        text = drawing.words.caption(
            "next-scoring", number=len(view.scorings) + 1, draws=view.draws_to_scoring
        )
    canvas.text(text, note, 34, WHITE, lines=2)


def _offer_width(spaces: Sequence[Space], width: int) -> int:
    tiles = sum(bool(space.tile) for space in spaces)
    return (width + GAP - (len(spaces) - tiles) * (NARROWEST_PIECE + GAP)) // max(1, tiles) - GAP


def two_runs(spaces: Sequence[Space], width: int) -> tuple[list[Sequence[Space]], int]:
    """The track cut in two where that leaves the offers widest, and how wide they can then be."""

    def widest(cut: int) -> int:
        return min(_offer_width(spaces[:cut], width), _offer_width(spaces[cut:], width))

    cut = max(range(len(spaces), 0, -1), key=widest)
    return [spaces[:cut], spaces[cut:]], widest(cut)


def track_close_up(drawing: Drawing) -> Image:
    runs, widest = two_runs(drawing.view.track, CLOSE_UP_WIDTH - 2 * MARGIN)
    width = min(CLOSE_UP_OFFER, widest)
    row = offer_height(width)
    canvas = Canvas(CLOSE_UP_WIDTH, 2 * row + CLOSE_UP_STACKS + PURSE_HEIGHT + 3 * CLOSE_UP_GAP + 2 * MARGIN)
    rest = canvas.box.inset(MARGIN)
    for run in runs:
        box, rest = rest.split_y(row, CLOSE_UP_GAP)
        draw_track(canvas, box, drawing, run, width)
    stacks, purse = rest.split_y(CLOSE_UP_STACKS, CLOSE_UP_GAP)
    draw_stacks(canvas, stacks, drawing)
    draw_purse(canvas, purse, drawing, drawing.view.to_move)
    return canvas.image
