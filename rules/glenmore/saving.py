"""A position as JSON, and back."""

from dataclasses import dataclass, fields
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from rules.chance import Chance
from rules.glenmore.cells import is_cell
from rules.glenmore.invariants import check
from rules.glenmore.options import GAME_ID, TITLE, VERSION
from rules.glenmore.pack.components import MAX_TILES, RESOURCES, TILE_CAPACITY, Pack, Tile
from rules.glenmore.pack.files import from_source
from rules.glenmore.position import DIE, VACATED, VP_SOURCES, Phase, Player, Position, Turn
from rules.kit.saving import Format, Saved
from rules.steps import Json

_Number = Annotated[int, Field(ge=-100_000, le=100_000)]
_Count = Annotated[int, Field(ge=0, le=100_000)]
_Resource = Literal["wood", "stone", "grain", "cattle", "sheep"]
_MARKERS = {"die": DIE, "vacated": VACATED}
_MARKER_NAMES = {marker: name for name, marker in _MARKERS.items()}


@dataclass
class _Plot:
    cell: str
    tile: str
    cubes: Annotated[tuple[_Resource, ...], Field(max_length=TILE_CAPACITY)]
    members: _Count


@dataclass
class _Player:
    display: Annotated[list[_Plot], Field(max_length=MAX_TILES)]
    coins: _Count
    whisky: _Count
    chieftains: _Count
    vp: dict[str, _Number]


@dataclass
class _Turn:
    phase: Phase
    tile: str | None
    final: bool
    cell: str
    owed: tuple[_Resource | Literal["person"], ...]
    trading: str
    offer: tuple[_Resource, ...]
    gifts: tuple[tuple[str, Literal[1, 2]], ...]
    eligible: tuple[str, ...]
    activated: tuple[str, ...]
    extra: _Count
    points: _Count


@dataclass
class _Piece:
    piece: _Count | Literal["die", "vacated"]


@dataclass
class _Saved(Saved):
    rules: Literal["published", "sheet"]
    seats: Annotated[list[_Player], Field(max_length=5)]
    track: list[str | _Piece]
    stacks: Annotated[list[list[str]], Field(min_length=4, max_length=4)]
    levels: dict[str, _Count]
    current: _Turn
    to_move: _Count
    turn: _Count
    discarded: tuple[str, ...]
    scorings: tuple[tuple[tuple[_Count, _Count, _Count], ...], ...]


_FORMAT = Format(GAME_ID, TITLE, VERSION, TypeAdapter(_Saved), from_source)


def save(position: Position, *, with_pack: bool) -> Json:
    pack = position.pack if with_pack else None
    return _FORMAT.write(position.version, public_fields(position), position.chance, pack)


def public_fields(position: Position) -> Json:
    turn = {field.name: _lists(getattr(position.current, field.name)) for field in fields(Turn)}
    return {
        "rules": position.rules,
        "seats": [_dump_player(player) for player in position.seats],
        "track": [_dump_entry(entry) for entry in position.track],
        "stacks": [list(stack) for stack in position.stacks],
        "levels": dict(position.levels),
        "current": turn | {"tile": position.current.tile and position.current.tile.id},
        "to_move": position.to_move,
        "turn": position.turn,
        "discarded": list(position.discarded),
        "scorings": _lists(position.scorings),
    }


def _dump_entry(entry: Tile | int) -> object:
    return entry.id if isinstance(entry, Tile) else {"piece": _MARKER_NAMES.get(entry, entry)}


def _lists(value: object) -> object:
    return [_lists(item) for item in value] if isinstance(value, tuple) else value


def _dump_player(player: Player) -> Json:
    return {
        "display": [
            {
                "cell": cell,
                "tile": tile.id,
                "cubes": list(player.cubes[cell]),
                "members": player.members[cell],
            }
            for cell, tile in player.display.tiles.items()
        ],
        "coins": player.coins,
        "whisky": player.whisky,
        "chieftains": player.chieftains,
        "vp": dict(player.vp),
    }


def load(data: Json, pack: Pack | None) -> Position:
    """Rebuild and check a position, or raise ValueError."""
    saved, chance, pack = _FORMAT.read(data, pack)
    try:
        position = _restore(saved, chance, pack)
    except KeyError as error:
        raise ValueError(f"the position lacks {error}, or its pack does") from None
    check(position)
    return position


def _restore(saved: _Saved, chance: Chance, pack: Pack) -> Position:
    tiles = pack.tiles_under(saved.rules)
    order = {tile_id: index for index, tile_id in enumerate(tiles)}
    taken = None if saved.current.tile is None else tiles[saved.current.tile]
    turn: Json = vars(saved.current) | {"tile": taken}
    return Position(
        pack=pack,
        rules=saved.rules,
        chance=chance,
        seats=[_restore_player(player, tiles) for player in saved.seats],
        track=[tiles[entry] if isinstance(entry, str) else _piece(entry) for entry in saved.track],
        stacks=[tuple(sorted(stack, key=order.__getitem__)) for stack in saved.stacks],
        levels={resource: saved.levels[resource] for resource in RESOURCES},
        current=Turn(**turn),
        to_move=saved.to_move,
        turn=saved.turn,
        discarded=saved.discarded,
        scorings=saved.scorings,
        version=saved.version,
    )


def _piece(entry: _Piece) -> int:
    return _MARKERS[entry.piece] if isinstance(entry.piece, str) else entry.piece


def _restore_player(saved: _Player, tiles: dict[str, Tile]) -> Player:
    player = Player.empty()
    for plot in saved.display:
        if not is_cell(plot.cell) or plot.cell in player.members:
            raise ValueError("a display has a cell that is misnamed, or is there twice")
        player.lay(plot.cell, tiles[plot.tile])
        player.members[plot.cell] = plot.members
        for resource in plot.cubes:
            player.add_cube(resource, plot.cell)
    player.coins, player.whisky, player.chieftains = saved.coins, saved.whisky, saved.chieftains
    player.vp = {source: saved.vp[source] for source in VP_SOURCES}
    return player
