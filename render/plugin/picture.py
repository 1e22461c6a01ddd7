"""A plug-in's `render.presentation.Painter`: its own drawing, or its words, under the usual headline."""

from collections.abc import Callable, Sequence
from typing import cast

from PIL import ImageOps
from PIL.Image import Image

from render import kit
from render.kit import Box, Canvas, theme
from render.markdown import unformatted
from render.plugin.facts import fields_of
from render.plugin.words import HAND, PluginNarrator
from render.presentation import BOARD, Part, Scene
from render.text import has
from render.voice import Voice
from rules import game as contract
from rules.plugin.declaration import Position
from rules.plugin.game import PluginGame
from rules.plugin.pack import Pack
from rules.plugin.state import View

SCORE = "score"
POST_HEIGHT = 1200
ROW_HEIGHT = 96
LEGEND_ROWS = 6

Draw = Callable[[Position, Voice], Image]


class PluginPainter:
    def __init__(self, game: PluginGame, narrator: PluginNarrator, draw: Draw | None) -> None:
        self._game = game
        self._narrator = narrator
        self._draw = draw

    def parts(self, view: contract.View, voice: Voice) -> Sequence[Part]:
        return [Part(SCORE, voice("plugin-part-score"), "🏆")]

    def paint(self, scene: Scene, part: str) -> Image:
        voice = Voice(scene.locale, kit.seat_names(scene.names, scene.view.players, scene.locale))
        if part in (BOARD, HAND):
            return self._board(scene, voice)
        if part != SCORE:
            raise ValueError(f"there is no picture '{part}': choose from {BOARD}, {SCORE}")
        canvas, rows = _close_up(scene.view.players)
        _scores(canvas, rows, scene.view, voice)
        return canvas.image

    def _board(self, scene: Scene, voice: Voice) -> Image:
        view = cast(View, scene.view)
        canvas = Canvas(kit.POST_WIDTH, POST_HEIGHT)
        top, rest = canvas.box.inset(kit.MARGIN).split_y(kit.HEADLINE_HEIGHT, kit.MARGIN)
        middle, bottom = rest.split_y(-ROW_HEIGHT, kit.MARGIN)
        told = self._narrator.narrate(scene.events, view, voice) or [self._narrator.status(view, voice)]
        kit.headline(canvas, top, scene, kit.News(unformatted(told[-1], voice.names)), view.winners)
        canvas.panel(middle, theme.PAPER)
        inside = middle.inset(2 * kit.MARGIN)
        if self._draw:
            picture = self._draw(view.position, voice).convert("RGBA")
            canvas.put(ImageOps.contain(picture, (inside.w, inside.h)), inside.cx, inside.cy)
        else:
            lines = unformatted(self._narrator.position(view, voice), voice.names).splitlines()
            for line, row in zip(lines, inside.rows(len(lines)), strict=True):
                canvas.text(line, row, 72, lines=2)
        _scores(canvas, bottom.columns(view.players, kit.MARGIN), view, voice)
        return canvas.image

    def component(self, pack: contract.Pack, target: str, locale: str) -> Image:
        raise ValueError(f"the pack '{pack.id}' has no '{target}'")

    def _legend_pages(self, locale: str) -> list[list[list[Image | str]]]:
        """A line for each seat, then the plug-in's own."""
        voice, key = Voice(locale), f"{self._game.id}-legend"
        seats = range(max(self._game.default_pack.player_counts))
        lines: list[list[Image | str]] = [
            [kit.seat_symbol(seat, 64, theme.WHITE), voice.colour(seat)] for seat in seats
        ]
        lines += [[line] for line in unformatted(voice(key)).splitlines()] if has(key) else []
        return [lines[start : start + LEGEND_ROWS] for start in range(0, len(lines), LEGEND_ROWS)]

    def legend_titles(self, locale: str) -> Sequence[str]:
        return [self._game.title] * len(self._legend_pages(locale))

    def legend(self, locale: str, page: int = 0) -> Image:
        lines = self._legend_pages(locale)[page]
        canvas, rows = _close_up(len(lines))
        for line, row in zip(lines, rows, strict=True):
            if isinstance(line[0], str):
                _write(canvas, [line[0]], [row])
            else:
                kit.strip(canvas, line, row, 44, theme.WHITE, "left")
        return canvas.image

    def proof_sheet(self, pack: contract.Pack, locale: str) -> Image:
        lines = [f"{self._game.title} · {pack.title(locale)}"]
        for name, value in fields_of(cast(Pack, pack).components).items():
            lines.append(unformatted(Voice(locale)("plugin-line", name=name, value=value)))
        canvas, rows = _close_up(len(lines))
        _write(canvas, lines, rows)
        return canvas.image


def _close_up(rows: int) -> tuple[Canvas, list[Box]]:
    canvas = Canvas(kit.CLOSE_UP_WIDTH, rows * (ROW_HEIGHT + kit.MARGIN) + kit.MARGIN)
    return canvas, canvas.box.inset(kit.MARGIN).rows(rows, kit.MARGIN)


def _write(canvas: Canvas, lines: Sequence[str], rows: Sequence[Box]) -> None:
    for line, row in zip(lines, rows, strict=True):
        canvas.text(line, row, 40, theme.WHITE, align="left", lines=2)


def _scores(canvas: Canvas, boxes: Sequence[Box], view: contract.View, voice: Voice) -> None:
    leaders = kit.leaders(view.scores)
    for seat, box in enumerate(boxes):
        kit.score_chip(canvas, box, seat, voice.name(seat), view.scores[seat], leads=seat in leaders)
