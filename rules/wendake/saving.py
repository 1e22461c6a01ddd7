"""A position as JSON, and back."""

import json
from dataclasses import dataclass, fields

from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from rules.chance import Chance
from rules.game import settle_options, settle_version
from rules.steps import Json
from rules.wendake.invariants import check
from rules.wendake.options import OPTIONS, VERSION
from rules.wendake.pack.components import WendakePack
from rules.wendake.pack.files import from_source
from rules.wendake.position import Facts, Position


@dataclass
class _Streams:
    seed: int | None
    counts: dict[str, NonNegativeInt]


@dataclass
class _Saved:
    game: str
    version: int
    position: Facts
    chance: _Streams


_FACTS = TypeAdapter(Facts)
_SAVED = TypeAdapter(_Saved)


def save(position: Position, *, with_pack: bool) -> Json:
    data = {
        "game": "wendake",
        "version": position.version,
        "position": _FACTS.dump_python(position, mode="json"),
        "chance": position.chance.to_json(),
    }
    return data | {"pack": position.pack.to_json()} if with_pack else data


def load(data: Json, pack: WendakePack | None) -> Position:
    if not isinstance(data, dict) or data.get("game") != "wendake":
        raise ValueError("this is not a saved game of Wendake")
    version = settle_version(VERSION, data.get("version"))
    try:
        saved = _SAVED.validate_json(json.dumps({**data, "pack": None}), strict=True)
        if "pack" in data:
            pack = from_source(json.dumps(data["pack"]))
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"damaged saved game: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except (TypeError, RecursionError):
        raise ValueError("damaged saved game: it is not plain JSON data") from None
    if pack is None:
        raise ValueError("this game was saved without its pack, and none was given")
    facts = saved.position
    settle_options(OPTIONS, {"rules": facts.rules, "tribes": facts.tribes})
    if len(facts.seats) not in pack.maps:
        raise ValueError(f"the pack has no map for {len(facts.seats)} players")
    position = Position(
        **{field.name: getattr(facts, field.name) for field in fields(Facts)},
        pack=pack,
        map=pack.maps[len(facts.seats)],
        chance=Chance.from_json(vars(saved.chance)),
        version=version,
    )
    check(position)
    return position
