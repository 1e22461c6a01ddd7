"""How often a player can expect to perform each action in the rest of the game."""

from typing import NamedTuple

from rules.wendake.actions import grid
from rules.wendake.computer.weights import Weights
from rules.wendake.pack.components import ACTIONS, GOODS, SCORING_ACTIONS
from rules.wendake.position import Player, Position
from rules.wendake.years import cells_to_turn


class Forecast(NamedTuple):
    uses: dict[str, float]  # by action; for `move`, its steps
    goods: dict[str, float]  # from abilities
    bonuses: dict[str, float]  # by track
    cards: float  # mask cards from abilities
    markers: int  # grid markers left in the game
    convenience: float  # VP for Sacred Fire and for abilities that only ease play


def forecast(position: Position, player: Player, weights: Weights) -> Forecast:
    pack = position.pack
    years = pack.figures.years - position.year
    uses, fire = _tile_uses(position, player, weights, years)
    for action in position.pending if player.seat == position.to_move else ():
        uses[action.name] += action.steps or 1
    goods = dict.fromkeys(GOODS, 0.0)
    bonuses = dict.fromkeys(SCORING_ACTIONS.values(), 0.0)
    cards, convenience = 0.0, fire
    for owner in player.abilities:
        ability, times = pack.abilities[owner], years + (owner not in player.used)
        if ability.action:
            uses[ability.action.name] += times * (ability.action.steps or 1)
        elif ability.effect == "gain":
            for good, amount in ability.goods.items():
                goods[good] += times * amount
        elif ability.effect == "bonus":
            fired = min(times, uses[ability.on] * weights.bonus_rate)
            bonuses[SCORING_ACTIONS[ability.on]] += fired * ability.points
        elif ability.effect == "draw_mask":
            cards += times * ability.count
        else:
            convenience += weights.minor_ability * years * (ability.count or 0.5) ** 0.5
    markers_left = 3 * (years + 1) - len(player.markers)
    return Forecast(uses, goods, bonuses, cards, markers_left, convenience)


def _tile_uses(
    position: Position, player: Player, weights: Weights, years: int
) -> tuple[dict[str, float], float]:
    """The uses of each action by tiles, and the VP that Sacred Fire's choice is worth."""
    markers = player.markers
    open_cells = grid.open_cells(markers, player.fire)
    in_line = (weights.fresh_year, weights.open_cell, weights.last_cell, 0.0)[len(markers)]
    off_line = weights.off_line if open_cells else 0.0
    uses = dict.fromkeys((*ACTIONS, "ritual"), 0.0)
    front_years = dict.fromkeys(ACTIONS, 0.0)
    back_years = 0
    turning = cells_to_turn(position, player)
    for cell, tile in enumerate(player.grid, 1):
        marked, back = cell in markers, tile in player.flipped
        if cell in open_cells:
            now = in_line
        elif marked or cell == player.fire:
            now = 0.0
        else:
            now = off_line
        # A tile that ends this year on its back stays so until it leaves the bottom row.
        rows_below = (9 - cell) // 3
        turned = min(years, rows_below) if back != (cell in turning) else 0
        back_years += turned
        if back:
            uses["ritual"] += now
        for name, steps in position.pack.tiles[tile].actions:
            uses[name] += 0.0 if back else now * (steps or 1)
            front_years[name] += (years - turned * weights.turned_tile) * (steps / 3 or 1)
    fire = uses["fire"] * weights.fire_now + front_years.pop("fire") * weights.fire_later
    if years:
        uses["ritual"] += years * weights.ritual_uses + back_years * weights.ritual_backs
        for name, count in front_years.items():
            tiles = max(0.0, count / years) + weights.tiles_to_come * years
            yearly = getattr(weights, f"{name}_uses") * tiles**weights.more_tiles
            uses[name] += years * yearly * (3 if name == "move" else 1)
    return uses, fire
