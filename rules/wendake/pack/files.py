"""Getting a pack from a folder, from JSON or from the package."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from rules.packs import Fault, PackError, PackFolder
from rules.steps import Json
from rules.wendake.pack.components import WendakePack
from rules.wendake.pack.fields import Fields, quote
from rules.wendake.pack.reading import build

FILES = ("game", "maps", "actions", "progress", "masks", "turtles", "tribes")
_HOUSE = Path(__file__).with_name("default")


def read_pack(path: Path) -> WendakePack:
    folder = PackFolder(path)
    return _checked({stem: folder.toml(f"{stem}.toml") for stem in FILES}, list(folder.faults))


def load_pack(data: Json) -> WendakePack:
    if not isinstance(data, dict):
        raise PackError([Fault("", "", f"a pack must be a table of its files, not {quote(data)}")])
    tables = {stem: data[stem] for stem in FILES if isinstance(data.get(stem), dict)}
    faults = [Fault(f"{stem}.toml", "", "missing, or not a table") for stem in FILES if stem not in tables]
    if unknown := [key for key in data if key not in FILES]:
        faults.append(Fault("", "", f"unknown file {quote(unknown[0])}"))
    return _checked(tables, faults)


@lru_cache(maxsize=8)
def from_source(source: str) -> WendakePack:
    return load_pack(json.loads(source))


@cache
def house_pack() -> WendakePack:
    return read_pack(_HOUSE)


def export_pack(folder: Path) -> None:
    for stem in FILES:
        (folder / f"{stem}.toml").write_bytes((_HOUSE / f"{stem}.toml").read_bytes())


def _checked(tables: Mapping[str, Json | None], faults: list[Fault]) -> WendakePack:
    pack = build({stem: Fields(tables.get(stem), f"{stem}.toml", faults) for stem in FILES})
    if faults:
        raise PackError(sorted(faults, key=lambda fault: fault.file))
    return pack
