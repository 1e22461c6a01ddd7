"""Getting a pack from a folder, from JSON or from the package."""

import copyreg
import json
from functools import cache, lru_cache
from pathlib import Path

from rules.glenmore.pack.components import MAX_TILES, Pack
from rules.glenmore.pack.reading import HEADER, TILES, build
from rules.glenmore.pack.rows import COLUMNS
from rules.packs import Fault, PackError, PackFolder
from rules.steps import Json

_DEFAULT = Path(__file__).with_name("default")


def read_pack(path: Path) -> Pack:
    folder = PackFolder(path)
    header, rows = folder.toml(HEADER), folder.rows(TILES, COLUMNS)
    placed = None if rows is None else [(f"line {row.line}", row.cells) for row in rows]
    return build(header, placed, list(folder.faults))


def load_pack(data: Json) -> Pack:
    if not isinstance(data, dict):
        raise PackError([Fault(HEADER, "", "this is not a pack")])
    header = dict(data)
    rows = header.pop("tiles", None)
    if not isinstance(rows, list):
        return build(header, None, [Fault(TILES, "", "the list of tiles is missing")])
    placed, faults = [], []
    for number, row in enumerate(rows[: MAX_TILES + 1], 1):
        if isinstance(row, dict) and all(isinstance(row.get(column), str) for column in COLUMNS):
            placed.append((f"tile {number}", row))
        else:
            faults.append(Fault(TILES, f"tile {number}", f"it needs text for each of {', '.join(COLUMNS)}"))
    return build(header, placed, faults)


@lru_cache(maxsize=8)
def from_source(source: str) -> Pack:
    return load_pack(json.loads(source))


@cache
def default_pack() -> Pack:
    return read_pack(_DEFAULT)


def export_pack(folder: Path) -> None:
    for name in (HEADER, TILES):
        text = (_DEFAULT / name).read_text(encoding="utf-8")
        # Without a byte-order mark, spreadsheets garble the French names.
        (folder / name).write_text(text, encoding="utf-8-sig" if name == TILES else "utf-8")


# A worker process gets a view for every move. Sent as its source, each pack is built there only once.
copyreg.pickle(Pack, lambda pack: (from_source, (pack.source,)))
