"""Wendake, by Danilo Sabia. Comments cite the rules as WK-n.

To show the game, read `notation` (steps), `events`, `view`, `refusals` and `pack.components`.
"""

from rules.kit.fields import Name
from rules.kit.steps import step
from rules.wendake.actions import TURN_ENDERS, perform, reveals
from rules.wendake.actions.abilities import INSTANT, use_steps
from rules.wendake.actions.grid import CELLS, visible_actions
from rules.wendake.actions.masks import available, kinds_held, show_steps, ways_to_show
from rules.wendake.actions.movement import area_at, deeds, guard_posts, protected, replace_steps
from rules.wendake.actions.trade import price, ready_ward, resources_held, ways_to_pay
from rules.wendake.game import GAME
from rules.wendake.legal import legal_steps
from rules.wendake.notation import DONE, END, MAX_TEXT, SKIP, parse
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
    Card,
    Combination,
    Lake,
    Level,
    Map,
    Progress,
    Stack,
    Territory,
    Tile,
    Tribe,
    Turtle,
    WendakePack,
)
from rules.wendake.pack.maps import MAX_AREAS
from rules.wendake.position import Piece, Player, Position
from rules.wendake.refusals import REASONS, refuse
from rules.wendake.view import Cell, CeremonyRow, Ground, PlayerView, WendakeView
from rules.wendake.years import TURNS_A_YEAR, is_last_turn

__all__ = [
    "ACTIONS",
    "CELLS",
    "DONE",
    "END",
    "GAME",
    "GOODS",
    "INSTANT",
    "MAX_AREAS",
    "MAX_TEXT",
    "NATIVES",
    "REASONS",
    "RESOURCES",
    "RITUAL",
    "SCORING_ACTIONS",
    "SKIP",
    "TRACKS",
    "TURNS_A_YEAR",
    "TURN_ENDERS",
    "VEGETABLES",
    "Ability",
    "Action",
    "Card",
    "Cell",
    "CeremonyRow",
    "Combination",
    "Ground",
    "Lake",
    "Level",
    "Map",
    "Name",
    "Piece",
    "Player",
    "PlayerView",
    "Position",
    "Progress",
    "Stack",
    "Territory",
    "Tile",
    "Tribe",
    "Turtle",
    "WendakePack",
    "WendakeView",
    "area_at",
    "available",
    "deeds",
    "guard_posts",
    "is_last_turn",
    "kinds_held",
    "legal_steps",
    "parse",
    "perform",
    "price",
    "protected",
    "ready_ward",
    "refuse",
    "replace_steps",
    "resources_held",
    "reveals",
    "show_steps",
    "step",
    "use_steps",
    "visible_actions",
    "ways_to_pay",
    "ways_to_show",
]
