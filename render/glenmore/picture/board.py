"""The posted board: the headline, the track, the warehouse and the stacks, then every display."""

import math
from collections.abc import Iterator, Sequence

from PIL.Image import Image

from render.glenmore.picture.display import Extent, Grid, draw_counts, draw_display, holdings
from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.market import draw_prices
from render.glenmore.picture.news import news
from render.glenmore.picture.tags import draw_tags, tags_of
from render.glenmore.picture.tiles import offer_height
from render.glenmore.picture.track import STACKS_HEIGHT, draw_stacks, draw_track
from render.kit import HEADLINE_HEIGHT, MARGIN, POST_WIDTH, Box, Canvas, headline, highlight
from render.kit.theme import PAPER, RAISED, SAND

GAP = 10
# By the number of players, who leave more or fewer spaces to the tiles.
OFFER_WIDTHS = {2: 150, 3: 156, 4: 156, 5: 156}
HEIGHT = 1240
# Few sizes, so that a game reuses its sprites.
PITCHES = (144, 128, 116, 104, 96, 88, 80, 72, 66, 60)
CHIP_HEIGHT = 62
PADDING = 8
NARROWEST_AREA = 330
# From this width, an area's counts fit on one line.
WIDE_AREA = 820

Row = list[tuple[int, int]]  # seats, each with the width of its area


def board(drawing: Drawing) -> Image:
    view = drawing.view
    offer_width = OFFER_WIDTHS[view.players]
    above = MARGIN + HEADLINE_HEIGHT + offer_height(offer_width) + STACKS_HEIGHT + 3 * GAP
    extents = [Extent.of(clan.plots) for clan in view.clans]
    width = max(POST_WIDTH, 2 * MARGIN + max(_area_width(extent, PITCHES[-1]) for extent in extents))
    pitch, rows = _arrange(extents, width - 2 * MARGIN, HEIGHT - above - MARGIN)
    heights = _heights(rows, extents, pitch)
    canvas = Canvas(width, max(HEIGHT, above + sum(heights) - GAP + MARGIN))
    band, rest = canvas.box.inset(MARGIN).split_y(HEADLINE_HEIGHT, GAP)
    headline(canvas, band, drawing.scene, news(drawing), view.winners)
    track, rest = rest.split_y(offer_height(offer_width), GAP)
    draw_track(canvas, track, drawing, view.track, offer_width)
    shared, rest = rest.split_y(STACKS_HEIGHT, GAP)
    prices, stacks = shared.split_x(1040, GAP)
    draw_prices(canvas, prices, drawing)
    draw_stacks(canvas, stacks, drawing)
    spare = (rest.h + GAP - sum(heights)) // len(rows)
    for row, height in zip(rows, heights, strict=True):
        line, rest = rest.split_y(height - GAP + spare, GAP)
        for seat, area_width in row:
            area, line = line.split_x(area_width, GAP)
            _draw_area(canvas, area, drawing, seat, extents[seat], pitch)
    return canvas.image


def _area_width(extent: Extent, pitch: int) -> int:
    return max(NARROWEST_AREA, extent.columns * pitch + 2 * PADDING)


def _counts_height(width: int) -> int:
    return 48 if width >= WIDE_AREA else 84


def _heights(rows: Sequence[Row], extents: Sequence[Extent], pitch: int) -> list[int]:
    """Each row's height, with the gap below it."""
    frame = CHIP_HEIGHT + 2 * PADDING + GAP
    return [
        max(frame + _counts_height(width) + extents[seat].rows * pitch for seat, width in row) for row in rows
    ]


def _layouts(extents: Sequence[Extent], width: int, pitch: int) -> Iterator[list[Row]]:
    """Every way to put the seats, in order, on rows that are wide enough."""
    needs = [_area_width(extent, pitch) for extent in extents]

    def from_seat(first: int) -> Iterator[list[Row]]:
        if first == len(needs):
            yield []
        for end in range(len(needs), first, -1):
            seats = range(first, end)
            spare = width + GAP - sum(needs[seat] + GAP for seat in seats)
            if spare >= 0:
                even = (width + GAP) // len(seats) - GAP
                alike = all(needs[seat] <= even for seat in seats)
                row = [(seat, even if alike else needs[seat] + spare // len(seats)) for seat in seats]
                yield from ([row, *others] for others in from_seat(end))

    return from_seat(0)


def _arrange(extents: Sequence[Extent], width: int, height: int) -> tuple[int, list[Row]]:
    """The largest tiles that fit; failing that, the smallest tiles on a taller board."""
    for pitch in PITCHES:
        layouts = _layouts(extents, width, pitch)
        needed, rows = min(((sum(_heights(r, extents, pitch)), r) for r in layouts), default=(math.inf, []))
        if needed - GAP <= height:
            break
    return pitch, rows


def _draw_area(canvas: Canvas, box: Box, drawing: Drawing, seat: int, extent: Extent, least: int) -> None:
    clan, changed = drawing.view.clans[seat], drawing.changes.clans[seat].counts
    canvas.panel(box, RAISED)
    chip, rest = box.split_y(CHIP_HEIGHT)
    land, goods = rest.split_y(-_counts_height(box.w))
    score = drawing.chip(canvas, chip, seat)
    if changed["vp"]:
        highlight(canvas, score.inset(-9, 4), line=4)
    canvas.panel(goods, PAPER)
    groups = ({"coin": clan.coins, **clan.stock}, holdings(clan))
    inner = goods.inset(4)
    places = inner.rows(2) if box.w < WIDE_AREA else inner.split_x((goods.w - 14) * 6 // 11, 6)
    canvas.panel(places[1], SAND, 12)
    for counts, place in zip(groups, places, strict=True):
        draw_counts(canvas, place.inset(2, 0), counts, 34, changed)
    # A small display may have room for larger tiles than its neighbours, but not so large as to jar.
    room = min(
        (land.w - 2 * PADDING) // extent.columns, (land.h - 2 * PADDING) // extent.rows, least * 4 // 3
    )
    pitch = next(pitch for pitch in PITCHES if pitch <= max(room, least))
    grid, tags = Grid(land, extent, pitch), tags_of(drawing, seat, pitch)
    draw_display(canvas, grid, drawing, seat, bare={cell for cell in tags if tags[cell].at_foot})
    for cell in tags:
        draw_tags(canvas, grid.box(cell), tags[cell], clan.plots[cell])
