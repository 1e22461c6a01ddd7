"""Glen More, by Matthias Cramer. Internal to Longtable: programs reach it through `rules.GAMES`.

These names are all that `render.glenmore` may import: the components, the view, the steps (see `notation`),
the events and the reasons for a refusal. Comments cite the rules by number: GM-n for a rule, U-n for a
ruling, S-n for a change under the `sheet` rule set.
"""

from rules.glenmore.cells import HOME, cell_at, coordinates, is_cell, neighbours, touching
from rules.glenmore.events import EVENTS, net_gains
from rules.glenmore.game import GAME, own_pack, own_view
from rules.glenmore.notation import END
from rules.glenmore.pack.components import RESOURCES, TILE_CAPACITY, Activation, Card, Pack, Term, Tile
from rules.glenmore.refusals import REASONS
from rules.glenmore.scoring import VP_BY_LEAD, VP_PER_EXTRA_TILE, ScoringLine, Standing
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
    "VP_PER_EXTRA_TILE",
    "Activation",
    "Card",
    "Clan",
    "Pack",
    "Plot",
    "ScoringLine",
    "Space",
    "Standing",
    "Term",
    "Tile",
    "View",
    "cell_at",
    "coordinates",
    "is_cell",
    "neighbours",
    "net_gains",
    "own_pack",
    "own_view",
    "touching",
]
