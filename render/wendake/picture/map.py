"""The map, with every piece on it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image, Resampling

from render.kit import CLOSE_UP_WIDTH, MARGIN, SHAPES, Box, Canvas, badge, pill, seat_symbol, sprite, strip
from render.kit.theme import HIGHLIGHT, INK, LEAF, PAPER, SEATS, STRAW, WHITE, WOOD
from render.wendake.picture.hexes import BORDER, Hex, extent, lay_out, terrain
from render.wendake.picture.icons import Icon, icon, piece
from render.wendake.picture.page import Page
from render.wendake.picture.table import Table
from render.wendake.picture.words import Words
from rules.wendake.pack.components import Map, Territory
from rules.wendake.position import Piece

# In a close-up. A map that is too wide for these widens the picture.
SMALLEST_HEX, LARGEST_HEX = 160, 230


class Plot(NamedTuple):
    """A production area. A village's has no number, and holds any number of `natives`."""

    yields: str
    number: str = ""
    piece: Piece | None = None
    natives: int | None = None


@sprite
def plot_sprite(plot: Plot, width: int, height: int) -> Image:
    canvas = Canvas(width, height, None)
    box, line = canvas.box, max(1, height // 20)
    hunting = plot.yields == "beaver"
    # A hunting ground is round and a field is square. One that is held takes its holder's colour.
    radius = min(width, height) * 2 // (5 if hunting else 16)
    held = plot.piece if plot.natives is None else None
    canvas.panel(box, SEATS[held.seat].colour if held else LEAF if hunting else WOOD, radius)
    canvas.panel(box.inset(line + line // 2 * bool(held)), PAPER if hunting else STRAW, radius - line)
    side = min(height * 7 // 20, width // 2)
    if plot.piece is None:
        size = min(width * 4 // 5, height * 7 // 10)
        canvas.put(icon(Icon(plot.yields), size), box.cx + (width - size) // 8, box.cy + side // 4)
    else:
        size = min(width * 3 // 4, height * 3 // 4)
        good = min(width * 11 // 20, height // 2)
        canvas.put(icon(Icon(plot.yields), good), box.right - good / 2 - line, good / 2 + line)
        canvas.put(piece(plot.piece.kind, plot.piece.seat, size), size / 2 + 1, height - size / 2 - 1)
    if plot.natives is not None:
        number = pill(str(plot.natives), side * 5 // 4, INK)
        canvas.put(number, width - number.width / 2, height - number.height / 2)
    if plot.number:
        number = pill(plot.number, side, WHITE, INK)
        canvas.put(number, *_number_place(box, number, taken=plot.piece is not None))
    return canvas.image


def _number_place(box: Box, number: Image, *, taken: bool) -> tuple[float, float]:
    if taken:
        return box.right - number.width / 2, box.bottom - number.height / 2
    return box.x + number.width / 2, box.y + number.height / 2


def _draw_plots(canvas: Canvas, place: Hex, plots: Sequence[Plot], marks: Sequence[str | None] = ()) -> None:
    row = place.box(0, -20, 178 if len(plots) > 1 else 96, 80)
    for index, (plot, box) in enumerate(zip(plots, row.columns(len(plots), place.scaled(3)), strict=True)):
        label = marks[index] if marks else None
        # A label that ends with the area's number stands for it.
        shown = plot._replace(number="") if label and label.endswith(plot.number) else plot
        canvas.put(plot_sprite(shown, box.w, box.h), box.x + box.w / 2, box.y + box.h / 2)
        if label:
            image = badge(label, min(place.scaled(38), box.w * 3 // 5), box.w)
            taken = plot.piece is not None
            canvas.put(image, *_number_place(box, image, taken=taken != bool(shown.number)))


@sprite
def troop(kind: str, seat: int, count: int, size: int, crowded: bool) -> Image:
    """A seat's Guards or canoes in one place, with their number: beside them or, if `crowded`, on them."""
    number = pill(str(count), size * 11 // 20, INK)
    figure = piece(kind, seat, size)
    # A Guard is narrower than its square.
    width = size * 3 // 4 if kind == "warrior" else size
    canvas = Canvas(width if crowded else width + number.width, size + number.height // 3 * crowded, None)
    canvas.put(figure, width / 2, size / 2)
    x = canvas.box.w - number.width / 2
    canvas.put(number, x, canvas.box.h - number.height / 2 if crowded else size * 0.55)
    return canvas.image


def _draw_troops(canvas: Canvas, box: Box, kind: str, counts: Sequence[int]) -> None:
    present = [(seat, count) for seat, count in enumerate(counts) if count]
    crowded = len(present) > 2
    size = box.h * 5 // 6 if crowded else box.h
    sprites = [troop(kind, seat, count, size, crowded) for seat, count in present]
    pitch = min(box.w / max(1, len(sprites)), max((image.width for image in sprites), default=0) + 6)
    for place, image in enumerate(sprites):
        canvas.put(image, box.cx + (place - (len(sprites) - 1) / 2) * pitch, box.cy)


def _draw_id(canvas: Canvas, place: Hex, land: Territory, label: str | None, seat: int | None = None) -> None:
    box = place.box(0, -79, 104, 36)
    items: list[Image | str] = [] if seat is None else [seat_symbol(seat, box.h * 5 // 6)]
    if label != land.id:
        items.append(land.id)
    if label:
        items.append(badge(label, box.h + place.scaled(4), box.w // len([*items, label])))
    strip(canvas, items, box, box.h + place.scaled(2))


def _village_plots(village: Territory, seat: int, natives: dict[str, int]) -> list[Plot]:
    return [
        Plot(good, piece=Piece(seat, kind) if natives[kind] else None, natives=natives[kind])
        for good, kind in ((village.field, "woman"), ("beaver", "hunter"))
    ]


def _guard_room(place: Hex) -> Box:
    return place.box(0, 51, 152, 56)


def _draw_changes(canvas: Canvas, table: Table, hexes: dict[str, Hex]) -> None:
    board = table.view.map
    changed = [land for land in board.territories if table.changed("territory", land)]
    changed += [lake for lake in board.lakes if table.changed("lake", lake)]
    changed += [home.id for seat, home in enumerate(board.villages) if table.changed("village", seat)]
    for land in changed:
        canvas.put(_ring(hexes[land].width), *hexes[land][:2])
    for start, neighbours in board.adjacent.items():
        for end in neighbours:
            if table.changed("path", start, end):
                _draw_step(canvas, hexes[start], hexes[end])


@sprite
def _ring(width: int) -> Image:
    canvas = Canvas(width * 5 // 4, width * 5 // 4, None)
    place = Hex(canvas.box.w / 2, canvas.box.h / 2, width)
    corners = place.corners(2)
    for colour, line in ((WHITE, 15), (HIGHLIGHT, 10)):
        canvas.line([*corners, corners[0]], colour, place.scaled(line))
    return canvas.image


def _draw_step(canvas: Canvas, start: Hex, end: Hex) -> None:
    """An arrow across the border that a Guard crossed, clear of the areas beside it."""
    angle = math.degrees(math.atan2(start.y - end.y, end.x - start.x))
    arrow = SHAPES("arrow", start.scaled(50), HIGHLIGHT, WHITE).rotate(angle, Resampling.BICUBIC, expand=True)
    lower = start.scaled(42) if start.y == end.y else 0
    canvas.put(arrow, (start.x + end.x) / 2, (start.y + end.y) / 2 + lower)


def draw_map(canvas: Canvas, box: Box, table: Table) -> None:
    view, marks = table.view, table.scene.marks
    canvas.put(terrain(view.pack, view.players, box.w, box.h), box.x + box.w / 2, box.y + box.h / 2)
    hexes = lay_out(view.map, box)
    _draw_changes(canvas, table, hexes)
    for land, ground in view.grounds.items():
        place = hexes[land]
        _draw_id(canvas, place, ground.territory, marks.get(f"territory:{land}"))
        plots = [Plot(area.yields, str(area.number), held) for area, held in ground.areas]
        _draw_plots(canvas, place, plots, [marks.get(f"area:{land}:{plot.number}") for plot in plots])
        _draw_troops(canvas, _guard_room(place), "warrior", ground.guards)
    for player in view.seats:
        seat, home = player.seat, player.home
        place = hexes[home.id]
        _draw_id(canvas, place, home, marks.get(f"territory:{home.id}"), seat)
        _draw_plots(canvas, place, _village_plots(home, seat, dict(player.village)))
        _draw_troops(canvas, _guard_room(place), "warrior", [0] * seat + [player.village["warrior"]])
    for lake in view.map.lakes:
        canoes = [player.canoes * (player.home.lake == lake) for player in view.seats]
        fleets = sum(map(bool, canoes))
        room = hexes[lake].box(0, 0, 176, 96 if fleets < 2 else 52)
        _draw_troops(canvas, room, "boat", canoes)


def map_size(board: Map) -> tuple[int, int]:
    """The size of a map in a close-up."""
    across, down = extent(board)
    room = CLOSE_UP_WIDTH - 2 * MARGIN
    width = min(LARGEST_HEX, max(SMALLEST_HEX, (room - 2 * BORDER) // across))
    return max(room, math.ceil(across * width) + 2 * BORDER), math.ceil(down * width) + 2 * BORDER


def map_close_up(table: Table) -> Image:
    width, height = map_size(table.view.map)
    page = Page(width + 2 * MARGIN)
    draw_map(*page.band(height), table)
    for canvas, box, seat in page.cells(range(table.view.players), 2, 56):
        table.chip(canvas, box, seat)
    return page.image()


def draw_empty_map(canvas: Canvas, box: Box, words: Words, board: Map) -> None:
    """A map as its pack gives it, with the lake of each village."""
    canvas.put(terrain(words.pack, board.players, box.w, box.h), box.x + box.w / 2, box.y + box.h / 2)
    hexes = lay_out(board, box)
    for land in board.territories.values():
        place = hexes[land.id]
        plots = [Plot(area.yields, str(area.number)) for area in land.areas]
        _draw_id(canvas, place, land, None)
        _draw_plots(canvas, place, plots or [Plot(land.field), Plot("beaver")])
        name = place.box(0, 46, 150, 48)
        canvas.text(words.of(land.name), name, place.scaled(21), lines=2)
    for lake in board.lakes.values():
        place = hexes[lake.id]
        homes = " ".join(village.id for village in board.villages if village.lake == lake.id)
        canvas.text(words.of(lake.name), place.box(0, -16, 160, 60), place.scaled(24), lines=2)
        canvas.text(homes, place.box(0, 32, 160, 30), place.scaled(24))
