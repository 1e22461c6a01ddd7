"""A pack's files as data."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from rules.decoding import decode
from rules.packs.faults import Fault
from rules.packs.tables import Row, read_table
from rules.packs.toml import read_toml
from rules.steps import Json

MAX_FILE_BYTES = 200_000


class PackFolder:
    """Reads files and gathers their faults, so that all can be reported together."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.faults: list[Fault] = []

    def toml(self, name: str) -> Json | None:
        """Return a TOML file with its keys in lower case, or None after noting a fault."""
        text = self._text(name)
        return None if text is None else read_toml(name, text, self.faults)

    def rows(self, name: str, columns: Sequence[str]) -> list[Row] | None:
        """Return a CSV file's rows with trimmed cells, or None after noting a fault.

        A row that does not fit the header is noted as a fault too, and left out.
        """
        text = self._text(name)
        return None if text is None else read_table(name, text, columns, self.faults)

    def _text(self, name: str) -> str | None:
        try:
            with self._find(name).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
            if len(data) > MAX_FILE_BYTES:
                raise ValueError(f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes")
            text = unicodedata.normalize("NFC", decode(data))
            if not text.strip():
                raise ValueError("the file is empty")
            return text
        except OSError as error:
            self.faults.append(Fault(name, "", f"the file cannot be read: {error.strerror}"))
        except ValueError as error:
            self.faults.append(Fault(name, "", str(error)))
        return None

    def _find(self, name: str) -> Path:
        files = {path.name: path for path in sorted(self.path.iterdir()) if path.is_file()}
        same = [other for other in files if other.lower() == name.lower()]
        if len(same) > 1:
            raise ValueError(f"there are both {' and '.join(same)}: keep one")
        if same:
            return files[same[0]]
        # Editors and spreadsheets like to add an ending of their own.
        renamed = [other for other in files if other.lower().startswith(Path(name).stem.lower() + ".")]
        hint = f" (found {renamed[0]}: save it as {name})" if renamed else ""
        raise ValueError(f"the file is missing{hint}")
