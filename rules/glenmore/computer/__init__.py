"""The computer players: `plan` chooses the rest of a turn from a view."""

from rules.glenmore.computer.levels import plan

__all__ = ["plan"]
