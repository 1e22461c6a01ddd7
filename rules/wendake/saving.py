"""A position as JSON, and back."""

from dataclasses import dataclass, fields

from pydantic import TypeAdapter

from rules.game import settle_options
from rules.kit.saving import Format, Saved
from rules.steps import Json
from rules.wendake.invariants import check
from rules.wendake.options import GAME_ID, OPTIONS, TITLE, VERSION
from rules.wendake.pack.components import Pack
from rules.wendake.pack.files import from_source
from rules.wendake.position import Facts, Position


@dataclass
class _Saved(Saved):
    position: Facts


_FACTS = TypeAdapter(Facts)
_FORMAT = Format(GAME_ID, TITLE, VERSION, TypeAdapter(_Saved), from_source)


def save(position: Position, *, with_pack: bool) -> Json:
    pack = position.pack if with_pack else None
    facts = _FACTS.dump_python(position, mode="json")
    return _FORMAT.write(position.version, {"position": facts}, position.chance, pack)


def load(data: Json, pack: Pack | None) -> Position:
    """Rebuild and check a position, or raise ValueError."""
    saved, chance, pack = _FORMAT.read(data, pack)
    facts = saved.position
    settle_options(OPTIONS, {"rules": facts.rules, "tribes": facts.tribes})
    if len(facts.seats) not in pack.maps:
        raise ValueError(f"the pack has no map for {len(facts.seats)} players")
    position = Position(
        **{field.name: getattr(facts, field.name) for field in fields(Facts)},
        pack=pack,
        map=pack.maps[len(facts.seats)],
        chance=chance,
        version=saved.version,
    )
    check(position)
    return position
