"""What a turn leaves its player with, to tell two turns apart in words."""

from collections.abc import Sequence

from rules.glenmore import scoring
from rules.glenmore.actions import ends_turn, perform
from rules.glenmore.cells import neighbours
from rules.glenmore.pack.components import Tile
from rules.glenmore.sampling import sample
from rules.glenmore.view import View
from rules.steps import Step


def assets(view: View, steps: Sequence[Step]) -> dict[str, int]:
    """The weightiest first. More is always better.

    vp, bonuses  VP earned, and those that cards will give at the end
    lead:<kind>  the VP that a scoring would give now, for whisky, chieftains or cards
    rivals       less the VP that it would give the rivals
    tempo        less the tiles that the figure has skipped
    producer     tiles that produce; and `outlet`, those that trade or distil
    site         the most tiles that the next one placed could activate
    the rest     goods, by their names
    """
    position = sample(view, None)
    seat, player = position.to_move, position.mover
    for step in steps:
        if not ends_turn(step):
            perform(position, step)
    lines = scoring.scoring_lines([scoring.counts(each) for each in position.seats])
    activations = {cell: tile.activation for cell, tile in player.display.tiles.items() if tile.activation}
    sites = [cell for cells in player.sites().values() for cell in cells]
    return {
        "vp": sum(player.vp.values()),
        **{f"lead:{source}": standing.vp for source, standing in lines[seat]._asdict().items()},
        "bonuses": sum(bonus.vp for bonus in scoring.bonuses(player)),
        "rivals": lines[seat].total - sum(line.total for line in lines),
        "tempo": -sum(isinstance(entry, Tile) for entry in position.track[: position.track.index(seat)]),
        "coins": player.coins,
        "card": len(player.cards),
        "whisky": player.whisky,
        "chieftain": player.chieftains,
        "member": sum(player.members.values()),
        "producer": sum(bool(each.resource) for each in activations.values()),
        "outlet": sum(bool(each.offers) for each in activations.values()),
        **player.stock,
        "site": max((len(activations.keys() & neighbours(cell)) for cell in sites), default=0),
    }
