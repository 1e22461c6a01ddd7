"""Setup (GM-3). Seat n has starting village n + 1, and the figures stand in the order of the seats."""

from rules.chance import Chance
from rules.glenmore.cells import HOME
from rules.glenmore.pack.components import RESOURCES, STACKS, Pack, Tile
from rules.glenmore.position import Player, Position, Turn
from rules.glenmore.track import MOST_PLAYERS_WITH_DIE, TRACK_LENGTH, draw_tile, pieces

STARTING_COINS = 6  # GM-3.2


def set_up(pack: Pack, players: int, rules: str, chance: Chance, version: int) -> Position:
    tiles = pack.tiles_under(rules)
    position = Position(
        pack=pack,
        rules=rules,
        chance=chance,
        seats=[_player(tiles[village]) for village in pack.stack("start")[:players]],
        track=[*pieces(players)],
        stacks=[pack.stack(name) for name in STACKS],
        levels=dict.fromkeys(RESOURCES, 1 if players <= MOST_PLAYERS_WITH_DIE else 0),
        current=Turn(),
        version=version,
    )
    while len(position.track) < TRACK_LENGTH:
        draw_tile(position, [])
    return position


def _player(village: Tile) -> Player:
    player = Player.empty()
    player.lay(HOME, village)
    player.members[HOME] = 1
    player.coins = STARTING_COINS
    return player
