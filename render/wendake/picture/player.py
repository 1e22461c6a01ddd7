"""The close-up of one player: all that is public."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from PIL.Image import Image

from render.kit import FULL_CLOSE_UP_WIDTH, MARGIN, SHAPES, Box, Canvas, sprite, text_width
from render.kit.theme import INK, MUTED, PAPER, SAND, SLATE, WHITE, Colour
from render.wendake.picture.cards import ability_formula, mask_formula, need_formula, turtle_formula
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.holdings import draw_counters, draw_goods, draw_pairs, natives
from render.wendake.picture.icons import SPACE, Formula, Icon, action_icon, formula, icon, pin, put_formula
from render.wendake.picture.page import GAP, Page
from render.wendake.picture.tiles import LEVEL_COLOURS, TILE_HEIGHT, draw_grid, draw_tile
from rules.wendake import PlayerView, Tile

CHIP_HEIGHT = 60
GRID_WIDTH = 742
# The grid and the chip take the height that the rest leaves, within these.
LOWEST_TOP, HIGHEST_TOP = 460, 620
ABILITY_COLUMNS, ABILITY_HEIGHT = 4, 92
UNNAMED_COLUMNS = 5
TOKEN_HEIGHT = 52
TOKEN_GAP = 6


def add_chip(page: Page, drawing: Drawing, seat: int) -> None:
    drawing.chip(*page.band(CHIP_HEIGHT), seat)


def add_tiles(page: Page, drawing: Drawing, tiles: Sequence[Tile], letters: str = "") -> None:
    columns = 4 if len(tiles) in (7, 8) else 3
    for canvas, box, (index, tile) in page.cells(list(enumerate(tiles)), columns, TILE_HEIGHT):
        draw_tile(
            canvas, box, drawing.words, tile, letters[index : index + 1], drawing.mark("action", tile.id)
        )
        drawing.ring(canvas, box.inset(1), "display", tile.id)


def _draw_stock(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView) -> None:
    words, seat = drawing.words, player.seat
    canvas.panel(box, PAPER)
    counted, told = box.inset(10).split_y(box.h * 11 // 20, gap=6)
    pairs, first, second, *homes = counted.rows(5, 6)
    draw_goods(canvas, first._replace(h=second.bottom - first.y), drawing, player, 2)
    draw_pairs(canvas, pairs, drawing, player)
    people = {
        f"{words.term('village')} {player.home.id}": player.village,
        words.term("longhouse"): player.longhouse,
    }
    for (caption, counts), row in zip(people.items(), homes, strict=True):
        canvas.panel(row, SAND, 12)
        name, counters = row.inset(6, 0).split_x(150, gap=4)
        canvas.text(caption, name, 30, MUTED, align="left", lines=2, least=12)
        draw_counters(canvas, counters, natives(counts, seat), SAND)
    place = player.order_place
    facts = {
        Icon("boat", seat=seat): words.caption(
            "canoes", afloat=player.canoes, reserve=player.canoes_in_reserve
        ),
        Icon("card"): words.caption("masks", hand=player.hand_size, shown=len(player.shown_cards)),
        Icon("swap"): words.caption("swap.unused" if player.swap_token else "swap.used"),
        Icon("seat", seat=seat): words.caption("order.taken", place=place)
        if place
        else words.caption("order.open"),
    }
    for (item, text), row in zip(facts.items(), told.rows(len(facts)), strict=True):
        picture, line = row.split_x(42, gap=6)
        canvas.put(icon(item, 42), picture.cx, picture.cy)
        canvas.text(text, line, 31, align="left", bold=False, lines=2)


def _draw_owned(canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView, owner: str) -> None:
    """A progress tile or a unique tribe, dark and ticked once it is used."""
    words, pack, used = drawing.words, drawing.view.pack, owner in player.used
    ink = WHITE if used else INK
    canvas.panel(box, SLATE if used else PAPER, 14)
    top, name = box.inset(8, 4).split_y(44)
    label, rest = top.split_x(72, gap=4)
    ability, corner = rest.split_x(-40, gap=2)
    tile = pack.progress.get(owner)
    canvas.text(owner if tile else words.term("tribe"), label, 32, ink, align="left", least=12)
    put_formula(canvas, ability_formula(pack.abilities[owner]), ability, ink)
    if name.h:
        text = words.name(tile.name if tile else pack.tribes[owner].name)
        canvas.text(text, name, 30, ink, lines=2, least=14)
    if used:
        canvas.put(SHAPES("check", 40, WHITE), corner.cx, corner.cy)
    else:
        pin(canvas, corner, drawing.mark("progress" if tile else "tribe", owner))
    drawing.ring(canvas, box.inset(1), "ability", owner)


@sprite
def _token(items: Formula, colour: Colour = PAPER) -> Image:
    row = formula(items, TOKEN_HEIGHT - 10, 5 * TOKEN_HEIGHT)
    canvas = Canvas(row.width + 14, TOKEN_HEIGHT, None)
    canvas.panel(canvas.box, colour, 10)
    canvas.put(row, canvas.box.cx, canvas.box.cy)
    return canvas.image


@sprite
def _caption(text: str) -> Image:
    canvas = Canvas(min(text_width(text, 32), FULL_CLOSE_UP_WIDTH // 2) + 20, TOKEN_HEIGHT, None)
    canvas.text(text, canvas.box.inset(8, 0), 32, WHITE)
    return canvas.image


def _tile_tokens(tiles: Sequence[Tile]) -> list[Image]:
    return [_token(tuple(map(action_icon, tile.actions)), LEVEL_COLOURS[tile.level]) for tile in tiles]


def _collections(drawing: Drawing, player: PlayerView) -> Iterator[list[Image]]:
    """The small things that a player has gathered, each kind after its caption."""
    view, words = drawing.view, drawing.words
    # Turtles' rewards are public only once the game is over (WK-17.7).
    turtles = [
        need_formula(stack, view.rules) + ((SPACE, *turtle_formula(reward)) if view.over and reward else ())
        for stack, reward in player.turtles
    ]
    shown = [
        mask_formula(view.pack, card) + ((f"×{count}",) if count > 1 else ())
        for card, count in Counter(sorted(player.shown_cards)).items()
    ]
    kinds = {
        "departed": _tile_tokens(player.departed),
        "part.turtles": list(map(_token, turtles)),
        "shown": list(map(_token, shown)),
        "set-aside": _tile_tokens(player.set_aside),
    }
    yield from ([_caption(words.caption(key)), *tokens] for key, tokens in kinds.items() if tokens)
    if player.tribe and not player.tribe.ability:
        yield [_caption(words.caption("tribe", tribe=words.name(player.tribe.name)))]


def _lines(groups: Sequence[Sequence[Image]], width: int, *, whole: bool) -> list[list[Image]]:
    """Set groups like words. A caption stays with its first token or, if `whole`, with all of them."""

    def length(images: Sequence[Image]) -> int:
        return sum(image.width + TOKEN_GAP for image in images)

    lines: list[list[Image]] = []
    for group in groups:
        for index, image in enumerate(group):
            together = [image] if index else group if whole else group[:2]
            if not lines or length([*lines[-1], *together]) > width:
                lines.append([])
            lines[-1].append(image)
    return lines


def player_close_up(drawing: Drawing, player: PlayerView) -> Image:
    page, count = Page(FULL_CLOSE_UP_WIDTH), len(player.abilities)
    groups, width = list(_collections(drawing, player)), page.width - 2 * MARGIN
    lines = min((_lines(groups, width, whole=whole) for whole in (True, False)), key=len)
    room = page.room - GAP - len(lines) * (TOKEN_HEIGHT + GAP)
    columns, height = ABILITY_COLUMNS, ABILITY_HEIGHT
    if room - math.ceil(count / columns) * (height + GAP) < LOWEST_TOP:  # too many to name
        columns, height = UNNAMED_COLUMNS, TOKEN_HEIGHT
    room -= math.ceil(count / columns) * (height + GAP)
    canvas, top = page.band(min(HIGHEST_TOP, max(LOWEST_TOP, room)))
    left, stock = top.split_x(GRID_WIDTH, GAP)
    chip, grid = left.split_y(CHIP_HEIGHT, GAP)
    drawing.chip(canvas, chip, player.seat)
    draw_grid(canvas, grid, drawing, player, captions=True)
    _draw_stock(canvas, stock, drawing, player)
    for canvas, box, owner in page.cells(player.abilities, columns, height):
        _draw_owned(canvas, box, drawing, player, owner)
    for line in lines:
        canvas, box = page.band(TOKEN_HEIGHT)
        x = box.x
        for image in line:
            x = canvas.put(image, x + image.width / 2, box.cy).right + TOKEN_GAP
    return page.image()
