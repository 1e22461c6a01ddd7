"""A plug-in's presentation: its messages and its `presentation` module, with defaults for the rest.

Only the names listed here are offered to plug-ins. docs/adding-a-game.md says how to use them.
"""

from render.kit.theme import SEATS
from render.voice import Voice

__all__ = ["SEAT_COLOURS", "Voice"]

SEAT_COLOURS = tuple(seat.colour for seat in SEATS)
