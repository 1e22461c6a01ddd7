"""Action tiles, alone and in a player's grid."""

from typing import NamedTuple

from PIL.Image import Image

from render.kit import Box, Canvas, sprite
from render.kit.theme import (
    GAIN,
    MEADOW,
    ORANGE,
    PAPER,
    RAISED,
    ROSE,
    SEATS,
    SKY,
    SLATE,
    WHITE,
    Colour,
    text_on,
)
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.icons import Icon, action_icon, icon, pin, put_formula
from render.wendake.vocabulary import Vocabulary
from rules.wendake import Action, Cell, PlayerView, Tile

LEVEL_COLOURS = (PAPER, SKY, MEADOW)
TILE_HEIGHT = 156
# From this width, a tile that shows Ritual has room for its front too.
WIDE_TILE = 240


class Face(NamedTuple):
    """How a tile looks. One with a `caption` is laid out for a close-up, and one without for the post."""

    actions: tuple[Action, ...]
    colour: Colour
    label: str = ""
    caption: str = ""
    open: bool = False
    marker: int | None = None
    fire: bool = False
    front: tuple[Action, ...] = ()  # what a tile that shows Ritual has on its other side


def tile_sprite(face: Face, width: int, height: int) -> Image:
    canvas = Canvas(width, height, None)
    _draw(canvas, canvas.box, face, None)
    return canvas.image


@sprite
def _plain_tile(face: Face, width: int, height: int) -> Image:
    """Without its label and marker, which would make dozens of sprites of each."""
    canvas = Canvas(width, height, None)
    canvas.panel(canvas.box, face.colour, min(14, height // 7))
    left, _ = _corners(canvas.box, bool(face.caption))
    (_captioned if face.caption else _small)(canvas, face, left.w)
    return canvas.image


def _corners(box: Box, captioned: bool) -> tuple[Box, Box]:
    """The top corners of a tile: one for its label, and one for its marker."""
    inner = box.inset(7 if captioned else 5)
    side = 48 if captioned else max(24, inner.h * 2 // 5 if inner.w > 2 * inner.h else inner.h // 4)
    return Box(inner.x, inner.y, side, side), Box(inner.right - side, inner.y, side, side)


def _small(canvas: Canvas, face: Face, side: int) -> None:
    box, count = canvas.box.inset(3), max(1, len(face.actions))
    if face.front:
        box, front = box.columns(2)
        _front(canvas, front.inset(4, box.h // 6), face)
        box = box._replace(w=box.w + side)
    # Between the corners or under them, whichever leaves the icons larger.
    rooms = box.inset(side, 2), box.split_y(side)[1]
    size, room = max((min(room.h, room.w // count), room) for room in rooms)
    for place, action in enumerate(face.actions):
        canvas.put(icon(action_icon(action), size), room.cx + (place - (count - 1) / 2) * size, room.cy)


def _captioned(canvas: Canvas, face: Face, side: int) -> None:
    top, bottom = canvas.box.inset(8, 6).split_y(canvas.box.h * 2 // 5, gap=2)
    icons = top.inset(side, 0)
    if len(face.actions) > 1 and icons.w < 2 * side:  # no room between the corners
        icons, bottom = canvas.box.inset(4).split_y(side - 4)[1].split_y(side - 6)
    put_formula(canvas, tuple(map(action_icon, face.actions)), icons)
    if face.front:
        bottom, front = bottom.columns(2)
        _front(canvas, front.inset(2, 10), face)
    size, lines = min(44, max(30, canvas.box.h * 3 // 16)), max(2, len(face.actions))
    canvas.text(face.caption, bottom, size, text_on(face.colour), lines=lines, least=14)


def _front(canvas: Canvas, box: Box, face: Face) -> None:
    canvas.panel(box, PAPER, 10)
    put_formula(canvas, tuple(map(action_icon, face.front)), box.inset(6, 3))


def _label(canvas: Canvas, box: Box, face: Face) -> None:
    if face.open:
        canvas.panel(box, GAIN, box.h // 4)
    canvas.text(face.label, box, box.h * 9 // 10, WHITE if face.open else text_on(face.colour))


def _marker(canvas: Canvas, box: Box, face: Face) -> None:
    if face.marker is not None or face.fire:
        canvas.panel(box, WHITE, box.h // 4)
        marker = Icon("fire") if face.fire else Icon("seat", seat=face.marker)
        canvas.put(icon(marker, box.h * 7 // 8), box.x + box.w / 2, box.y + box.h / 2)


def _draw(canvas: Canvas, box: Box, face: Face, choice: str | None) -> None:
    """A choice's label takes the place of the tile's own if they are the same, or else the other corner."""
    left, right = _corners(box, bool(face.caption))
    same = choice == face.label
    plain = Face(face.actions, face.colour, caption=face.caption, front=face.front)
    canvas.put(_plain_tile(plain, box.w, box.h), box.x + box.w / 2, box.y + box.h / 2)
    if not same:
        _label(canvas, left, face)
    _marker(canvas, right, face)
    pin(canvas, (left if same else right).inset(-2), choice)


def draw_tile(
    canvas: Canvas,
    box: Box,
    words: Vocabulary,
    tile: Tile,
    letter: str = "",
    choice: str | None = None,
    *,
    captions: bool = True,
) -> None:
    """A tile that is in no grid, front up."""
    caption = words.actions(tile.actions) if captions else ""
    _draw(canvas, box, Face(tile.actions, LEVEL_COLOURS[tile.level], letter, caption), choice)


def _colour(cell: Cell, seat: int, usable: bool) -> Colour:
    if cell.tile is None:
        return RAISED
    if cell.marker or cell.fire:
        return ORANGE if cell.fire else SEATS[seat].colour
    if not usable:
        return SLATE
    return ROSE if cell.ritual else LEVEL_COLOURS[cell.tile.level]


def draw_grid(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView, *, captions: bool) -> None:
    view, words, seat = drawing.view, drawing.words, player.seat
    places = list(zip(player.grid, box.grid(3, 3, 10 if captions else 5), strict=True))
    for cell, place in places:
        # Sacred Fire and the swap token offer cells that are closed to a marker.
        choice = drawing.mark("cell", cell.number) if seat == view.to_move else None
        face = Face(
            cell.actions,
            _colour(cell, seat, cell.open or bool(choice) or view.phase != "turns"),
            str(cell.number),
            (words.actions(cell.actions) or words.caption("to-refill")) if captions else "",
            cell.open,
            seat if cell.marker else None,
            cell.fire,
            cell.tile.actions if cell.tile and cell.ritual and place.w >= WIDE_TILE else (),
        )
        _draw(canvas, place, face, choice)
    for cell, place in places:
        drawing.ring(canvas, place, "cell", seat, cell.number)
