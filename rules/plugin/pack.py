"""A plug-in's pack: one TOML file, with a name and the game's components if it declares any."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field, ValidationError, create_model

from rules.kit.fields import Fields, Name
from rules.packs import Fault, PackError, PackFolder
from rules.plugin.declaration import Rules
from rules.steps import Json

DEFAULT_ID = "standard"
FORMAT = 1


@dataclass(frozen=True)
class _NoComponents:
    pass


@dataclass(frozen=True)
class Pack:
    game: str
    id: str
    player_counts: tuple[int, ...]
    name: Name
    components: Any
    source: str  # as JSON

    def title(self, locale: str) -> str:
        return self.name.text(locale)

    def to_json(self) -> Json:
        return dict(json.loads(self.source))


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
            components=(components, Field(default_factory=components)),
        )
        self.default = self.load({"format": FORMAT, "game": game_id, "id": DEFAULT_ID, "name": "Standard"})

    def load(self, data: Json) -> Pack:
        if not isinstance(data, dict):
            raise PackError([Fault(self._file, "", "a pack must be a table")])
        faults: list[Fault] = []
        header = Fields(data, self._file, faults)
        header.expect_format(FORMAT)
        header.expect_game(self._game_id)
        pack_id, name = header.id(set()), header.name()
        given = {"components": data["components"]} if header.has("components") else {}
        header.close()
        try:
            checked: Any = self._model.model_validate_json(json.dumps(given, default=str))
        except ValidationError as error:
            for fault in error.errors():
                cause = fault["msg"].removeprefix("Value error, ")
                faults.append(Fault(self._file, ", ".join(map(str, fault["loc"])), cause))
        if faults:
            raise PackError(faults)
        source = json.dumps(header.tidy | checked.model_dump(mode="json"))
        return Pack(self._game_id, pack_id, self._player_counts, name, checked.components, source)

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
