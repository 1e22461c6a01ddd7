"""A plug-in's pack: one TOML file, with a name and the game's components if it declares any."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, ValidationError, create_model

from rules.packs import Fault, PackError, PackFolder
from rules.plugin.declaration import Rules
from rules.steps import Json

DEFAULT_ID = "standard"

_Id = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=40)]
_Names = Annotated[dict[str, Annotated[str, Field(min_length=1, max_length=80)]], Field(min_length=1)]


@dataclass(frozen=True)
class _NoComponents:
    pass


@dataclass(frozen=True)
class Pack:
    game: str
    id: str
    player_counts: tuple[int, ...]
    names: dict[str, str]
    components: Any
    text: str  # as JSON

    def title(self, locale: str) -> str:
        return self.names.get(locale) or self.names.get("en") or self.id

    def to_json(self) -> Json:
        return dict(json.loads(self.text))


class PackFormat:
    """Reads and writes the packs of one game."""

    def __init__(self, game_id: str, rules: Rules) -> None:
        self._game_id = game_id
        self._player_counts = tuple(sorted(rules.player_counts))
        # A pack's game is found by the names of its files.
        self._file = f"{game_id}.toml"
        components = rules.components or _NoComponents
        self._model = create_model(
            "PackFile",
            __config__=ConfigDict(extra="forbid", strict=True),
            format=(Literal[1], ...),
            id=(_Id, ...),
            name=(_Names, ...),
            components=(components, Field(default_factory=components)),
        )
        self.default = self.load({"format": 1, "id": DEFAULT_ID, "name": {"en": "Standard"}})

    def load(self, data: Json) -> Pack:
        try:
            checked: Any = self._model.model_validate_json(json.dumps(data, default=str))
        except ValidationError as error:
            raise PackError(
                Fault(
                    self._file, ".".join(map(str, fault["loc"])), fault["msg"].removeprefix("Value error, ")
                )
                for fault in error.errors()
            ) from error
        text = checked.model_dump_json()
        return Pack(self._game_id, checked.id, self._player_counts, checked.name, checked.components, text)

    def read(self, folder: Path) -> Pack:
        files = PackFolder(folder)
        data = files.toml(self._file)
        if data is None:
            raise PackError(files.faults)
        return self.load(data)

    def export(self, folder: Path) -> None:
        header = self.default.to_json()
        components = header.pop("components")
        lines = [*_assignments(header), "", "[components]", *_assignments(components)]
        (folder / self._file).write_text("\n".join(lines) + "\n", encoding="utf-8")


def _assignments(table: Json) -> list[str]:
    return [f"{key if key.isidentifier() else _toml(key)} = {_toml(value)}" for key, value in table.items()]


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_assignments(value))} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
