"""The tiles that a player has laid, and where more fit (GM-6.2 to GM-6.5)."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.glenmore.cells import HOME, neighbours, touching
from rules.glenmore.pack.components import Tile

Shape = tuple[bool, bool]  # road, river


class Display(NamedTuple):
    """Never changed once made, so that copies of a position share it.

    `tiles` is in the order of placement. `openings` gives each empty cell that touches a tile the
    one shape that fits there, unless none does. `misfit` is the first cell whose tile could not lie
    there, which only a damaged saved position has; noting it spares laying every tile twice.
    """

    tiles: dict[str, Tile]
    openings: dict[str, Shape]
    misfit: str = ""

    def with_tile(self, cell: str, tile: Tile) -> "Display":
        tiles, openings = {**self.tiles, cell: tile}, self.openings.copy()
        wanted = openings.pop(cell, None)
        # The starting village comes first and lies at HOME, and no other tile does.
        fits = wanted == tile.shape if self.tiles else cell == HOME
        if (tile.stack == "start") != (cell == HOME):
            fits = False
        for side in touching(cell):
            if side not in tiles:
                if shape := _shape_that_fits(tiles, side):
                    openings[side] = shape
                else:
                    openings.pop(side, None)
        return Display(tiles, openings, self.misfit or ("" if fits else cell))

    def sites(self, manned: Iterable[str]) -> dict[Shape, list[str]]:
        """The legal cells for each shape, given the cells that hold clan members (GM-6.3)."""
        reach: set[str] = set()
        for cell in manned:
            reach.update(neighbours(cell))
        sites: dict[Shape, list[str]] = {}
        for cell, shape in self.openings.items():
            if cell in reach:
                sites.setdefault(shape, []).append(cell)
        return sites


EMPTY = Display({}, {})


def _shape_that_fits(tiles: dict[str, Tile], cell: str) -> Shape | None:
    """Edges must match (GM-6.4), and a road or river must continue one that is there (GM-6.5)."""
    north, south, east, west = map(tiles.get, touching(cell))
    if (north and south and north.river != south.river) or (east and west and east.road != west.road):
        return None
    beside, along = east or west, north or south
    return bool(beside and beside.road), bool(along and along.river)
