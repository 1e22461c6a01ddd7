"""The meaning of a pack's files: what each holds, its limits, and how they must agree."""

import json
from collections import Counter
from collections.abc import Sequence

from rules.glenmore.options import GAME_ID
from rules.glenmore.pack.components import MAX_ID, MAX_TILES, PLAYER_COUNTS, STACKS, Pack, Tile
from rules.glenmore.pack.rows import read_tile, tidy
from rules.kit.fields import Fields, Name, quote, read_name
from rules.packs import Fault, PackError
from rules.steps import Json

FORMAT = 1
HEADER, TILES = "pack.toml", "tiles.csv"
# The fullest track takes 10 tiles, and setting it up must not exhaust stack 1 (GM-3.4).
MIN_OPENING_TILES = 11

# A row's cells by column, after its place for messages, such as "line 7".
PlacedRow = tuple[str, dict[str, str]]


def build(header: Json | None, rows: Sequence[PlacedRow] | None, faults: list[Fault]) -> Pack:
    """Return the pack, or raise PackError with every fault. None is a file whose fault is in `faults`."""
    pack_id, name = _header(Fields(header, HEADER, faults))
    if rows is not None and len(rows) > MAX_TILES:
        faults.append(Fault(TILES, "", f"too many tiles: a pack has at most {MAX_TILES}"))
        rows = None
    tidied = [(place, tidy(cells)) for place, cells in rows or ()]
    tiles = _tiles(tidied, faults)
    if rows is not None:
        stacks = [cells["stack"] for _, cells in tidied]
        faults += (Fault(TILES, "", cause) for cause in _wrong_counts(stacks))
    if faults:
        raise PackError(faults)
    data = {
        "format": FORMAT,
        "game": GAME_ID,
        "id": pack_id,
        "name": name._asdict(),
        "tiles": [cells for _, cells in tidied],
    }
    return Pack(pack_id, name, tiles, json.dumps(data))


def _header(table: Fields) -> tuple[str, Name]:
    table.expect_format(FORMAT)
    table.expect_game(GAME_ID)
    pack_id = table.id(set(), longest=MAX_ID)
    names = table.table("name")
    english, french = (names.read(locale, _read_title) or "" for locale in Name._fields)
    names.ignore_rest()  # A name in a third language does no harm.
    table.close()
    return pack_id, Name(english, french)


def _read_title(text: str) -> str:
    return read_name(" ".join(text.split()))


def _tiles(rows: Sequence[PlacedRow], faults: list[Fault]) -> tuple[Tile, ...]:
    tiles = []
    first_places: dict[str, str] = {}
    for place, cells in rows:
        row = Fields(cells, TILES, faults, place)
        if tile := read_tile(row):
            tiles.append(tile)
        first_place = first_places.setdefault(cells["id"], place)
        if first_place != place and "id" not in row.wrong:
            row.fault("id", f"duplicate id: {quote(cells['id'])} is also at {first_place}")
    return tuple(tiles)


def _wrong_counts(stacks: Sequence[str]) -> list[str]:
    sizes = Counter(stacks)
    causes = [f"too few tiles: stack {name} is empty" for name in STACKS[1:] if not sizes[name]]
    if sizes["start"] != max(PLAYER_COUNTS):
        causes.append(f"a pack has {max(PLAYER_COUNTS)} starting villages, and this one has {sizes['start']}")
    if (opening := sizes["0"] + sizes["1"]) < MIN_OPENING_TILES:
        causes.append(f"too few tiles: stacks 0 and 1 need {MIN_OPENING_TILES} together, and have {opening}")
    return causes
