"""The computer players, which see only their seat's view."""

from rules.wendake.computer.search import plan

__all__ = ["plan"]
