"""Who reads a sentence: their language, and what they call the seats."""

from dataclasses import dataclass
from typing import Any

from render.text import say

# Each seat has a shape as well as a colour, the same in text and in pictures.
SEAT_EMOJI = ("🔴", "🟦", "⭐", "💜", "🔶")


@dataclass(frozen=True)
class Voice:
    """`names` are ready to print: the host has made them safe for where the text goes."""

    locale: str
    names: tuple[str, ...] = ()

    def __call__(self, key: str, /, **args: Any) -> str:
        return say(self.locale, key, **args)

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else self.colour(seat)

    def colour(self, seat: int) -> str:
        """The seat's label. Controls use it, since they show no markdown and have little room."""
        return self(f"seat-{seat}")
