"""Activating a tile (GM-8). A trade is opened here, and closed by its `payment`."""

from rules.glenmore.actions.gains import gain, produce
from rules.glenmore.position import Player, Position
from rules.kit.steps import Events, event
from rules.kit.tuples import Words


def activate(position: Position, player: Player, words: Words) -> Events:
    cell, resources = words[0], words[1:]
    turn, tile = position.current, player.display.tiles[cell]
    activation = tile.activation
    assert activation is not None
    extra = cell not in turn.eligible
    if extra:
        turn.extra -= 1
    turn.activated += (cell,)
    events = [event("activated", position.to_move, tile=tile.id, cell=cell, extra=extra)]
    if activation.kind == "produce":
        resource = resources[0] if resources else activation.resource
        events.append(produce(position, player, resource, cell, "activation"))
    elif activation.kind == "move":
        if points := _movement_points(position, player):
            events.append(gain(position, player, "movement", points, cell, "activation"))
    elif activation.kind == "vp":
        events.append(gain(position, player, "vp", activation.vp, cell, "activation"))
    else:
        turn.trading, turn.phase = cell, "pay"
        turn.offer = turn.owed = resources
    return events


def _movement_points(position: Position, player: Player) -> int:
    """GM-8.13, or S-1: the first grey tile fills the pool."""
    if not position.sheet:
        return 1
    pool = sum(tile.colour == "grey" for tile in player.display.tiles.values())
    return pool - position.current.points
