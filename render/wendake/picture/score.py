"""The score close-up: each player's tracks as two pairs, and what each pair is worth."""

from PIL.Image import Image

from render.kit import Box, Canvas, about
from render.kit.theme import GAIN, INK, MUTED, PAPER, SAND, STONE
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.holdings import draw_orders, lower_track
from render.wendake.picture.icons import Formula, Icon, icon, points, put_formula
from render.wendake.picture.page import GAP, NOTE_HEIGHT, Page
from rules.wendake import PlayerView

CARD_HEIGHT = 192


def _draw_track(
    canvas: Canvas, box: Box, drawing: Drawing, player: PlayerView, track: str, counts: bool
) -> None:
    value = player.tracks[track]
    picture, rest = box.split_x(box.h, gap=8)
    rest, figure = rest.split_x(-62, gap=14)
    name, bar = rest.columns(2, 8)
    bar = Box.around(bar.cx, bar.cy, bar.w, 18)
    canvas.put(icon(Icon(track), box.h - 4), picture.cx, picture.cy)
    canvas.text(drawing.words.track(track), name, 33, INK if counts else MUTED, align="left", least=14)
    canvas.panel(bar, SAND)
    length = bar.w * value // drawing.view.pack.figures.track_max
    canvas.panel(bar._replace(w=length), GAIN if counts else STONE)
    if counts:
        canvas.put(icon(points(value), min(48, box.h)), figure.cx, figure.cy)
    else:
        canvas.text(str(value), figure, 42, MUTED)
    drawing.ring(canvas, figure.inset(-3, 0), "track", player.seat, track)


def _add_player(page: Page, drawing: Drawing, player: PlayerView, height: int) -> None:
    view = drawing.view
    canvas, box = page.band(height, PAPER)
    head, rest = box.split_y(height // 3 + 2)
    chip, extras = head.split_x(-340)
    if not view.over:
        chip, projected = chip.split_x(-120)
        canvas.text(about(view.projected[player.seat]), projected.inset(8, 0), 44, INK)
    drawing.chip(canvas, chip, player.seat)
    turtles = player.score.turtles if view.over or not player.turtles else "?"
    others: list[Formula] = [(Icon("turtle"), points(turtles)), (Icon("swap"), points(player.score.swap))]
    for items, room in zip(others, extras.inset(12, 5).columns(2), strict=True):
        put_formula(canvas, items, room, align="right")
    canvas.fill(Box.around(rest.cx, rest.cy, 3, rest.h - 24), SAND)
    for pair, room in zip(view.pairs, rest.inset(14, 6).columns(2, 36), strict=True):
        lower = lower_track(player, pair)
        for track, row in zip(pair, room.rows(2, 4), strict=True):
            _draw_track(canvas, row, drawing, player, track, track == lower)


def score_close_up(drawing: Drawing) -> Image:
    page, view = Page(), drawing.view
    draw_orders(*page.band(56), drawing)
    height = min(CARD_HEIGHT, (page.room - NOTE_HEIGHT - GAP) // view.players - GAP)
    for player in sorted(view.seats, key=lambda player: player.place):
        _add_player(page, drawing, player, height)
    page.note(drawing.words.caption("score-note.final" if view.over else "score-note.running"))
    return page.image()
