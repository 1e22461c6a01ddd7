"""The rows of counters that the post and the close-ups share."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from render.kit import Box, Canvas, seat_symbol, sprite, strip
from render.kit.theme import GAIN, GOLD, INK, MIST, MUTED, PAPER, RAISED, SAND, WHITE, Colour
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.icons import Icon, icon, put_formula
from rules.wendake import GOODS, NATIVES, PlayerView


@sprite
def _counter(item: Icon, figure: int | Icon, width: int, height: int, ground: Colour) -> Image:
    canvas = Canvas(width, height, ground)
    size = min(height, width // 2 + 2)
    canvas.put(icon(item, size), size / 2, height / 2)
    room = canvas.box.split_x(size, gap=size // 10)[1]
    if isinstance(figure, Icon):
        put_formula(canvas, (figure,), room.inset(0, (height - size * 9 // 10) // 2), align="left")
    else:
        canvas.text(
            str(figure), room, size * 9 // 10, INK if figure else MUTED, align="left", least=size // 3
        )
    return canvas.image


def draw_counters(
    canvas: Canvas, box: Box, counters: Sequence[tuple[Icon, int | Icon]], ground: Colour = PAPER
) -> list[Box]:
    """Icons, evenly spread, each with its number or the points that it is worth."""
    cells = box.columns(len(counters), 4)
    for (item, figure), cell in zip(counters, cells, strict=True):
        canvas.put(_counter(item, figure, cell.w, cell.h, ground), cell.x + cell.w / 2, cell.y + cell.h / 2)
    return cells


def draw_goods(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView, rows: int = 1) -> None:
    each, cells = len(GOODS) // rows, []
    for index, row in enumerate(box.rows(rows, 6)):
        goods = GOODS[index * each : (index + 1) * each]
        cells += draw_counters(canvas, row, [(Icon(good), player.goods[good]) for good in goods])
    for good, cell in zip(GOODS, cells, strict=True):
        drawing.underline(canvas, cell, "good", player.seat, good)


def natives(counts: Mapping[str, int], seat: int) -> list[tuple[Icon, int]]:
    return [(Icon(native, seat=seat), counts[native]) for native in NATIVES]


def lower_track(player: PlayerView, pair: Sequence[str]) -> str:
    return min(pair, key=player.tracks.__getitem__)


@sprite
def _pair(values: tuple[tuple[str, int], ...], lower: str, width: int, height: int) -> Image:
    canvas = Canvas(width, height, PAPER)
    canvas.panel(canvas.box, SAND, 12)
    for (track, value), half in zip(values, canvas.box.columns(2), strict=True):
        if track == lower:
            canvas.panel(half, GAIN, 12)
        put_formula(canvas, (Icon(track), str(value)), half.inset(9, 3), WHITE if track == lower else INK)
    return canvas.image


def draw_pairs(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView, rows: int = 1) -> None:
    """The four tracks as two pairs. The lower of each, which is what scores, is on green."""
    for pair, room in zip(drawing.view.pairs, box.grid(2 // rows, rows, 10), strict=True):
        values = tuple((track, player.tracks[track]) for track in pair)
        image = _pair(values, lower_track(player, pair), room.w, room.h)
        canvas.put(image, room.x + room.w / 2, room.y + room.h / 2)
        for track, half in zip(pair, room.columns(2), strict=True):
            drawing.ring(canvas, half.inset(0, -1), "track", player.seat, track)


def draw_orders(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    """The year, its turn order with the mover ringed, and next year's so far."""
    view, words = drawing.view, drawing.words
    canvas.panel(box, RAISED)
    year, rest = box.inset(16, 6).split_x(box.w * 28 // 100, gap=8)
    strip(canvas, [words.term("year"), f"{view.year}/{view.pack.figures.years}"], year, 42, WHITE, "left")
    now, then = rest.columns(2, 10)
    orders = [(now, "order.restore" if view.phase == "restore" else "order.now", view.order)]
    if view.phase == "restore":
        canvas.text(words.caption("restore"), then, 36, GOLD, align="right")
    elif not view.last_year:
        orders.append((then, "order.next", view.next_order))
    elif not view.over:
        canvas.text(words.caption("last-year"), then, 36, GOLD, align="right")
    for room, key, seats in orders:
        caption, places = room.split_x(-50 * view.players, gap=8)
        canvas.text(words.caption(key), caption, 30, MIST, align="right", lines=2)
        for index, place in enumerate(places.columns(view.players)):
            if index >= len(seats):
                canvas.disc(place.cx, place.cy, 34, MIST, 3)
                continue
            mover = room == now and seats[index] == view.to_move and not view.over
            if mover:
                canvas.panel(place, WHITE, 12)
            elif room == then:
                drawing.ring(canvas, place, "order", seats[index])
            canvas.put(seat_symbol(seats[index], 40, INK if mover else WHITE), place.cx, place.cy)
