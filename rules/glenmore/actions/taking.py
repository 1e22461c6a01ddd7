"""Choosing a tile from the track (GM-4)."""

from rules.glenmore.pack.components import Tile
from rules.glenmore.position import Player, Position
from rules.glenmore.track import advance
from rules.kit.steps import Events, event
from rules.kit.tuples import Words
from rules.steps import Event


def take(position: Position, player: Player, words: Words) -> Events:
    events = [_move_figure("took", position, words[0])]
    turn = position.current
    tile = turn.taken
    for _ in range(tile.cost.count("whisky")):
        player.whisky -= 1
        events.append(event("paid", position.to_move, item="whisky", cell=None, tile=tile.id))
    if "two_different" in tile.cost:
        turn.phase = "kinds"
    else:
        turn.owed = tile.payments[0] + (("person",) if "person" in tile.cost else ())
        turn.phase = "pay" if turn.owed else "place"
    return events


def discard(position: Position, player: Player, words: Words) -> Events:
    """GM-4.6."""
    moved = _move_figure("discarded", position, words[0])
    position.discarded += (words[0],)
    position.current.phase = "discarded"
    return [moved]


def _move_figure(kind: str, position: Position, tile_id: str) -> Event:
    track, turn = position.track, position.current
    index = next(i for i, entry in enumerate(track) if isinstance(entry, Tile) and entry.id == tile_id)
    turn.tile = advance(position, position.to_move, index)
    turn.final = index >= position.undrawn  # GM-4.7
    return event(kind, position.to_move, tile=tile_id, index=index, final=turn.final)
