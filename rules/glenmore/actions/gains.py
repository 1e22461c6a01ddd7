"""What the tile at a cell gives the mover, as a reward, by its card or by an activation."""

from rules.glenmore.pack.components import TILE_CAPACITY
from rules.glenmore.position import Player, Position
from rules.kit.steps import event
from rules.steps import Event


def gain(position: Position, player: Player, item: str, amount: int, cell: str, cause: str) -> Event:
    """`item` is "movement", "clan", "whisky", "coins" or "vp"."""
    if item == "movement":
        position.current.points += amount
    elif item == "clan":
        item = "member"
        player.members[cell] += amount
    elif item == "whisky":
        player.whisky += amount
    elif item == "coins":
        player.coins += amount
    else:
        player.vp["taverns"] += amount
    tile = player.display.tiles[cell]
    return event("gained", position.to_move, item=item, amount=amount, tile=tile.id, cell=cell, cause=cause)


def produce(position: Position, player: Player, resource: str, cell: str, cause: str) -> Event:
    tile = player.display.tiles[cell]
    if len(player.cubes[cell]) >= TILE_CAPACITY:  # GM-8.15
        return event("full", position.to_move, tile=tile.id, cell=cell)
    player.add_cube(resource, cell)
    return event("produced", position.to_move, resource=resource, tile=tile.id, cell=cell, cause=cause)
