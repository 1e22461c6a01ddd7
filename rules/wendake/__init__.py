"""Wendake, by Danilo Sabia. Comments cite the rules as WK-n.

To show the game, read `notation` (steps), `events`, `view`, `refusals` and `pack.components`.
"""

from rules.wendake.game import Wendake
from rules.wendake.pack.components import WendakePack
from rules.wendake.refusals import REASONS
from rules.wendake.view import PlayerView, WendakeView

GAME = Wendake()

__all__ = ["GAME", "REASONS", "PlayerView", "WendakePack", "WendakeView"]
