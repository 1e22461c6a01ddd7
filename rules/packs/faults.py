"""What is wrong with a pack, and where."""

from collections.abc import Iterable
from typing import NamedTuple


class Fault(NamedTuple):
    file: str
    place: str
    cause: str

    def __str__(self) -> str:
        return ": ".join(part for part in self if part)


class PackError(ValueError):
    """Every fault of a pack at once."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
