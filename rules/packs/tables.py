"""CSV, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rules.packs.faults import Fault

MAX_ROWS = 1000
_DELIMITERS = ",;\t|"
_HEADER_WITHIN_ROWS = 30
_WHOLE_NUMBER = re.compile(r"([0-9]+)(?:[.,]00?)?")


class Row(NamedTuple):
    line: int
    cells: dict[str, str]


class _Header(NamedTuple):
    delimiter: str
    line: int
    names: list[str]


class _Unreadable(Exception):
    """Holds the line at which a row starts that cannot be split into cells."""


def read_table(name: str, text: str, columns: Sequence[str], faults: list[Fault]) -> list[Row] | None:
    """Return the rows under the header, or None after adding to `faults`. Other columns are ignored."""
    wanted = {_column(column): column for column in columns}
    header = max(_possible_headers(text), key=lambda found: len(wanted.keys() & found.names), default=None)
    if header is None or not wanted.keys() & header.names:
        faults.append(Fault(name, "", f"no header row names the columns {', '.join(columns)}"))
        return None
    wrong = [
        (column, header.names.count(key)) for key, column in wanted.items() if header.names.count(key) != 1
    ]
    for column, count in wrong:
        cause = f"the column '{column}' is {'there twice' if count else 'missing'}"
        faults.append(Fault(name, f"line {header.line}", cause))
    if wrong:
        return None

    places = {column: header.names.index(key) for key, column in wanted.items()}
    width = max(place for place, key in enumerate(header.names, 1) if key)
    rows: list[Row] = []
    try:
        for count, (line, cells) in enumerate(_filled_rows(text, header.delimiter, header.line), 1):
            if count > MAX_ROWS:
                faults.append(
                    Fault(name, f"line {line}", f"there are more rows than the limit of {MAX_ROWS}")
                )
                return None
            cells += [""] * (width - len(cells))
            if any(cells[width:]):
                cause = (
                    f"the row is longer than the header: put a cell holding {header.delimiter!r} in quotes"
                )
                faults.append(Fault(name, f"line {line}", cause))
            elif [_column(cell) for cell in cells[:width]] != header.names[:width]:
                rows.append(Row(line, {column: cells[place] for column, place in places.items()}))
    except _Unreadable as error:
        faults.append(
            Fault(name, f"line {error}", "a quote opens here and is not closed at the end of its cell")
        )
        return None
    _drop_decimal_zeros(rows, columns)
    return rows


def _drop_decimal_zeros(rows: list[Row], columns: Sequence[str]) -> None:
    """A spreadsheet can show a column of whole numbers as 1.0 or 1,00. (1.000 might be a thousand.)"""
    for column in columns:
        if all(_WHOLE_NUMBER.fullmatch(row.cells[column] or "0") for row in rows):
            for row in rows:
                row.cells[column] = _WHOLE_NUMBER.sub(r"\1", row.cells[column])


def _column(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", heading.lower())


def _possible_headers(text: str) -> Iterator[_Header]:
    """The first rows, split in each way. Each is read alone, since a title may hold anything."""
    filled = (
        (number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(_DELIMITERS + ' "')
    )
    for number, line in islice(filled, _HEADER_WITHIN_ROWS):
        for delimiter in _DELIMITERS:
            cells = next(
                csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True)
            )
            yield _Header(delimiter, number, [_column(cell.strip()) for cell in cells])


def _filled_rows(text: str, delimiter: str, header_line: int) -> Iterator[tuple[int, list[str]]]:
    """The rows below the header, each with the line that it starts on, without blanks and comments."""
    # Strict, or a quote left open would swallow the rows below it. Padding after a closing one is harmless.
    text = re.sub(rf'(?<=") +(?={re.escape(delimiter)}|$)', "", text, flags=re.M)
    lines = io.StringIO(text).readlines()[header_line:]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for raw in reader:
            cells = [" ".join(cell.split()) for cell in raw]
            if any(cells) and not cells[0].startswith("#"):
                yield line, cells
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise _Unreadable(line) from error
