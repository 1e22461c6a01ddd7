"""Wendake as a `render.presentation.Painter`."""

from collections.abc import Sequence

from PIL.Image import Image

from render.presentation import BOARD, Part, Scene
from render.voice import SEAT_EMOJI, Voice
from render.wendake.picture import panel, reference, supply
from render.wendake.picture.board import board
from render.wendake.picture.drawing import Drawing
from render.wendake.picture.hand import hand_close_up
from render.wendake.picture.legend import legend, legend_titles
from render.wendake.picture.map import map_close_up
from render.wendake.picture.player import player_close_up
from render.wendake.picture.score import score_close_up
from render.wendake.vocabulary import Vocabulary
from rules.game import Pack, View
from rules.wendake import GAME, own_pack

_PICTURES = {
    BOARD: board,
    "map": map_close_up,
    "market": supply.market_close_up,
    "advanced": supply.advanced_close_up,
    "ceremony": supply.ceremony_close_up,
    "turtles": supply.turtles_close_up,
    "score": score_close_up,
    "hand": hand_close_up,
    "restore": supply.restore_close_up,
    "tribes": supply.tribes_close_up,
    "panel-table": panel.table_picture,
    "panel-area": panel.area_picture,
    "panel-map": panel.map_picture,
    "panel-market": panel.market_picture,
}
_EMOJI = {"map": "🗺️", "market": "🪜", "advanced": "🧩", "ceremony": "🎴", "turtles": "🐢", "score": "🏆"}


class WendakePainter:
    def parts(self, view: View, voice: Voice) -> Sequence[Part]:
        land, *others = (
            Part(key, voice(f"wendake-picture-part.{key}"), sign) for key, sign in _EMOJI.items()
        )
        players = [
            Part(f"player-{n}", voice("wendake-picture-part.player", colour=voice.colour(n)), SEAT_EMOJI[n])
            for n in range(view.players)
        ]
        return [land, *players, *others]

    def paint(self, scene: Scene, part: str) -> Image:
        drawing = Drawing(scene)
        if part in _PICTURES:
            return _PICTURES[part](drawing)
        players = {f"player-{player.seat}": player for player in drawing.view.seats}
        if part not in players:
            raise ValueError(f"there is no picture '{part}': choose from {', '.join([*_PICTURES, *players])}")
        return player_close_up(drawing, players[part])

    def component(self, pack: Pack, target: str, locale: str) -> Image:
        return reference.component(_words(pack, locale), target)

    def legend_titles(self, locale: str) -> Sequence[str]:
        return legend_titles(_words(GAME.default_pack, locale))

    def legend(self, locale: str, page: int = 0) -> Image:
        return legend(_words(GAME.default_pack, locale), page)

    def proof_sheet(self, pack: Pack, locale: str) -> Image:
        return reference.proof_sheet(_words(pack, locale))


def _words(pack: Pack, locale: str) -> Vocabulary:
    return Vocabulary(Voice(locale), own_pack(pack), form="picture")
