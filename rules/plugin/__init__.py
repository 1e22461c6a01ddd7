"""A game from an installed package: what it declares, and the defaults that make a whole `Game` of that.

Only the names listed here are offered to plug-ins. docs/adding-a-game.md says how to use them.
"""

from rules.chance import Chance
from rules.plugin.declaration import Rules, Setup
from rules.steps import Event, IllegalStep, Step

__all__ = ["Chance", "Event", "IllegalStep", "Rules", "Setup", "Step"]
