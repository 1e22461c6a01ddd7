"""A whole position made from a view. Only the draws and rolls to come are hidden (GM-1.8)."""

from rules.chance import Chance
from rules.glenmore.position import Position
from rules.glenmore.view import View


def sample(view: View, seed: int | None) -> Position:
    """With no seed, the position can be played as far as the end of the turn."""
    return view.position_with(Chance(seed))
