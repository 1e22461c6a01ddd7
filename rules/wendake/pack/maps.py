"""The meaning of maps.toml (WK-1.4, WK-1.5)."""

from functools import partial

from rules.kit.fields import Fields, quote
from rules.kit.paths import shortest_paths
from rules.wendake.pack.components import VEGETABLES, Area, Lake, Map, Territory

MIN_PLAYERS, MAX_PLAYERS = 2, 4
MAX_COORDINATE = 8
MAX_TERRITORIES = 30
MAX_LAKES = 12
MAX_AREAS = 4
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))


def read_maps(file: Fields) -> dict[int, Map]:
    maps: dict[int, Map] = {}
    for entry in file.tables("map", 1, MAX_PLAYERS - MIN_PLAYERS + 1):
        board = _MapReader(entry).read()
        if "players" in entry.wrong:
            continue
        if board.players in maps:
            entry.fault("players", f"there is already a map for {board.players} players")
        maps[board.players] = board
    return maps


class _MapReader:
    def __init__(self, entry: Fields) -> None:
        self.entry = entry
        self.ids: set[str] = set()
        self.hexes: dict[tuple[int, int], str] = {}
        self.areas: list[Area] = []
        self.all_placed = True

    def read(self) -> Map:
        entry = self.entry
        players = entry.number("players", MIN_PLAYERS, MAX_PLAYERS)
        name = entry.name()
        lakes = {lake.id: lake for lake in map(self._lake, entry.tables("lakes", 1, MAX_LAKES))}
        villages = tuple(self._village(item, lakes) for item in entry.tables("villages", 0, MAX_PLAYERS))
        wild = {land.id: land for land in map(self._wild, entry.tables("territories", 1, MAX_TERRITORIES))}
        if len(villages) != players and not entry.wrong & {"players", "villages"}:
            entry.fault("villages", f"{players} players need {players} villages, not {len(villages)}")
        territories = {village.id: village for village in villages} | wild
        adjacent = {
            here.id: tuple(
                there.id for there in territories.values() if (there.q - here.q, there.r - here.r) in _SIDES
            )
            for here in territories.values()
        }
        board = Map(players, name, villages, wild, lakes, territories, adjacent, tuple(self.areas))
        if self.all_placed:
            self._check_connected(board)
        return board

    def _hex(self, item: Fields, *, capitals: bool) -> tuple[str, int, int]:
        label = item.id(self.ids, capitals=capitals)
        q, r = (item.number(axis, -MAX_COORDINATE, MAX_COORDINATE) for axis in "qr")
        if not item.wrong & {"q", "r"} and (q, r) in self.hexes:
            item.fault("q", f"the hex ({q}, {r}) is already taken by {quote(self.hexes[q, r])}")
        self.hexes[q, r] = label
        self.all_placed &= not item.wrong
        return label, q, r

    def _lake(self, item: Fields) -> Lake:
        label, q, r = self._hex(item, capitals=False)
        return Lake(label, item.name(), q, r)

    def _village(self, item: Fields, lakes: dict[str, Lake]) -> Territory:
        label, q, r = self._hex(item, capitals=True)
        field = item.word("field", VEGETABLES, "vegetable")
        lake = item.word("lake", list(lakes), "lake") if lakes else item.text("lake")
        return Territory(label, item.name(), q, r, field=field, lake=lake)

    def _wild(self, item: Fields) -> Territory:
        label, q, r = self._hex(item, capitals=True)
        listed = item.items("areas", 1, MAX_AREAS)
        first = len(self.areas)
        for index in range(len(listed)):
            kind = listed.word(index, (*VEGETABLES, "hunt"), "area")
            self.areas.append(Area(label, index + 1, "beaver" if kind == "hunt" else kind, first + index))
        return Territory(label, item.name(), q, r, tuple(self.areas[first:]))

    def _check_connected(self, board: Map) -> None:
        """Every village must reach every wild territory, by no lake or other village (WK-5.3)."""
        cut_off: dict[tuple[str, ...], list[str]] = {}
        for seat, village in enumerate(board.villages):
            reached = shortest_paths(village.id, partial(board.exits, seat))
            if missed := tuple(land for land in board.wild if land not in reached):
                cut_off.setdefault(missed, []).append(village.id)
        for missed, villages in cut_off.items():
            self.entry.fault(
                "territories", f"cut off: no path leads to {', '.join(missed)} from {', '.join(villages)}"
            )
