"""A set of tiles: read from `pack.toml` and `tiles.csv`, or from JSON, and checked alike."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rules.glenmore.pack.components import STACKS, Tile
from rules.glenmore.pack.reading import COLUMNS, read_id, read_name, read_tile, shown, tidy
from rules.packs import Fault, PackError, PackFolder
from rules.steps import Json

GAME_ID = "glenmore"
FORMAT = 1
HEADER, TILES = "pack.toml", "tiles.csv"
DEFAULT_FOLDER = Path(__file__).parent / "default"
PLAYER_COUNTS = (2, 3, 4, 5)
MAX_TILES = 120
# The fullest track takes 10 tiles, and setting it up must not exhaust stack 1 (GM-3.4).
MIN_OPENING_TILES = 11

_PlacedRow = tuple[str, dict[str, str]]


@dataclass(frozen=True)
class Pack:
    """`tiles` are as printed, in the file's order. `tiles_under` reads them under a rule set."""

    id: str
    name_en: str
    name_fr: str
    tiles: tuple[Tile, ...] = field(repr=False)
    rows: tuple[tuple[str, ...], ...] = field(repr=False, compare=False)

    @property
    def player_counts(self) -> tuple[int, ...]:
        return PLAYER_COUNTS

    def title(self, locale: str) -> str:
        return self.name_fr if locale.startswith("fr") else self.name_en

    def tiles_under(self, rules: str) -> dict[str, Tile]:
        """The tiles by id under "published" or "sheet", which changes the grocer and the taverns."""
        return self._by_rules[rules]

    @cached_property
    def _by_rules(self) -> dict[str, dict[str, Tile]]:
        return {
            "published": {tile.id: tile for tile in self.tiles},
            "sheet": {tile.id: tile.under_sheet() for tile in self.tiles},
        }

    def stack(self, name: str) -> tuple[str, ...]:
        """The ids of the tiles of "start" or of one of STACKS."""
        return tuple(tile.id for tile in self.tiles if tile.stack == name)

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": GAME_ID,
            "id": self.id,
            "name": {"en": self.name_en, "fr": self.name_fr},
            "tiles": [dict(zip(COLUMNS, row, strict=True)) for row in self.rows],
        }


def read_pack(path: Path) -> Pack:
    folder = PackFolder(path)
    header, rows = folder.toml(HEADER), folder.rows(TILES, COLUMNS)
    placed = None if rows is None else [(f"line {row.line}", row.cells) for row in rows]
    return _build(header, placed, list(folder.faults))


def load_pack(data: Json) -> Pack:
    if not isinstance(data, dict):
        raise PackError([Fault(HEADER, "", "this is not a pack")])
    header = dict(data)
    rows = header.pop("tiles", None)
    if not isinstance(rows, list):
        return _build(header, None, [Fault(TILES, "", "the list of tiles is missing")])
    placed, faults = [], []
    for number, row in enumerate(rows[: MAX_TILES + 1], 1):
        if isinstance(row, dict) and all(isinstance(row.get(column), str) for column in COLUMNS):
            placed.append((f"tile {number}", row))
        else:
            faults.append(Fault(TILES, f"tile {number}", f"it needs text for each of {', '.join(COLUMNS)}"))
    return _build(header, placed, faults)


def export_pack(folder: Path) -> None:
    for name in (HEADER, TILES):
        text = (DEFAULT_FOLDER / name).read_text(encoding="utf-8")
        # Without a byte-order mark, spreadsheets garble the French names.
        (folder / name).write_text(text, encoding="utf-8-sig" if name == TILES else "utf-8")


def _build(header: Json | None, rows: Sequence[_PlacedRow] | None, faults: list[Fault]) -> Pack:
    labels = [] if header is None else _read_header(header, faults)
    if rows is not None and len(rows) > MAX_TILES:
        faults.append(Fault(TILES, "", f"too many tiles: a pack has at most {MAX_TILES}"))
        rows = None
    tidied = [(place, tidy(cells)) for place, cells in rows or ()]
    tiles = _read_tiles(tidied, faults)
    if rows is not None:
        faults += (Fault(TILES, "", cause) for cause in _wrong_counts([row["stack"] for _, row in tidied]))
    if faults:
        raise PackError(faults)
    pack_id, name_en, name_fr = labels
    return Pack(pack_id, name_en, name_fr, tiles, tuple(tuple(row.values()) for _, row in tidied))


def _read_header(header: Json, faults: list[Fault]) -> list[str]:
    """Return the id and the two names."""

    def text(key: str, value: object, read: Callable[[str], str]) -> str:
        try:
            if not isinstance(value, str):
                raise ValueError("it is missing" if value is None else "it must be text, in quotes")
            return read(" ".join(value.split()))
        except ValueError as error:
            faults.append(Fault(HEADER, key, str(error)))
            return ""

    for key in header:
        if key not in ("format", "game", "id", "name"):
            faults.append(Fault(HEADER, shown(key), "unknown key: the keys are format, game, id and name"))
    if type(header.get("format")) is not int or header["format"] != FORMAT:
        faults.append(Fault(HEADER, "format", f"it must be {FORMAT}, the format that this version reads"))
    if str(header.get("game")).strip().lower() != GAME_ID:
        faults.append(Fault(HEADER, "game", f'it must be "{GAME_ID}"'))
    names = header["name"] if isinstance(header.get("name"), dict) else {}
    return [
        text("id", header.get("id"), lambda value: read_id(value.lower())),
        *(text(f"name.{locale}", names.get(locale), read_name) for locale in ("en", "fr")),
    ]


def _read_tiles(rows: Sequence[_PlacedRow], faults: list[Fault]) -> tuple[Tile, ...]:
    tiles = []
    first_places: dict[str, str] = {}
    for place, row in rows:
        tile, causes = read_tile(row)
        if row["id"] in first_places:
            causes.setdefault("id", f"duplicate id: {shown(row['id'])} is also at {first_places[row['id']]}")
        first_places.setdefault(row["id"], place)
        faults += (Fault(TILES, f"{place}, {column}", cause) for column, cause in causes.items())
        if tile:
            tiles.append(tile)
    return tuple(tiles)


def _wrong_counts(stacks: Sequence[str]) -> list[str]:
    sizes = Counter(stacks)
    causes = [f"too few tiles: stack {name} is empty" for name in STACKS[1:] if not sizes[name]]
    if sizes["start"] != max(PLAYER_COUNTS):
        causes.append(f"a pack has {max(PLAYER_COUNTS)} starting villages, and this one has {sizes['start']}")
    if (opening := sizes["0"] + sizes["1"]) < MIN_OPENING_TILES:
        causes.append(f"too few tiles: stacks 0 and 1 need {MIN_OPENING_TILES} together, and have {opening}")
    return causes
