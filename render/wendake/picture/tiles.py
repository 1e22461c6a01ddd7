"""Action tiles, alone and in a player's grid."""

from typing import NamedTuple

from PIL.Image import Image

from render.kit import Box, Canvas, pill, seat_symbol, sprite
from render.kit.theme import (
    GAIN,
    INK,
    ORANGE,
    PAPER,
    RAISED,
    ROSE,
    SEATS,
    SKY,
    SLATE,
    STRAW,
    WHITE,
    Colour,
    text_on,
)
from render.wendake.picture.icons import Icon, action_icon, icon, put_formula
from render.wendake.picture.table import Table
from render.wendake.picture.words import Words
from rules.wendake import PlayerView
from rules.wendake.pack.components import Action, Tile
from rules.wendake.view import Cell

LEVEL_COLOURS = (PAPER, SKY, STRAW)
TILE_HEIGHT = 156
# The width of the strip, on each side of a captioned tile's icons, for its label and its marker.
CORNER = 52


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


@sprite
def tile_sprite(face: Face, width: int, height: int) -> Image:
    canvas = Canvas(width, height, None)
    canvas.panel(canvas.box, face.colour, min(14, height // 7))
    (_captioned if face.caption else _small)(canvas, face)
    return canvas.image


def _small(canvas: Canvas, face: Face) -> None:
    box = canvas.box.inset(3)
    side = max(24, box.h // 4)
    _label(canvas, Box(box.x, box.y, side, side), face)
    _marker(canvas, Box(box.right - side, box.y, side, side), face)
    icons = tuple(map(action_icon, face.actions))
    if len(icons) == 1:
        room = Box.around(box.cx, box.cy, min(box.h - 4, box.w - 2 * side + 8))
    else:
        room = box.split_y(side - 4)[1]
    sprites = [icon(item, min(room.h, room.w // len(icons))) for item in icons]
    for place, image in enumerate(sprites):
        canvas.put(image, room.cx + (place - (len(sprites) - 1) / 2) * image.width, room.cy)


def _captioned(canvas: Canvas, face: Face) -> None:
    ink = text_on(face.colour)
    top, bottom = canvas.box.inset(8).split_y(canvas.box.h * 12 // 25)
    side = CORNER - 6
    _label(canvas, Box(top.x, top.y, side, side), face)
    _marker(canvas, Box(top.right - side, top.y, side, side), face)
    put_formula(canvas, tuple(map(action_icon, face.actions)), top.inset(CORNER - 2, 0))
    if face.front:
        bottom, front = bottom.columns(2)
        front = front.inset(2, 10)
        canvas.panel(front, PAPER, 10)
        put_formula(canvas, tuple(map(action_icon, face.front)), front.inset(6, 3))
    size = canvas.box.h // 5
    canvas.text(face.caption, bottom, size, ink, lines=2 if len(face.actions) < 4 else 3, least=size // 2)


def _label(canvas: Canvas, box: Box, face: Face) -> None:
    if face.open:
        canvas.panel(box, GAIN, box.h // 4)
    canvas.text(face.label, box, box.h * 9 // 10, WHITE if face.open else text_on(face.colour))


def _marker(canvas: Canvas, box: Box, face: Face) -> None:
    if face.marker is not None:
        canvas.put(seat_symbol(face.marker, box.h, text_on(face.colour)), box.cx, box.cy)
    elif face.fire:
        canvas.panel(box, INK, box.h)
        canvas.put(icon(Icon("fire"), box.h * 5 // 6), box.cx, box.cy)


def badge_room(box: Box) -> Box:
    """Where a captioned tile takes the label of a choice."""
    return Box(box.right - CORNER - 6, box.y + 6, CORNER, CORNER)


def draw_tile(canvas: Canvas, box: Box, words: Words, tile: Tile, letter: str = "") -> None:
    """A tile that is in no grid, front up."""
    face = Face(tile.actions, LEVEL_COLOURS[tile.level], caption=words.actions(tile.actions))
    canvas.put(tile_sprite(face, box.w, box.h), box.x + box.w / 2, box.y + box.h / 2)
    if letter:
        canvas.put(pill(letter, CORNER - 4, RAISED), box.x + CORNER // 2 + 4, box.y + CORNER // 2 + 4)


def _face(table: Table, player: PlayerView, cell: Cell, captions: bool) -> Face:
    if cell.tile is None:
        colour = RAISED
    elif cell.marker:
        colour = SEATS[player.seat].colour
    elif cell.fire:
        colour = ORANGE
    elif table.view.phase == "turns" and not cell.open and not (captions and _chosen(table, player, cell)):
        colour = SLATE
    else:
        colour = ROSE if cell.ritual else LEVEL_COLOURS[cell.tile.level]
    return Face(
        cell.actions,
        colour,
        str(cell.number),
        (table.words.actions(cell.actions) or table.words("to-refill")) if captions else "",
        cell.open,
        player.seat if cell.marker else None,
        cell.fire,
        cell.tile.actions if cell.tile and cell.ritual and captions else (),
    )


def _chosen(table: Table, player: PlayerView, cell: Cell) -> bool:
    """Whether the mover is offered the cell, as Sacred Fire and the swap token offer closed ones."""
    return player.seat == table.view.to_move and f"cell:{cell.number}" in table.scene.marks


def draw_grid(canvas: Canvas, box: Box, table: Table, player: PlayerView, *, captions: bool) -> None:
    places = list(zip(player.grid, box.grid(3, 3, 10 if captions else 5), strict=True))
    for cell, place in places:
        image = tile_sprite(_face(table, player, cell, captions), place.w, place.h)
        canvas.put(image, place.x + place.w / 2, place.y + place.h / 2)
    for cell, place in places:
        table.ring(canvas, place, "cell", player.seat, cell.number)
        if captions and _chosen(table, player, cell):
            table.pin(canvas, badge_room(place), f"cell:{cell.number}")
