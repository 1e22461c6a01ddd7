"""A position as JSON, and back. Chance and the pack are added by `State.to_json`."""

from dataclasses import fields
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, ValidationError

from rules.glenmore.cells import is_cell
from rules.glenmore.pack.components import RESOURCES, TILE_CAPACITY, Tile
from rules.glenmore.pack.files import MAX_TILES
from rules.glenmore.position import DIE, VACATED, VP_SOURCES, Phase, Player, Position, Turn
from rules.steps import Json

_Number = Annotated[int, Field(strict=True, ge=-100_000, le=100_000)]
_Count = Annotated[int, Field(strict=True, ge=0, le=100_000)]
_Resource = Literal["wood", "stone", "grain", "cattle", "sheep"]
_MARKERS = {"die": DIE, "vacated": VACATED}
_MARKER_NAMES = {marker: name for name, marker in _MARKERS.items()}


class _Plot(BaseModel):
    cell: str
    tile: str
    cubes: Annotated[tuple[_Resource, ...], Field(max_length=TILE_CAPACITY)]
    members: _Count


class _Player(BaseModel):
    display: Annotated[list[_Plot], Field(max_length=MAX_TILES)]
    coins: _Count
    whisky: _Count
    chieftains: _Count
    vp: dict[str, _Number]


class _Turn(BaseModel):
    phase: Phase
    tile: str | None
    final: StrictBool
    cell: str
    owed: tuple[_Resource | Literal["person"], ...]
    trading: str
    offer: tuple[_Resource, ...]
    gifts: tuple[tuple[str, Literal[1, 2]], ...]
    eligible: tuple[str, ...]
    activated: tuple[str, ...]
    extra: _Count
    points: _Count


class _Piece(BaseModel):
    piece: _Count | Literal["die", "vacated"]


class _Chance(BaseModel):
    seed: Annotated[int, Field(strict=True)] | None
    counts: dict[str, _Count]


class _Position(BaseModel):
    game: Literal["glenmore"]
    version: _Count = 1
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
    chance: _Chance


def dump(position: Position) -> Json:
    """Everything public."""
    turn = {field.name: _lists(getattr(position.current, field.name)) for field in fields(Turn)}
    return {
        "game": "glenmore",
        "version": position.version,
        "rules": position.rules,
        "seats": [_dump_player(player) for player in position.seats],
        "track": [
            e.id if isinstance(e, Tile) else {"piece": _MARKER_NAMES.get(e, e)} for e in position.track
        ],
        "stacks": [list(stack) for stack in position.stacks],
        "levels": dict(position.levels),
        "current": turn | {"tile": position.current.tile and position.current.tile.id},
        "to_move": position.to_move,
        "turn": position.turn,
        "discarded": list(position.discarded),
        "scorings": _lists(position.scorings),
    }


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


def restore(position: Position, data: Json) -> None:
    """Fill an empty position from `State.to_json`, or raise ValueError. It remains to be checked."""
    try:
        saved = _Position.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise ValueError(f"this is not a Glen More position ({place}: {first['msg']})") from None
    tiles = position.pack.tiles_under(saved.rules)
    order = {tile_id: index for index, tile_id in enumerate(tiles)}
    try:
        position.seats = [_restore_player(player, tiles) for player in saved.seats]
        position.track = [tiles[entry] if isinstance(entry, str) else _piece(entry) for entry in saved.track]
        position.stacks = [tuple(sorted(stack, key=order.__getitem__)) for stack in saved.stacks]
        position.levels = {resource: saved.levels[resource] for resource in RESOURCES}
        tile = None if saved.current.tile is None else tiles[saved.current.tile]
    except KeyError as error:
        raise ValueError(f"the position lacks {error}, or its pack does") from None
    turn: Json = dict(saved.current) | {"tile": tile}
    position.current = Turn(**turn)
    position.chance = position.chance.from_json(saved.chance.model_dump())
    position.rules, position.to_move, position.turn = saved.rules, saved.to_move, saved.turn
    position.discarded, position.scorings = saved.discarded, saved.scorings
    position.version = saved.version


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
