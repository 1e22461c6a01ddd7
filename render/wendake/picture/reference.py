"""A pack's components, one at a time for the rulebook or all together for proof-reading."""

from collections import Counter

from PIL.Image import Image

from render.kit import MARGIN
from render.kit.theme import MIST, MUTED, PAPER, WHITE
from render.wendake.picture import cards
from render.wendake.picture.icons import Icon, amounts, put_formula
from render.wendake.picture.map import draw_empty_map, map_size
from render.wendake.picture.page import Page
from render.wendake.picture.tiles import TILE_HEIGHT, draw_tile
from render.wendake.vocabulary import Vocabulary
from rules.wendake import CeremonyRow, Combination, Progress, Stack, Tile, Tribe

SHEET_WIDTH = 2000
CARD_WIDTH = 640


def _tile(words: Vocabulary, tile: Tile) -> Page:
    page = Page(CARD_WIDTH)
    draw_tile(*page.band(280), words, tile)
    page.note(words.caption("tiles", level=tile.level))
    return page


def _progress(words: Vocabulary, tile: Progress) -> Page:
    page = Page(CARD_WIDTH + 160)
    cards.draw_level(*page.band(64), words, words.pack.levels[tile.level])
    cards.draw_progress(*page.band(2 * cards.PROGRESS_HEIGHT), words, tile)
    canvas, box = page.card(100)
    canvas.text(words.ability(tile.ability), box, 34, bold=False, lines=2, least=16)
    return page


def _tribe(words: Vocabulary, tribe: Tribe) -> Page:
    page = Page()
    cards.draw_tribe(*page.band(cards.TRIBE_HEIGHT), words, tribe)
    page.note(words.caption("tribes-note"))
    return page


def _combination(words: Vocabulary, combination: Combination) -> Page:
    page = Page(CARD_WIDTH)
    cards.draw_combination(
        *page.band(cards.COMBINATION_HEIGHT), words, CeremonyRow(combination, combination.spaces, ())
    )
    page.note(words.caption("pattern-note"))
    return page


def _add_turtles(page: Page, words: Vocabulary, stack: Stack, columns: int) -> None:
    names = dict.fromkeys(words.stack(stack.id, rules) for rules in cards.COUNTED)
    needs = words.caption("needs", count=stack.needs, counted=stack.counts)
    page.heading(" / ".join(names))
    page.note(needs)
    for canvas, box, turtle in page.cells(stack.tiles, columns, 80):
        canvas.panel(box, PAPER)
        put_formula(canvas, (Icon("turtle"), *cards.turtle_formula(turtle)), box.inset(12))


def _stack(words: Vocabulary, stack: Stack) -> Page:
    page = Page()
    _add_turtles(page, words, stack, 2)
    return page


def component(words: Vocabulary, target: str) -> Image:
    pack = words.pack
    match target.partition(":"):
        case "action", _, key if key in pack.tiles:
            page = _tile(words, pack.tiles[key])
        case "progress", _, key if key in pack.progress:
            page = _progress(words, pack.progress[key])
        case "tribe", _, key if key in pack.tribes or key == pack.common_tribe.id:
            page = _tribe(words, pack.tribe(key))
        case "combination", _, key if key in pack.ceremony:
            page = _combination(words, pack.ceremony[key])
        case "turtle", _, key if key in pack.stacks:
            page = _stack(words, pack.stacks[key])
        case _:
            raise ValueError(f"the pack '{pack.id}' has no '{target}'")
    return page.image()


def _add_maps(page: Page, words: Vocabulary) -> None:
    boards = list(words.pack.maps.values())
    width, height = (max(axis) for axis in zip(*map(map_size, boards), strict=True))
    for canvas, box, board in page.cells(boards, max(1, page.width // (width + 2 * MARGIN)), height + 56):
        title, land = box.split_y(56)
        text = words.caption("map", name=words.name(board.name), players=board.players)
        canvas.text(text, title.inset(8, 0), 38, WHITE, align="left")
        draw_empty_map(canvas, land, words, board)


def _add_tiles(page: Page, words: Vocabulary) -> None:
    pack = words.pack
    for level in (0, 1, 2):
        page.heading(words.caption("display", level=level) if level else words.caption("starting"))
        for canvas, box, key in page.cells(pack.tiles_of(level), 6, TILE_HEIGHT + 36):
            face, label = box.split_y(TILE_HEIGHT)
            draw_tile(canvas, face, words, pack.tiles[key])
            canvas.text(
                words.caption("centre", id=key) if key == pack.centre_tile else key, label, 26, MIST, least=12
            )


def _add_progress(page: Page, words: Vocabulary) -> None:
    page.heading(words.caption("part.market"))
    for level in words.pack.levels.values():
        cards.draw_level(*page.band(64), words, level)
        row = [tile for tile in words.pack.progress.values() if tile.level == level.level]
        for canvas, box, tile in page.cells(row, 5, cards.PROGRESS_HEIGHT):
            cards.draw_progress(canvas, box, words, tile)


def _add_masks(page: Page, words: Vocabulary) -> None:
    pack = words.pack
    page.heading(words.caption("part.ceremony"), note=words.caption("cards", count=len(pack.deck)))
    for canvas, box, (card, count) in page.cells(list(Counter(pack.deck).items()), 8, 160):
        picture, figure = box.split_x(124, gap=8)
        canvas.put(cards.mask_card(words, pack.cards[card], box.h), picture.cx, picture.cy)
        canvas.text(f"×{count}", figure, 44, MIST, align="left")
    for canvas, box, row in page.cells(list(pack.ceremony.values()), 4, cards.COMBINATION_HEIGHT):
        cards.draw_combination(canvas, box, words, CeremonyRow(row, row.spaces, ()))


def _add_start(page: Page, words: Vocabulary) -> None:
    figures = words.pack.figures
    groups = {
        words.term("village"): amounts(figures.village),
        words.term("longhouse"): amounts(figures.longhouse),
        words.caption("canoes", afloat=figures.canoes_on_lakes, reserve=figures.canoes_in_reserve): (
            Icon("boat"),
        ),
    }
    for canvas, box, (caption, items) in page.cells(list(groups.items()), 3, 116):
        canvas.panel(box, PAPER)
        head, foot = box.inset(12, 6).rows(2)
        canvas.text(caption, head, 32, MUTED)
        put_formula(canvas, items, foot)


def proof_sheet(words: Vocabulary) -> Image:
    pack = words.pack
    page = Page(max(SHEET_WIDTH, *(map_size(board)[0] + 2 * MARGIN for board in pack.maps.values())))
    page.heading(
        words.name(pack.name),
        note=words.caption("figures", years=pack.figures.years, top=pack.figures.track_max),
    )
    _add_start(page, words)
    _add_maps(page, words)
    _add_tiles(page, words)
    _add_progress(page, words)
    page.heading(words.caption("tribes"), note=words.caption("tribes-note"))
    for canvas, box, tribe in page.cells([pack.common_tribe, *pack.tribes.values()], 2, cards.TRIBE_HEIGHT):
        cards.draw_tribe(canvas, box, words, tribe)
    _add_masks(page, words)
    for stack in pack.stacks.values():
        _add_turtles(page, words, stack, 4)
    return page.image()
