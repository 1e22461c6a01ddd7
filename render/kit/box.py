"""Rectangles in whole pixels, and the ways to divide them."""

from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @classmethod
    def around(cls, x: float, y: float, w: int, h: int | None = None) -> "Box":
        """A box centred on a point; a square unless `h` is given."""
        h = w if h is None else h
        return cls(round(x - w / 2), round(y - h / 2), w, h)

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def cx(self) -> int:
        return self.x + self.w // 2

    @property
    def cy(self) -> int:
        return self.y + self.h // 2

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: int, dy: int | None = None) -> "Box":
        """Shrink on every side; a negative amount grows."""
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def split_x(self, w: int, gap: int = 0) -> tuple["Box", "Box"]:
        """Return (left, right). `w` is the left's width or, if negative, the right's."""
        w = w if w >= 0 else self.w + w - gap
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def split_y(self, h: int, gap: int = 0) -> tuple["Box", "Box"]:
        """Return (top, bottom). `h` is the top's height or, if negative, the bottom's."""
        h = h if h >= 0 else self.h + h - gap
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def columns(self, count: int, gap: int = 0) -> list["Box"]:
        pitch = (self.w + gap) / max(count, 1)
        return [Box(self.x + round(i * pitch), self.y, int(pitch) - gap, self.h) for i in range(count)]

    def rows(self, count: int, gap: int = 0) -> list["Box"]:
        pitch = (self.h + gap) / max(count, 1)
        return [Box(self.x, self.y + round(i * pitch), self.w, int(pitch) - gap) for i in range(count)]

    def grid(self, columns: int, rows: int, gap: int = 0) -> list["Box"]:
        """Cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def contains(self, other: "Box") -> bool:
        return (
            self.x <= other.x
            and other.right <= self.right
            and self.y <= other.y
            and other.bottom <= self.bottom
        )

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )
