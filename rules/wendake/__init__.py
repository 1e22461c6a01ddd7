"""Wendake, by Danilo Sabia. Internal to Longtable: programs reach it through `rules.GAMES`.

These names are all that `render.wendake` may import: the components, the view, the steps (see `notation`),
the events and the reasons for a refusal. Comments cite the rules as WK-n.
"""

from rules.kit.fields import Name
from rules.wendake.actions.abilities import INSTANT_ACTIONS
from rules.wendake.actions.trade import price
from rules.wendake.events import net_gains
from rules.wendake.game import GAME, own_pack, own_view
from rules.wendake.notation import DONE, END, MAX_TEXT, SKIP
from rules.wendake.pack.components import (
    ACTIONS,
    GOODS,
    NATIVES,
    RESOURCES,
    RITUAL,
    SCORING_ACTIONS,
    TRACKS,
    VEGETABLES,
    Ability,
    Action,
    Area,
    Card,
    Combination,
    Lake,
    Level,
    Map,
    Pack,
    Progress,
    Stack,
    Territory,
    Tile,
    Tribe,
    Turtle,
)
from rules.wendake.pack.maps import MAX_AREAS
from rules.wendake.position import Piece
from rules.wendake.refusals import REASONS
from rules.wendake.view import Cell, CeremonyRow, Ground, PlayerView, View

__all__ = [
    "ACTIONS",
    "DONE",
    "END",
    "GAME",
    "GOODS",
    "INSTANT_ACTIONS",
    "MAX_AREAS",
    "MAX_TEXT",
    "NATIVES",
    "REASONS",
    "RESOURCES",
    "RITUAL",
    "SCORING_ACTIONS",
    "SKIP",
    "TRACKS",
    "VEGETABLES",
    "Ability",
    "Action",
    "Area",
    "Card",
    "Cell",
    "CeremonyRow",
    "Combination",
    "Ground",
    "Lake",
    "Level",
    "Map",
    "Name",
    "Pack",
    "Piece",
    "PlayerView",
    "Progress",
    "Stack",
    "Territory",
    "Tile",
    "Tribe",
    "Turtle",
    "View",
    "net_gains",
    "own_pack",
    "own_view",
    "price",
]
