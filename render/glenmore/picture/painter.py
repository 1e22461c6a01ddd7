"""Glen More as a `render.presentation.Painter`."""

from collections.abc import Sequence

from PIL.Image import Image

from render.glenmore.picture.board import board
from render.glenmore.picture.display import display_close_up
from render.glenmore.picture.drawing import Drawing
from render.glenmore.picture.legend import legend, legend_titles
from render.glenmore.picture.market import market_close_up
from render.glenmore.picture.panel import display_picture, take_picture
from render.glenmore.picture.reference import proof_sheet, tile_picture
from render.glenmore.picture.score import score_close_up
from render.glenmore.picture.track import track_close_up
from render.glenmore.vocabulary import Vocabulary
from render.presentation import BOARD, Part, Scene
from render.voice import SEAT_EMOJI, Voice
from rules import game as contract
from rules.glenmore import own_pack

_SHARED = {BOARD: board, "track": track_close_up, "market": market_close_up, "score": score_close_up}
_FOR_THE_PANEL = {"panel-take": take_picture, "panel-display": display_picture}


class GlenMorePainter:
    def parts(self, view: contract.View, voice: Voice) -> Sequence[Part]:
        words = Vocabulary(voice, form="plain")

        def part(name: str, emoji: str) -> Part:
            return Part(name, words.caption(f"part.{name}"), emoji)

        displays = [
            Part(
                f"display-{seat}",
                words.caption("part.display", colour=voice.colour(seat)),
                SEAT_EMOJI[seat],
            )
            for seat in range(view.players)
        ]
        return [part("track", "🛤️"), part("market", "🪙"), *displays, part("score", "🏆")]

    def paint(self, scene: Scene, part: str) -> Image:
        drawing = Drawing(scene)
        if draw := (_SHARED | _FOR_THE_PANEL).get(part):
            return draw(drawing)
        displays = [f"display-{seat}" for seat in range(scene.view.players)]
        if part not in displays:
            raise ValueError(f"there is no picture '{part}': choose from {', '.join([*_SHARED, *displays])}")
        return display_close_up(drawing, displays.index(part))

    def component(self, pack: contract.Pack, target: str, locale: str) -> Image:
        for rules, suffix in (("published", ""), ("sheet", ":sheet")):
            for tile in own_pack(pack).tiles_under(rules).values():
                if target == f"tile:{tile.id}{suffix}":
                    return tile_picture(tile, rules, Vocabulary.for_pictures(locale))
        raise ValueError(f"the pack '{pack.id}' has no '{target}'")

    def legend_titles(self, locale: str) -> Sequence[str]:
        return legend_titles(Vocabulary.for_pictures(locale))

    def legend(self, locale: str, page: int = 0) -> Image:
        return legend(Vocabulary.for_pictures(locale), page)

    def proof_sheet(self, pack: contract.Pack, locale: str) -> Image:
        return proof_sheet(own_pack(pack), Vocabulary.for_pictures(locale))
