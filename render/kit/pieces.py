"""The pieces that both games' pictures share."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from render.kit.art import SHAPES
from render.kit.box import Box
from render.kit.cache import sprite
from render.kit.canvas import Canvas
from render.kit.lettering import Align, indent, text_width
from render.kit.seats import seat_names, seat_symbol
from render.kit.theme import (
    BACKGROUND,
    DIMMING,
    GOLD,
    HIGHLIGHT,
    INK,
    PAPER,
    RAISED,
    SEATS,
    WHITE,
    Colour,
    text_on,
)
from render.presentation import Scene
from render.text import clip, say

# A post is this wide and about 1200 high. At a phone's 300 pixels, text of size 54 still reads.
POST_WIDTH = 1800
# A close-up is this wide. At a phone's width, text of size 32 still reads.
CLOSE_UP_WIDTH = 1000
# For a close-up that holds too much for that.
FULL_CLOSE_UP_WIDTH = 1200
MARGIN = 16
HEADLINE_HEIGHT = 196
NEWS_NAME_LENGTH = 16
CAPTION_SIZE = 52
# For the names of seats that share the lead, down to the least that reads on a phone.
NAME_SIZES = (72, 62, 52)
SMALLEST_BADGE = 12


def tallest(width: int) -> int:
    """The greatest height at which a picture is still 450 pixels wide in a desktop's 550×350 box."""
    return width * 7 // 9


class News(NamedTuple):
    """What just changed, in a few words, and a sprite up to 76 pixels high.

    With a seat, the headline puts that player's shape and name first: the text is `built a forest`.
    """

    text: str
    seat: int | None = None
    picture: Image | None = None


def strip(
    canvas: Canvas,
    items: Sequence[Image | str],
    box: Box,
    size: int,
    colour: Colour = INK,
    align: Align = "centre",
) -> Box:
    """Set sprites and words side by side, and return their box. The longest texts give way if need be."""
    gap = max(2, size // 4)
    widths = [text_width(item, size) if isinstance(item, str) else item.width for item in items]
    spare = box.w - sum(widths) - gap * (len(items) - 1)
    texts = [i for i, item in enumerate(items) if isinstance(item, str)]
    if spare < 0:
        room = spare + sum(widths[i] for i in texts)
        for done, i in enumerate(sorted(texts, key=widths.__getitem__)):
            widths[i] = min(widths[i], max(size // 2, room // (len(texts) - done)))
            room -= widths[i]
        spare = 0
    start = x = box.x + indent(spare, align)
    for item, width in zip(items, widths, strict=True):
        if isinstance(item, str):
            x = canvas.text(item, Box(x, box.y, width, box.h), size, colour, align="left").right + gap
        else:
            x = canvas.put(item, x + width / 2, box.cy).right + gap
    return Box(start, box.y, x - gap - start, box.h)


def leaders(scores: Sequence[int]) -> list[int]:
    """The seats with the best score; nobody while all are level."""
    best = [seat for seat, score in enumerate(scores) if score == max(scores)]
    return best if len(best) < len(scores) else []


def about(projected: int) -> str:
    """A projected total, which must not be taken for a score."""
    return f"≈{projected}".replace("-", "−")


def headline(canvas: Canvas, box: Box, scene: Scene, news: News, winners: Sequence[int] = ()) -> None:
    """The top of a post, HEADLINE_HEIGHT high: whose turn it is, who leads, and what just changed.

    Once the game is over, it names the `winners`.
    """
    view, locale = scene.view, scene.locale
    names = seat_names(scene.names, view.players, locale)
    top, bottom = box.split_y(104, gap=8)
    projected = view.projected
    totals = [str(total) if projected == view.scores else about(total) for total in projected]
    if view.over:
        canvas.panel(top, GOLD)
        caption = say(locale, "picture-winners", count=len(winners))
        _standing(canvas, top, caption, winners, names, totals, GOLD)
    else:
        ahead = leaders(projected)
        caption, width = say(locale, "picture-to-play"), top.w // 2 - 4
        if len(ahead) > 1:  # their names need all the room that the mover's leaves
            needed = text_width(caption, CAPTION_SIZE) + text_width(names[view.to_move], 72) + 180
            width = min(width, max(top.w // 3, needed))
        turn, lead = top.split_x(width, gap=8)
        if scene.is_replay or scene.is_review:
            key, number = ("review", view.turn + 1) if scene.is_review else ("replay", view.turn)
            canvas.panel(turn, RAISED)
            canvas.text(say(locale, f"picture-{key}", turn=number), turn.inset(24, 8), 64, WHITE)
        else:
            _mover(canvas, turn, caption, view.to_move, names[view.to_move])
        canvas.panel(lead, PAPER)
        if ahead:
            _standing(canvas, lead, say(locale, "picture-leading"), ahead, names, totals, PAPER)
        else:
            canvas.text(say(locale, "picture-level", score=totals[0]), lead.inset(24, 8), 60)
    canvas.panel(bottom, RAISED)
    canvas.frame(bottom, HIGHLIGHT, 5)
    items: list[Image | str] = [news.text]
    if news.seat is not None:
        items[:0] = [seat_symbol(news.seat, 62, WHITE), clip(names[news.seat], NEWS_NAME_LENGTH)]
    if news.picture is not None:
        items.append(news.picture)
    strip(canvas, items, bottom.inset(24, 6), 58, WHITE)


def _mover(canvas: Canvas, box: Box, caption: str, seat: int, name: str) -> None:
    colour = SEATS[seat].colour
    canvas.panel(box, colour)
    rest = _caption(canvas, box.inset(24, 6), caption, text_on(colour))
    strip(canvas, [_medallion(seat, 84), name], rest, 72, text_on(colour), "left")


@sprite
def _medallion(seat: int, size: int) -> Image:
    """The seat's symbol on a patch, to stand out from a ground of its own colour."""
    canvas = Canvas(size, size, None)
    canvas.panel(canvas.box, WHITE, size // 4)
    canvas.put(seat_symbol(seat, size * 5 // 6), size / 2, size / 2)
    return canvas.image


def _caption(canvas: Canvas, box: Box, text: str, colour: Colour) -> Box:
    """Write at the left of a box, and return the room that is left."""
    return box.split_x(strip(canvas, [text], box, CAPTION_SIZE, colour, "left").w, gap=20)[1]


def _standing(
    canvas: Canvas,
    box: Box,
    caption: str,
    seats: Sequence[int],
    names: Sequence[str],
    totals: Sequence[str],
    ground: Colour,
) -> None:
    if not seats:
        return
    inner = box.inset(24, 6)
    crown = SHAPES("crown", 68, WHITE if ground == GOLD else GOLD, INK)
    score = strip(canvas, [crown, totals[seats[0]]], inner, 72, align="right")
    room = _caption(canvas, inner.split_x(-score.w, gap=24)[0], caption, INK)

    def fits(size: int) -> bool:
        return sum(text_width(names[seat], size) + size * 3 // 2 + 4 for seat in seats) <= room.w

    # A lone name may be cut. Of several, cut names would say less than their shapes alone.
    size = NAME_SIZES[0] if len(seats) == 1 else next(filter(fits, NAME_SIZES), None)
    items: list[Image | str] = []
    for seat in seats:
        items += [seat_symbol(seat, size + 4), names[seat]] if size else [seat_symbol(seat, 76)]
    strip(canvas, items, room, size or NAME_SIZES[0], INK, "left")


def score_chip(
    canvas: Canvas, box: Box, seat: int, name: str, score: int | str, *, leads: bool = False
) -> Box:
    """A bar in the seat's colour with its shape, name, score and any crown. Return the score's box."""
    colour = SEATS[seat].colour
    ink, size = text_on(colour), box.h * 3 // 5
    canvas.panel(box, colour, box.h // 4)
    inner = box.inset(box.h // 7, 2)
    points: list[Image | str] = [SHAPES("crown", size, GOLD, INK), str(score)] if leads else [str(score)]
    used = strip(canvas, points, inner, box.h * 3 // 4, ink, "right")
    rest = inner.split_x(-used.w, gap=size // 2)[0]
    strip(canvas, [_medallion(seat, box.h * 5 // 6), name], rest, size, ink, "left")
    return used


@sprite
def pill(text: str, height: int, colour: Colour = INK, rim: Colour | None = None) -> Image:
    """A short text or a number on a disc, which widens to hold it."""
    size = height * 7 // 10
    width = min(5 * height, max(height, text_width(text, size) + height * 2 // 5))
    canvas = Canvas(width, height, None)
    edge = max(1, height // 14) if rim else 0
    canvas.panel(canvas.box, rim or colour, height)
    canvas.panel(canvas.box.inset(edge), colour, height)
    canvas.text(text, canvas.box.inset(height // 8, edge), size, text_on(colour))
    return canvas.image


def badge(label: str, height: int, widest: int | None = None) -> Image:
    """The label of a choice, from `Scene.marks`, as the controls carry it. It shrinks to `widest`."""
    image = pill(label, height, INK, WHITE)
    if widest is not None and image.width > widest:
        return pill(label, max(SMALLEST_BADGE, height * widest // image.width), INK, WHITE)
    return image


def highlight(canvas: Canvas, box: Box, radius: int = 12, line: int = 7) -> None:
    """Ring what the last move changed. The white and dark edges keep it plain without colour."""
    ring = box.inset(-line // 2)
    canvas.frame(ring.inset(-5), INK, 4, radius + 5)
    canvas.frame(ring.inset(-3), WHITE, line + 5, radius + 3)
    canvas.frame(ring, HIGHLIGHT, line, radius)


def underline(canvas: Canvas, box: Box) -> None:
    """Mark a count that changed, where a ring would crowd its neighbours."""
    canvas.panel(Box(box.x, box.bottom - 2, box.w, 7), HIGHLIGHT)


def dim(canvas: Canvas, box: Box) -> None:
    """Fade what cannot be chosen."""
    canvas.veil(box, BACKGROUND, DIMMING)
