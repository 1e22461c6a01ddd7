"""Glen More, by Matthias Cramer. Internal to Longtable: programs reach it through `rules.GAMES`.

Steps are described in `notation`, events in `events`, refusals in `refusals`, the view in `view`,
the turn in progress in `position.Turn`, and tiles in `tiles`. Comments cite the rules by number:
GM-n for a rule, U-n for a ruling, S-n for a change under the `sheet` rule set.
"""

from rules.glenmore.cells import HOME, cell_at, coordinates, is_cell, neighbours, touching
from rules.glenmore.events import EVENTS, net_gains
from rules.glenmore.game import GAME
from rules.glenmore.notation import END
from rules.glenmore.pack.components import RESOURCES, TILE_CAPACITY, Activation, Card, Pack, Term, Tile
from rules.glenmore.position import Turn
from rules.glenmore.refusals import REASONS
from rules.glenmore.scoring import VP_BY_LEAD, FinalLine, ScoringLine
from rules.glenmore.state import State
from rules.glenmore.view import Clan, Plot, Space, View
from rules.glenmore.warehouse import FULL

__all__ = [
    "END",
    "EVENTS",
    "FULL",
    "GAME",
    "HOME",
    "REASONS",
    "RESOURCES",
    "TILE_CAPACITY",
    "VP_BY_LEAD",
    "Activation",
    "Card",
    "Clan",
    "FinalLine",
    "Pack",
    "Plot",
    "ScoringLine",
    "Space",
    "State",
    "Term",
    "Tile",
    "Turn",
    "View",
    "cell_at",
    "coordinates",
    "is_cell",
    "neighbours",
    "net_gains",
    "touching",
]
