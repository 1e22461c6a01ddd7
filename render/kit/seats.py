"""How a seat is shown: always its shape with its colour, and a name that can be drawn."""

from collections.abc import Sequence

from PIL.Image import Image

from render.kit.art import SHAPES
from render.kit.fonts import legible
from render.kit.theme import INK, SEATS, Colour
from render.text import fold
from render.voice import Voice


def seat_symbol(seat: int, size: int, outline: Colour = INK) -> Image:
    """Outline it in WHITE on the table."""
    return SHAPES(SEATS[seat].shape, size, SEATS[seat].colour, outline)


def seat_names(names: Sequence[Sequence[str]], players: int, locale: str) -> tuple[str, ...]:
    """For each seat, the first of its `Scene.names` that can be drawn, or else the seat's label.

    Namesakes get their seat's label as well.
    """
    label = Voice(locale).colour
    chosen = [
        next(filter(None, map(legible, names[seat] if seat < len(names) else ())), label(seat))
        for seat in range(players)
    ]
    folded = [fold(name) for name in chosen]
    return tuple(
        f"{name} ({label(seat)})" if folded.count(folded[seat]) > 1 and name != label(seat) else name
        for seat, name in enumerate(chosen)
    )
