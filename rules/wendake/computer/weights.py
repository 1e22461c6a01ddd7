"""The figures of the evaluation, tuned by self-play (docs/measured/wendake-computer.md)."""

from typing import NamedTuple


class Weights(NamedTuple):
    # The chance that a tile is used in the rest of this year.
    fresh_year: float = 0.42
    open_cell: float = 0.24
    last_cell: float = 0.67
    off_line: float = 0.046
    # Uses a year of an action that is on one tile.
    war_uses: float = 0.61
    mask_uses: float = 0.38
    trade_uses: float = 0.59
    harvest_uses: float = 0.27
    hunt_uses: float = 0.17
    tan_uses: float = 0.18
    fish_uses: float = 0.78
    canoe_uses: float = 0.27
    move_uses: float = 0.4
    more_tiles: float = 0.73  # the power of the number of tiles, for the uses of an action on several
    tiles_to_come: float = 0.065
    turned_tile: float = 0.65  # how much of a year's use a tile loses by showing its back
    ritual_uses: float = 0.34
    ritual_backs: float = 0.12
    # VP for each use to come.
    fire_now: float = 2.3
    fire_later: float = 0.28
    move_step: float = 0.32
    minor_ability: float = 0.12
    swap_kept: float = 2.2
    smallpox: float = 0.091
    # Points for each use of a scoring action.
    spare_guard: float = 0.26
    war_rate: float = 0.84
    ritual_later: float = 0.52
    ritual_spare: float = 0.15
    mask_rate: float = 0.57
    mask_growth: float = 0.82
    mask_card: float = 0.2
    bonus_rate: float = 0.48
    # Resources that a Trade can use, and the points that each gives.
    vegetable_room: float = 1.5
    fish_room: float = 5.5
    leather_room: float = 2.4
    barter_room: float = 0.77
    economy_rate: float = 0.6
    side_rate: float = 0.098
    tan_doubt: float = 0.53
    # Turtles.
    turtle_track: float = 0.39
    war_doubt: float = 0.27
    turtle_near: float = 0.7
    # How far apart a pair's tracks may drift, for each marker left, and still be evened out.
    slack: float = 0.32
    least_slack: float = 1.0


WEIGHTS = Weights()
# A deep search seeks out whatever is overrated, so `hard` uses figures fitted to final scores.
FITTED = Weights(
    off_line=0.052,
    war_uses=0.69,
    mask_uses=0.49,
    trade_uses=0.65,
    harvest_uses=0.23,
    hunt_uses=0.14,
    tan_uses=0.11,
    canoe_uses=0.42,
    move_uses=0.38,
    more_tiles=0.43,
    turned_tile=0.83,
    ritual_uses=0.43,
    ritual_backs=0.067,
    fire_now=2.1,
    fire_later=0.34,
    move_step=0.28,
    minor_ability=0.19,
    spare_guard=0.2,
    ritual_later=0.45,
    ritual_spare=0.14,
    mask_rate=0.7,
    mask_card=0.35,
    bonus_rate=0.7,
    vegetable_room=2.3,
    side_rate=0.077,
    tan_doubt=0.88,
    war_doubt=0.22,
    turtle_near=0.9,
    slack=0.81,
    least_slack=2.2,
)
