"""The track: its refill, the die, and who plays next (GM-4.5, GM-5). All of the game's chance is here."""

from rules.glenmore.pack.components import Tile
from rules.glenmore.position import DIE, VACATED, Position, Turn
from rules.glenmore.scoring import finish_game, hold_scoring
from rules.kit.steps import Events, event

TRACK_LENGTH = 13  # GM-4.1
DIE_FACES = ("1", "1", "1", "2", "2", "3")  # GM-5.1
MOST_PLAYERS_WITH_DIE = 3


def pieces(players: int) -> list[int]:
    """GM-3.3."""
    return [*range(players), DIE] if players <= MOST_PLAYERS_WITH_DIE else list(range(players))


def advance(position: Position, piece: int, index: int) -> Tile:
    """Move a piece onto the tile at `index`, and return that tile. Only in a plan is it not the rearmost."""
    track = position.track
    tile = track[index]
    assert isinstance(tile, Tile)
    track[track.index(piece)], track[index] = VACATED, piece
    return tile


def pass_turn(position: Position, events: Events) -> None:
    """Refill, and play the die until a figure is at the rear (GM-4.2, GM-5.3) or the game ends."""
    position.turn += 1
    position.current = Turn()
    _refill(position, events)
    while not position.over and position.track[0] == DIE:
        _roll(position, events)
        _refill(position, events)
    if not position.over:
        assert isinstance(position.track[0], int)
        position.to_move = position.track[0]


def _refill(position: Position, events: Events) -> None:
    """GM-4.5."""
    track = position.track
    del track[0]
    while isinstance(behind := track[0], Tile):
        del track[0]
        position.discarded += (behind.id,)
        events.append(event("dropped", None, tile=behind.id))
    while len(track) < TRACK_LENGTH:
        stack = draw_tile(position, events)
        if stack > 0 and not position.stacks[stack]:  # GM-11.1
            hold_scoring(position, events)
            if not position.undrawn:  # GM-12.1
                finish_game(position, events)
                return


def draw_tile(position: Position, events: Events) -> int:
    """Draw from the lowest stack that is not empty (GM-3.1), and return its number."""
    number = 0
    while not position.stacks[number]:
        number += 1
    stack = position.stacks[number]
    index = position.chance.pick(f"stack{number}", stack)
    position.stacks[number] = stack[:index] + stack[index + 1 :]
    position.track.append(position.pack.tiles_under(position.rules)[stack[index]])
    events.append(event("drawn", None, tile=stack[index], stack=number))
    return number


def _roll(position: Position, events: Events) -> None:
    """GM-5.2."""
    roll = int(DIE_FACES[position.chance.pick("die", DIE_FACES)])
    tile_indexes = [index for index, entry in enumerate(position.track) if isinstance(entry, Tile)]
    index = tile_indexes[roll - 1]
    tile = advance(position, DIE, index)
    position.discarded += (tile.id,)
    events.append(event("rolled", None, roll=roll, tile=tile.id, index=index))
