"""A tile's face, and the card on which the track offers it."""

from PIL.Image import Image

from render.glenmore.picture import formulas
from render.glenmore.picture.icons import ART, BORDERS, Formula, formula
from render.glenmore.vocabulary import Vocabulary, capital
from render.kit import Box, Canvas, sprite
from render.kit.theme import BARK, DEEP, GRASS, INK, MEADOW, MUTED, PAPER, SAND, TAN, WATER, WHITE
from rules.glenmore import Tile

# Below this size a tile has no plaque, which would not read.
DETAILED = 64
# Below this size a plaque shows the best trade without its sign, for larger figures.
ROOMY = 84


def face(tile: Tile, size: int, *, laid: bool = False, bare: bool = False) -> Image:
    """Once `laid`, a tile that produces keeps its foot clear for cubes. A `bare` one has no plaque."""
    plaque: Formula = ()
    if tile.activation and not (laid and tile.activation.kind == "produce"):
        plaque = formulas.summary(tile.activation)
    elif laid and not tile.activation and tile.card and tile.card.when not in ("", "now"):
        plaque = formulas.card_effect(tile.card)
    if size < ROOMY:
        plaque = tuple(item for item in plaque if item != formulas.UP_TO)
    scene = "home" if tile.stack == "start" else tile.kind
    return scenery(scene, tile.colour, tile.road, tile.river, () if bare or size < DETAILED else plaque, size)


@sprite
def ground(colour: str, road: bool, river: bool, size: int) -> Image:
    canvas = Canvas(size, size, None)
    box, border, bank = canvas.box, max(3, size // 16), max(1, size // 50)
    canvas.panel(box, BORDERS[colour], size // 11)
    canvas.panel(box.inset(border), GRASS if colour == "green" else MEADOW, size // 16)
    if river:
        stream = Box.around(size / 2, size / 2, size // 8 * 2 + size % 2, size)
        canvas.fill(stream, DEEP)
        canvas.fill(stream.inset(bank, 0), WATER)
    if road:
        way = Box.around(size / 2, size / 2, size, size // 9 * 2 + size % 2)
        canvas.fill(way, BARK)
        canvas.fill(way.inset(0, bank + 1), TAN)
    return canvas.image


@sprite
def scenery(scene: str, colour: str, road: bool, river: bool, plaque: Formula, size: int) -> Image:
    canvas = Canvas(size, size, None)
    canvas.put(ground(colour, road, river, size), size / 2, size / 2)
    canvas.put(ART(f"scene-{scene}", size * 7 // 10), size / 2, size * (0.45 if plaque else 0.49))
    if plaque:
        row = formula(plaque, max(18, size * 23 // 100), size * 23 // 25)
        centre = size / 2, size * 0.79
        plate = Box.around(*centre, min(size, row.width + size // 12), row.height + size // 20)
        canvas.panel(plate, WHITE, size // 14)
        canvas.put(row, *centre)
    return canvas.image


def offer_height(width: int) -> int:
    return width * 7 // 4


@sprite
def offer(tile: Tile, width: int, locale: str, lettered: bool = True) -> Image:
    """From the top: the cost, the face, the name, and what placing the tile gives once."""
    canvas = Canvas(width, offer_height(width), None)
    canvas.panel(canvas.box, PAPER, width // 12)
    pad = width // 24
    head, rest = canvas.box.inset(pad).split_y(width // 4, pad // 2)
    picture, rest = rest.split_y(rest.w, 2)
    price = head.split_x(width * 3 // 10)[1] if lettered else head
    if tile.cost:
        row = formula(formulas.cost(tile), price.h - 2, price.w)
        canvas.put(row, price.right - row.width / 2, price.cy)
    else:
        free = capital(Vocabulary.for_pictures(locale)("free"))
        canvas.text(free, price.inset(2), width // 6, MUTED, align="right")
    canvas.put(face(tile, picture.w), picture.x + picture.w / 2, picture.y + picture.h / 2)
    gift = formulas.reward(tile) + (formulas.whole_card(tile.card) if tile.card else ())
    if gift:
        rest, foot = rest.split_y(-width // 5, 1)
        canvas.panel(foot, SAND, pad)
        canvas.put(formula(gift, foot.h - 2, foot.w - 2), foot.cx, foot.cy)
    canvas.text(tile.name(locale), rest, width // 6, INK, lines=2 if gift else 3, least=width // 9)
    return canvas.image
