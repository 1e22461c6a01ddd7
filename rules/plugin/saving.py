"""A plug-in's position as JSON, by the annotations of its fields."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import NonNegativeInt, TypeAdapter

from rules.kit.saving import Format, Saved
from rules.plugin.declaration import Position, Rules
from rules.plugin.pack import Pack, PackFormat
from rules.steps import Json

OwnPosition = TypeVar("OwnPosition")


@dataclass(kw_only=True)
class SavedPosition(Saved, Generic[OwnPosition]):
    turn: NonNegativeInt
    position: OwnPosition


def saved_format(game_id: str, rules: Rules, packs: PackFormat) -> Format[SavedPosition[Position], Pack]:
    generic: Any = SavedPosition
    shape = TypeAdapter(generic[rules.position])
    return Format(game_id, rules.title, rules.version, shape, lambda text: packs.load(json.loads(text)))


def fields(position: Position, turn: int) -> Json:
    return {"turn": turn, "position": _adapter(type(position)).dump_python(position, mode="json")}


@cache
def _adapter(position: type) -> TypeAdapter[Position]:
    return TypeAdapter(position)
