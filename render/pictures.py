"""Pictures as bytes, for any game."""

import io
from collections.abc import Sequence

from PIL.Image import Image

from render.kit.palette import indexed
from render.presentation import BOARD, Scene
from render.registry import painter
from render.text import locale_of
from rules.game import View
from rules.steps import Event

# Higher levels take twice as long to save a tenth of the bytes, which only a heavy picture is worth.
COMPRESSION, BEST_COMPRESSION = 3, 9
LIGHT_BYTES = 250_000


def encode(image: Image) -> bytes:
    """Return a PNG in the kit's fixed palette."""
    in_palette = indexed(image)
    png = _png(in_palette, COMPRESSION)
    return png if len(png) <= LIGHT_BYTES else _png(in_palette, BEST_COMPRESSION)


def _png(image: Image, level: int) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=level)
    return data.getvalue()


def scene_png(scene: Scene, part: str = BOARD) -> bytes:
    return encode(painter(scene.view.game).paint(scene, part))


def board_png(
    view: View, locale: str = "en", *, names: Sequence[str] = (), events: Sequence[Event] = ()
) -> bytes:
    """Draw the board that a channel sees, with the players' `names` and the last `events` marked."""
    seen = tuple(event.seen_by(view.seat) for event in events)
    return scene_png(Scene(view, locale_of(locale), tuple((name,) for name in names), seen))
