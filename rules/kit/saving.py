"""What every saved position holds beside the game's own fields: its game, version, chance and pack."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from pydantic import NonNegativeInt, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from rules.chance import Chance
from rules.game import Pack, settle_version
from rules.steps import Json

OwnPack = TypeVar("OwnPack", bound=Pack)


@dataclass
class SavedChance:
    seed: int | None
    counts: dict[str, NonNegativeInt]


@dataclass(kw_only=True)
class Saved:
    """A game adds its own fields in a dataclass that extends this one."""

    chance: SavedChance
    version: int = 1


OwnSaved = TypeVar("OwnSaved", bound=Saved)


class Loaded(NamedTuple, Generic[OwnSaved, OwnPack]):
    saved: OwnSaved
    chance: Chance
    pack: OwnPack


@dataclass(frozen=True)
class Format(Generic[OwnSaved, OwnPack]):
    """How one game's positions are saved. `pack_from_source` builds a pack from its JSON as text."""

    game: str
    title: str
    latest_version: int
    shape: TypeAdapter[OwnSaved]
    pack_from_source: Callable[[str], OwnPack]

    def write(self, version: int, fields: Json, chance: Chance, pack: OwnPack | None) -> Json:
        data = {"game": self.game, "version": version, **fields, "chance": chance.to_json()}
        if pack is not None:
            data["pack"] = pack.to_json()
        return data

    def read(self, data: object, pack: OwnPack | None) -> Loaded[OwnSaved, OwnPack]:
        """Check the type of every field, or raise ValueError. `pack` stands in for one left out."""
        if not isinstance(data, dict) or data.get("game") != self.game:
            raise ValueError(f"this is not a saved game of {self.title}")
        # First, since a later version may have other fields.
        settle_version(self.latest_version, data.get("version"))
        try:
            saved = self.shape.validate_json(to_json(data | {"pack": None}), strict=True)
            if "pack" in data:
                pack = self.pack_from_source(json.dumps(data["pack"]))
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            raise ValueError(f"damaged saved game: {place}: {first['msg']}") from None
        except (PydanticSerializationError, TypeError, RecursionError):
            raise ValueError("damaged saved game: it is not plain JSON data") from None
        if pack is None:
            raise ValueError("this game was saved without its pack, and no pack was given")
        return Loaded(saved, Chance.from_json(vars(saved.chance)), pack)
