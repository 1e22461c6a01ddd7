"""The map, with every piece on it."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL.Image import Image, Resampling

from render.kit import CLOSE_UP_WIDTH, MARGIN, SHAPES, Box, Canvas, badge, pill, sprite, strip, tallest
from render.kit.theme import GRASS, HIGHLIGHT, INK, PAPER, PINE, RAISED, SEATS, STRAW, WHITE, WOOD, Colour
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.hexes import BORDER, Hex, extent, lay_out, terrain
from render.wendake.picture.icons import Icon, icon, piece
from render.wendake.picture.page import GAP
from render.wendake.vocabulary import Vocabulary
from rules.wendake import Map, Piece, Territory

# On a proof sheet. A map that is too wide for these widens the picture.
SMALLEST_HEX, LARGEST_HEX = 160, 230
# The least in a close-up, which grows for a larger map.
CLOSE_UP_HEX = 156
PLAYERS_WIDTH = 164
# With more seats than this in one place, their numbers go under their pieces.
SIDE_BY_SIDE = 2


class Plot(NamedTuple):
    """A production area. A village's has no number, and holds any number of `natives`."""

    yields: str
    number: str = ""
    piece: Piece | None = None
    natives: int | None = None
    tab: bool = True  # whether the number is drawn


@sprite
def plot_sprite(plot: Plot, width: int, height: int) -> Image:
    canvas = Canvas(width, height, None)
    box, line = canvas.box, max(1, height // 26)
    hunting = plot.yields == "beaver"
    # A hunting ground is round and a field is square. One that is held takes its holder's colour.
    radius = min(width, height) * (5 if hunting else 2) // 16
    if plot.piece and plot.number:
        canvas.panel(box, INK, radius)
        canvas.panel(box.inset(line // 2), SEATS[plot.piece.seat].colour, radius - line // 2)
        canvas.panel(box.inset(line * 5 // 2), WHITE, radius - line * 2)
    else:
        canvas.panel(box, PINE if hunting else WOOD, radius)
        canvas.panel(box.inset(line), GRASS if hunting else STRAW, radius - line)
    side = min(height * 7 // 16, width * 3 // 5)
    if plot.piece is None:
        size = min(width * 4 // 5, height * 2 // 3)
        canvas.put(icon(Icon(plot.yields), size), box.cx + (width - size) // 4, box.cy + side // 4)
    else:
        # The number and the yield share the top, and the piece stands below them.
        size = min(width, height * 4 // 5 if plot.piece.kind == "scout" else height * 16 // 25)
        good = min(width // 2, height * 2 // 5)
        canvas.put(icon(Icon(plot.yields), good), width - good / 2 - 1, good / 2 + 1)
        x = width / 2 - 2 * line if plot.number else size * 0.46
        canvas.put(piece(plot.piece.kind, plot.piece.seat, size), x, height - size / 2 - 1)
    if plot.natives is not None:
        count = pill(str(plot.natives), side, INK)
        canvas.put(count, width - count.width / 2, height - count.height / 2)
    if plot.number and plot.tab:
        tab = Box(0, 0, side * 3 // 4, side)
        canvas.panel(tab, INK, side // 4)
        canvas.panel(tab.inset(line // 2), PAPER, side // 4 - 1)
        canvas.text(plot.number, tab, side)
    return canvas.image


def _rooms(place: Hex, plots: int, guards: Sequence[int] = ()) -> tuple[Box, Box]:
    """Where a hex has its areas and its Guards. Many Guards stand higher, where the hex is wide enough."""
    width = min(178, 94 * plots)
    if sum(map(bool, guards)) > SIDE_BY_SIDE:
        return place.box(0, -25, width, 68), place.box(0, 42, 164, 62)
    return place.box(0, -17, width, 84), place.box(0, 54, 150, 56)


def _draw_plots(canvas: Canvas, row: Box, plots: Sequence[Plot], marks: Sequence[str | None] = ()) -> None:
    for index, (plot, box) in enumerate(zip(plots, row.columns(len(plots), row.h // 24), strict=True)):
        label = marks[index] if marks else None
        # A label such as `A1` holds the area's number, and so takes its place.
        renumbered = bool(label and label.endswith(plot.number))
        canvas.put(
            plot_sprite(plot._replace(tab=not renumbered), box.w, box.h), box.x + box.w / 2, box.y + box.h / 2
        )
        if label:
            image = badge(label, row.h * 9 // 20, box.w * (2 if plot.piece else 3) // 3)
            x, y = image.width / 2 - 3, image.height / 2 - 3
            canvas.put(image, *((box.x + x, box.y + y) if renumbered else (box.right - x, box.bottom - y)))


@sprite
def troop(kind: str, seat: int, count: int, size: int, crowded: bool) -> Image:
    """A seat's Guards or canoes in one place, with their number: beside them or, if `crowded`, on them."""
    least = 0 if crowded else min(30, size * 3 // 4)
    number = pill(str(count), max(least, min(size * 11 // 20, 48)), INK)
    figure = piece(kind, seat, size)
    # A Guard is narrower than its square.
    width = size * 3 // 4 if kind == "warrior" else size
    canvas = Canvas(width if crowded else width + number.width, size + number.height * 3 // 5 * crowded, None)
    canvas.put(figure, width / 2, size / 2)
    x = canvas.box.w - number.width / 2
    canvas.put(number, x, canvas.box.h - number.height / 2 if crowded else size * 0.55)
    return canvas.image


def _draw_troops(canvas: Canvas, box: Box, kind: str, counts: Sequence[int]) -> None:
    present = [(seat, count) for seat, count in enumerate(counts) if count]
    crowded = len(present) > SIDE_BY_SIDE
    size = box.h * 3 // 4 if crowded else box.h
    sprites = [troop(kind, seat, count, size, crowded) for seat, count in present]
    pitch = min(box.w / max(1, len(sprites)), max((image.width for image in sprites), default=0) + 6)
    for place, image in enumerate(sprites):
        canvas.put(image, box.cx + (place - (len(sprites) - 1) / 2) * pitch, box.cy)


def _draw_id(canvas: Canvas, place: Hex, land: Territory, label: str | None = None) -> None:
    """A territory's id, with the label of a choice beside it, or in its place if they are the same."""
    box = place.box(0, -77, 104, 36)
    items: list[Image | str] = [] if label == land.id else [land.id]
    if label:
        items.append(badge(label, box.h, box.w // (len(items) + 1)))
    strip(canvas, items, box, place.scaled(36 if land.areas else 32))


def _village_plots(village: Territory, seat: int, natives: Mapping[str, int]) -> list[Plot]:
    return [
        Plot(good, piece=Piece(seat, kind) if natives[kind] else None, natives=natives[kind])
        for good, kind in ((village.field, "woman"), ("beaver", "hunter"))
    ]


def _draw_rings(canvas: Canvas, drawing: Drawing, hexes: dict[str, Hex]) -> None:
    """Ring the territories on offer and what just changed, and trace the Guards' steps."""
    board = drawing.view.map
    changed = [land for land in board.territories if drawing.changed("territory", land)]
    changed += [lake for lake in board.lakes if drawing.changed("lake", lake)]
    changed += [home.id for seat, home in enumerate(board.villages) if drawing.changed("village", seat)]
    for land in board.territories:
        if drawing.mark("territory", land):
            canvas.put(_ring(hexes[land].width, WHITE, INK), *hexes[land][:2])
    for land in changed:
        canvas.put(_ring(hexes[land].width, HIGHLIGHT, WHITE), *hexes[land][:2])
    for start, neighbours in board.adjacent.items():
        for end in neighbours:
            if drawing.changed("path", start, end):
                _draw_step(canvas, hexes[start], hexes[end])


@sprite
def _ring(width: int, inside: Colour, edge: Colour) -> Image:
    canvas = Canvas(width * 5 // 4, width * 5 // 4, None)
    place = Hex(canvas.box.w / 2, canvas.box.h / 2, width)
    corners = place.corners(1)
    for colour, line in ((edge, 13), (inside, 9)):
        canvas.line([*corners, corners[0]], colour, place.scaled(line))
    return canvas.image


def _draw_step(canvas: Canvas, start: Hex, end: Hex) -> None:
    """An arrow across the border that a Guard crossed, clear of the areas beside it."""
    angle = math.degrees(math.atan2(start.y - end.y, end.x - start.x))
    arrow = SHAPES("arrow", start.scaled(42), HIGHLIGHT, INK).rotate(angle, Resampling.BICUBIC, expand=True)
    lower = start.scaled(48) if start.y == end.y else 0
    canvas.put(arrow, (start.x + end.x) / 2, (start.y + end.y) / 2 + lower)


def draw_map(canvas: Canvas, box: Box, drawing: Drawing) -> None:
    view = drawing.view
    canvas.put(terrain(view.pack, view.players, box.w, box.h), box.x + box.w / 2, box.y + box.h / 2)
    hexes = lay_out(view.map, box)
    _draw_rings(canvas, drawing, hexes)
    for land, ground in view.grounds.items():
        place = hexes[land]
        _draw_id(canvas, place, ground.territory, drawing.mark("territory", land))
        plots = [Plot(area.yields, str(area.number), held) for area, held in ground.areas]
        areas, guards = _rooms(place, len(plots), ground.guards)
        _draw_plots(canvas, areas, plots, [drawing.mark(f"area:{land}", plot.number) for plot in plots])
        _draw_troops(canvas, guards, "warrior", ground.guards)
    for player in view.seats:
        seat, home = player.seat, player.home
        place = hexes[home.id]
        _draw_id(canvas, place, home, drawing.mark("territory", home.id))
        areas, guards = _rooms(place, 2)
        _draw_plots(canvas, areas, _village_plots(home, seat, player.village))
        _draw_troops(canvas, guards, "warrior", [0] * seat + [player.village["warrior"]])
        if not any(player.village.values()):
            canvas.put(icon(Icon("seat", seat=seat), guards.h * 3 // 4), guards.cx, guards.cy)
    for lake in view.map.lakes:
        canoes = [player.canoes * (player.home.lake == lake) for player in view.seats]
        fleets = sum(map(bool, canoes))
        room = hexes[lake].box(0, 0, 176, 108 if fleets < 2 else 54)
        _draw_troops(canvas, room, "boat", canoes)


def map_size(board: Map) -> tuple[int, int]:
    """The size of a map on a proof sheet."""
    across, down = extent(board)
    room = CLOSE_UP_WIDTH - 2 * MARGIN
    width = min(LARGEST_HEX, max(SMALLEST_HEX, (room - 2 * BORDER) // across))
    return max(room, math.ceil(across * width) + 2 * BORDER), math.ceil(down * width) + 2 * BORDER


def map_close_up(drawing: Drawing) -> Image:
    """The map as high as the picture, and the players beside it."""
    across, down = extent(drawing.view.map)
    frame = 2 * (MARGIN + BORDER)
    width = max(
        CLOSE_UP_WIDTH,
        math.ceil(across * CLOSE_UP_HEX) + frame + PLAYERS_WIDTH + GAP,
        math.ceil((down * CLOSE_UP_HEX + frame) * 9 / 7),
    )
    canvas = Canvas(width, tallest(width))
    inner = canvas.box.inset(MARGIN)
    needed = math.ceil(across * (inner.h - 2 * BORDER) / down) + 2 * BORDER
    land, side = inner.split_x(min(needed, inner.w - PLAYERS_WIDTH - GAP), GAP)
    draw_map(canvas, land, drawing)
    for player, box in zip(drawing.view.seats, side.rows(drawing.view.players, GAP), strict=True):
        canvas.panel(box, RAISED)
        chip, name = box.split_y(56)
        drawing.chip(canvas, chip, player.seat, named=False)
        canvas.text(drawing.names[player.seat], name.inset(6), 36, WHITE, lines=3, least=22)
    return canvas.image


def draw_empty_map(canvas: Canvas, box: Box, words: Vocabulary, board: Map) -> None:
    """A map as its pack gives it, with the lake of each village."""
    canvas.put(terrain(words.pack, board.players, box.w, box.h), box.x + box.w / 2, box.y + box.h / 2)
    hexes = lay_out(board, box)
    for land in board.territories.values():
        place = hexes[land.id]
        plots = [Plot(area.yields, str(area.number)) for area in land.areas]
        plots = plots or [Plot(land.field), Plot("beaver")]
        _draw_id(canvas, place, land)
        _draw_plots(canvas, _rooms(place, len(plots))[0], plots)
        name = place.box(0, 46, 150, 48)
        canvas.text(words.name(land.name), name, place.scaled(21), lines=2)
    for lake in board.lakes.values():
        place = hexes[lake.id]
        homes = " ".join(village.id for village in board.villages if village.lake == lake.id)
        canvas.text(words.name(lake.name), place.box(0, -16, 160, 60), place.scaled(24), lines=2)
        canvas.text(homes, place.box(0, 32, 160, 30), place.scaled(24))
