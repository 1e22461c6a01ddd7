"""The computer players, which see only their seat's view."""

from rules.glenmore.computer.search import plan

__all__ = ["plan"]
