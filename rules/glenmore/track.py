"""Setup, the refill and the die (GM-3, GM-4.5, GM-5). All of the game's chance is here."""

from rules.glenmore.cells import HOME
from rules.glenmore.pack.components import RESOURCES, STACKS, Tile
from rules.glenmore.position import DIE, VACATED, Player, Position, Turn
from rules.glenmore.scoring import finish_game, hold_scoring
from rules.steps import Event

TRACK_LENGTH = 13  # GM-4.1
STARTING_COINS = 6  # GM-3.2
DIE_FACES = ("1", "1", "1", "2", "2", "3")  # GM-5.1
MOST_PLAYERS_WITH_DIE = 3


def pieces(players: int) -> list[int]:
    """GM-3.3."""
    return [*range(players), DIE] if players <= MOST_PLAYERS_WITH_DIE else list(range(players))


def set_up(position: Position, players: int) -> None:
    """Fill an empty position (GM-3)."""
    pack = position.pack
    for village in pack.stack("start")[:players]:
        player = Player.empty()
        player.lay(HOME, pack.tiles_under(position.rules)[village])
        player.members[HOME], player.coins = 1, STARTING_COINS
        position.seats.append(player)
    position.levels = dict.fromkeys(RESOURCES, 1 if players <= MOST_PLAYERS_WITH_DIE else 0)
    position.stacks = [pack.stack(name) for name in STACKS]
    position.track = [*pieces(players)]
    while len(position.track) < TRACK_LENGTH:
        _draw(position, [])


def advance(position: Position, index: int) -> Tile:
    """Move the rearmost piece onto the tile at `index`, and return that tile."""
    track = position.track
    tile = track[index]
    assert isinstance(tile, Tile)
    track[0], track[index] = VACATED, track[0]
    return tile


def pass_turn(position: Position, events: list[Event]) -> None:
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


def _refill(position: Position, events: list[Event]) -> None:
    """GM-4.5."""
    track = position.track
    del track[0]
    while isinstance(behind := track[0], Tile):
        del track[0]
        position.discarded += (behind.id,)
        events.append(Event("dropped", None, {"tile": behind.id}))
    while len(track) < TRACK_LENGTH:
        stack = _draw(position, events)
        if stack > 0 and not position.stacks[stack]:  # GM-11.1
            hold_scoring(position, events)
            if not position.undrawn:  # GM-12.1
                finish_game(position, events)
                return


def _draw(position: Position, events: list[Event]) -> int:
    """Draw from the lowest stack that is not empty (GM-3.1), and return its number."""
    number = 0
    while not position.stacks[number]:
        number += 1
    stack = position.stacks[number]
    index = position.chance.pick(f"stack{number}", stack)
    position.stacks[number] = stack[:index] + stack[index + 1 :]
    position.track.append(position.pack.tiles_under(position.rules)[stack[index]])
    events.append(Event("drawn", None, {"tile": stack[index], "stack": number}))
    return number


def _roll(position: Position, events: list[Event]) -> None:
    """GM-5.2."""
    roll = int(DIE_FACES[position.chance.pick("die", DIE_FACES)])
    index = [index for index, entry in enumerate(position.track) if isinstance(entry, Tile)][roll - 1]
    tile = advance(position, index)
    position.discarded += (tile.id,)
    events.append(Event("rolled", None, {"roll": roll, "tile": tile.id, "index": index}))
