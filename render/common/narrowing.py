"""From the game-blind view or pack that the host passes, to the game's own."""

from typing import TypeVar

Own = TypeVar("Own")


def narrow(value: object, kind: type[Own]) -> Own:
    """Return the value as a `kind`, or raise ValueError if it belongs to another game."""
    if not isinstance(value, kind):
        raise ValueError(f"this comes from {type(value).__module__}, not from {kind.__module__}")
    return value
