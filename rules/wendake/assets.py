"""What a turn leaves its player with, to tell two turns apart in words."""

from collections import Counter
from collections.abc import Sequence

from rules.steps import Step
from rules.wendake import actions
from rules.wendake.actions import grid, production, trade, war
from rules.wendake.notation import END
from rules.wendake.pack.components import ACTIONS, SCORING_ACTIONS
from rules.wendake.position import Player, Position
from rules.wendake.sampling import sample
from rules.wendake.view import View


def assets(view: View, steps: Sequence[Step]) -> dict[str, int]:
    """The weightiest first. More is always better, and nothing here depends on what a last step draws.

    low:<track>, high:<track>  points, by whether the track was the lower of its pair before the steps
    afford:<level>             1 if a Trade under way can buy a progress tile of that level, and of no higher
    ceremony                   1 if a Mask Ceremony is under way
    rivals                     less the rivals' pieces in the wild; and `rival-majority`, their majorities
    harvest, hunt, set         what those actions, and a Ritual, would give
    tile:<action>              the tiles that have it
    line:<action>              1 if a marker can still reach it this year
    the rest                   things held, by their names
    """
    position = sample(view, 0)
    player, is_low = position.mover, {}
    for one, other in (*position.pairs, *(pair[::-1] for pair in position.pairs)):
        is_low[one] = player.tracks[one] <= player.tracks[other]
    for step in steps:
        if step.verb == "smallpox":
            position.go_on("buy")
        elif step != END:
            actions.perform(position, step)
    rivals = [other for other in position.seats if other is not player]
    wild = sum(piece is not None and piece.seat != player.seat for piece in position.pieces)
    tiles = Counter(
        action.name
        for tile in (*player.grid, *player.departed)
        if tile
        for action in view.pack.tiles[tile].actions
    )
    return {
        **{f"low:{track}": points for track, points in player.tracks.items() if is_low[track]},
        "turtle": len(player.turtles),
        "progress": sum(owner in view.pack.progress for owner in player.abilities),
        **_affordable(position, player),
        "ceremony": bool(position.task and position.task.stage == "show"),
        "swap": player.swap_token,
        "order": player.seat in position.next_order,
        **{f"high:{track}": points for track, points in player.tracks.items() if not is_low[track]},
        "majority": len(war.majorities(position, player)),
        "rival-majority": -sum(len(war.majorities(position, rival)) for rival in rivals),
        "rivals": -wild - sum(sum(rival.guards.values()) for rival in rivals),
        **{f"tile:{action}": tiles[action] for action in ACTIONS},
        "harvest": len(production.workplaces(position, player, "woman")),
        "hunt": len(production.workplaces(position, player, "hunter")),
        "canoe": player.canoes,
        "native": -sum(player.longhouse.values()),
        "set": min(player.village.values()),
        "card": len(player.cards),
        **player.goods,
        **_in_line(position, player),
    }


def _affordable(position: Position, player: Player) -> dict[str, int]:
    pack, is_trading = position.pack, position.task and position.task.stage == "buy"
    for_sale = {pack.progress[tile].level for tile in position.progress if is_trading}
    best = max(
        (level for level in for_sale if trade.ways_to_pay(pack.levels[level], player.goods)), default=0
    )
    return {f"afford:{level}": level == best for level in pack.levels}


def _in_line(position: Position, player: Player) -> dict[str, int]:
    """Nothing is counted until a first marker has narrowed the choice."""
    cells = grid.open_cells(player.markers, player.fire) if player.markers else ()
    names = {action.name for cell in cells for action in grid.visible_actions(position, player, cell)}
    return {f"line:{action}": action in names for action in SCORING_ACTIONS}
