"""The figures of the evaluation, tuned by self-play (docs/measured/wendake-computer.md)."""

from typing import NamedTuple


class Weights(NamedTuple):
    # The chance that a tile is used in the rest of this year.
    fresh_year: float = 0.33
    open_cell: float = 0.4
    last_cell: float = 0.9
    off_line: float = 0.05
    # Uses a year of an action that is on one tile.
    war_uses: float = 0.5
    mask_uses: float = 0.5
    trade_uses: float = 0.45
    harvest_uses: float = 0.3
    hunt_uses: float = 0.25
    tan_uses: float = 0.25
    fish_uses: float = 0.3
    canoe_uses: float = 0.3
    move_uses: float = 0.3
    more_tiles: float = 0.7  # the power of the number of tiles, for the uses of an action on several
    tiles_to_come: float = 0.1
    turned_tile: float = 0.6  # how much of a year's use a tile loses by showing its back
    ritual_uses: float = 0.45
    ritual_backs: float = 0.15
    # VP for each use to come.
    fire_now: float = 1.2
    fire_later: float = 0.3
    move_step: float = 0.3
    minor_ability: float = 0.15
    swap_kept: float = 0.5
    smallpox: float = 0.15
    # Points for each use of a scoring action.
    spare_guard: float = 0.3
    war_rate: float = 0.9
    ritual_later: float = 0.5
    ritual_spare: float = 0.15
    mask_rate: float = 0.85
    mask_growth: float = 0.7
    mask_card: float = 0.15
    bonus_rate: float = 0.7
    # Resources that a Trade can use, and the points that each gives.
    vegetable_room: float = 1.8
    fish_room: float = 2.3
    leather_room: float = 2.8
    barter_room: float = 0.5
    economy_rate: float = 0.7
    side_rate: float = 0.06
    tan_doubt: float = 0.5
    # Turtles.
    turtle_track: float = 0.45
    war_doubt: float = 0.25
    turtle_near: float = 0.6
    # How far apart a pair's tracks may drift, for each marker left, and still be evened out.
    slack: float = 0.2
    least_slack: float = 0.7


WEIGHTS = Weights()
