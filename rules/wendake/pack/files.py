"""Getting a pack from a folder, from JSON or from the package."""

import copyreg
import json
from functools import cache, lru_cache
from pathlib import Path

from rules.kit.fields import quote
from rules.packs import Fault, PackError, PackFolder
from rules.steps import Json
from rules.wendake.pack.components import Pack
from rules.wendake.pack.reading import FILES, build

_DEFAULT = Path(__file__).with_name("default")


def read_pack(path: Path) -> Pack:
    folder = PackFolder(path)
    return build({stem: folder.toml(f"{stem}.toml") for stem in FILES}, list(folder.faults))


def load_pack(data: Json) -> Pack:
    if not isinstance(data, dict):
        raise PackError([Fault("", "", f"a pack must be a table of its files, not {quote(data)}")])
    tables = {stem: data[stem] for stem in FILES if isinstance(data.get(stem), dict)}
    faults = [Fault(f"{stem}.toml", "", "missing, or not a table") for stem in FILES if stem not in tables]
    if unknown := [key for key in data if key not in FILES]:
        faults.append(Fault("", "", f"unknown file {quote(unknown[0])}"))
    return build(tables, faults)


@lru_cache(maxsize=8)
def from_source(source: str) -> Pack:
    return load_pack(json.loads(source))


@cache
def default_pack() -> Pack:
    return read_pack(_DEFAULT)


def export_pack(folder: Path) -> None:
    for stem in FILES:
        (folder / f"{stem}.toml").write_bytes((_DEFAULT / f"{stem}.toml").read_bytes())


# A worker process gets a view for every move. Sent as its source, each pack is built there only once.
copyreg.pickle(Pack, lambda pack: (from_source, (pack.source,)))
