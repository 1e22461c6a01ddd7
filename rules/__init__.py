"""The games: components, legal steps, scoring, records and computer players.

Only the names listed here are offered; everything else in the package is internal.
"""

from rules.chances import win_chances
from rules.game import Game, State, View
from rules.registry import GAMES
from rules.steps import Event, IllegalStep, Step

__all__ = ["GAMES", "Event", "Game", "IllegalStep", "State", "Step", "View", "win_chances"]
