"""Moving and promoting clan members (GM-9)."""

from rules.glenmore.position import Player, Position
from rules.kit.steps import Events, event
from rules.kit.tuples import Words


def move(position: Position, player: Player, words: Words) -> Events:
    origin, target = words
    _lift_member(position, player, origin)
    player.members[target] += 1
    return [event("moved", position.to_move, origin=origin, target=target)]


def promote(position: Position, player: Player, words: Words) -> Events:
    _lift_member(position, player, words[0])
    player.chieftains += 1
    return [event("promoted", position.to_move, cell=words[0])]


def _lift_member(position: Position, player: Player, cell: str) -> None:
    player.members[cell] -= 1
    position.current.points -= 1
    position.current.phase = "move"  # GM-9.1
