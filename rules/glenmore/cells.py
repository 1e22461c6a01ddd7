"""The cells of a display (GM-1.2, GM-1.3). A cell is its name: `home`, `n1`, `w2`, `s1e3`."""

import re
from functools import lru_cache

HOME = "home"

_NAME = re.compile(r"(?:([ns])([1-9][0-9]{0,2}))?(?:([ew])([1-9][0-9]{0,2}))?")
_remember = lru_cache(maxsize=4096)


def is_cell(text: str) -> bool:
    return text == HOME or bool(text and _NAME.fullmatch(text))


def cell_at(x: int, y: int) -> str:
    """Name the cell `x` east and `y` north of the starting village."""
    north = f"{'n' if y > 0 else 's'}{abs(y)}" if y else ""
    east = f"{'e' if x > 0 else 'w'}{abs(x)}" if x else ""
    return north + east or HOME


@_remember
def coordinates(cell: str) -> tuple[int, int]:
    """Return a cell's (x, y): x grows eastward and y northward."""
    if cell == HOME:
        return 0, 0
    match = _NAME.fullmatch(cell)
    if not cell or not match:
        raise ValueError(f"'{cell}' is not a cell")
    north, y, east, x = match.groups("0")
    return int(x) * (-1 if east == "w" else 1), int(y) * (-1 if north == "s" else 1)


@_remember
def touching(cell: str) -> tuple[str, str, str, str]:
    """The cells to the north, south, east and west."""
    x, y = coordinates(cell)
    return cell_at(x, y + 1), cell_at(x, y - 1), cell_at(x + 1, y), cell_at(x - 1, y)


@_remember
def neighbours(cell: str) -> tuple[str, ...]:
    """The eight cells around, in reading order."""
    x, y = coordinates(cell)
    return tuple(cell_at(x + dx, y + dy) for dy in (1, 0, -1) for dx in (-1, 0, 1) if dx or dy)
