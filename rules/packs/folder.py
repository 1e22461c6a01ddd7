"""A pack's files as data."""

import csv
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rules.packs.faults import Fault
from rules.steps import Json


class Row(NamedTuple):
    line: int
    cells: dict[str, str]


class PackFolder:
    """Reads files and gathers their faults, so that all can be reported together."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.faults: list[Fault] = []

    def toml(self, name: str) -> Json | None:
        """Return a TOML file with its keys in lower case, or None after noting a fault."""
        try:
            return tomllib.loads((self.path / name).read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            self.faults.append(Fault(name, "", str(error)))
            return None

    def rows(self, name: str, columns: Sequence[str]) -> list[Row] | None:
        """Return a CSV file's rows with trimmed cells, or None after noting a fault."""
        try:
            lines = (self.path / name).read_text(encoding="utf-8").splitlines()
        except (OSError, ValueError) as error:
            self.faults.append(Fault(name, "", str(error)))
            return None
        reader = csv.DictReader(lines)
        return [Row(reader.line_num, {column: row[column].strip() for column in columns}) for row in reader]
