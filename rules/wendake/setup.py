"""Setup (WK-2). Seat n has village n + 1, and the first year's order is that of the seats."""

from rules.chance import Chance
from rules.kit.tuples import Words, deal, without
from rules.wendake.actions.masks import turn_up
from rules.wendake.actions.tribes import join
from rules.wendake.pack.components import TRACKS, Pack
from rules.wendake.position import Player, Position
from rules.wendake.years import lay_display, seat_due


def set_up(pack: Pack, players: int, rules: str, tribes: str, chance: Chance, version: int) -> Position:
    board = pack.maps[players]
    partner = TRACKS[1 + chance.pick("pairs", TRACKS[1:])]
    third, fourth = without(TRACKS[1:], partner)
    position = Position(
        rules=rules,
        tribes=tribes,
        seats=[_player(pack, seat, chance) for seat in range(players)],
        pieces=[None] * len(board.areas),
        pairs=((TRACKS[0], partner), (third, fourth)),
        progress=_progress_rows(pack, players, chance),
        deck=pack.deck,
        discard=(),
        order=tuple(range(players)),
        pack=pack,
        map=board,
        chance=chance,
        version=version,
    )
    turn_up(position, [])
    lay_display(position, 1)
    if tribes == "unique":
        position.tribes_offered = deal(chance, "tribe", tuple(pack.tribes), players + 1)
        position.phase = "tribes"
        position.to_move = seat_due(position)
    else:
        for player in position.seats:
            join(player, pack.common_tribe)
    return position


def _player(pack: Pack, seat: int, chance: Chance) -> Player:
    figures = pack.figures
    ring = deal(chance, f"grid{seat + 1}", without(pack.tiles_of(0), pack.centre_tile), 8)
    grid = (*ring[:4], pack.centre_tile, *ring[4:])
    return Player(seat, dict(figures.village), dict(figures.longhouse), figures.canoes_on_lakes, grid)


def _progress_rows(pack: Pack, players: int, chance: Chance) -> Words:
    laid: Words = ()
    for level in pack.levels:
        tiles = tuple(tile.id for tile in pack.progress.values() if tile.level == level)
        drawn = deal(chance, f"progress{level}", tiles, pack.figures.progress_per_player * players)
        laid += tuple(tile for tile in tiles if tile in drawn)
    return laid
