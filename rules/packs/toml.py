"""TOML, with keys in any letter case."""

import re
import tomllib
from typing import Any

from rules.packs.faults import Fault
from rules.steps import Json

MAX_DEPTH = 20
# tomllib's time and memory grow with the square of the parts of a dotted key.
_MAX_DOTS_ON_A_LINE = 200
_TOO_DEEP = f"tables and lists may be nested at most {MAX_DEPTH} deep"
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.S)
_NO_BREAK_SPACE = re.compile(r"[\u00a0\u202f]")
_CURLY_QUOTES = "“”„‘’«»"


def read_toml(name: str, text: str, faults: list[Fault]) -> Json | None:
    """Return the document, or None after adding to `faults`."""
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.partition("#")[0].count(".") > _MAX_DOTS_ON_A_LINE:
            faults.append(Fault(name, f"line {number}", _TOO_DEEP))
            return None
    clashes: list[tuple[str, str]] = []
    try:
        document: Json = _lowered(_parsed(text), (), clashes)
    except RecursionError:
        faults.append(Fault(name, "", _TOO_DEEP))
    except tomllib.TOMLDecodeError as error:
        faults.append(_syntax_fault(name, str(error), lines))
    except ValueError:
        faults.append(Fault(name, "", "a number has too many digits"))
    else:
        faults += (Fault(name, place, cause) for place, cause in clashes)
        return None if clashes else document
    return None


def _parsed(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # French keyboards and pasted web pages slip these in, and nobody can see them.
        return tomllib.loads(_NO_BREAK_SPACE.sub(" ", text))


def _syntax_fault(name: str, message: str, lines: list[str]) -> Fault:
    found = _PLACE.fullmatch(message)
    cause = f"not valid TOML: {found[1] if found else message}"
    if not found or not found[2]:
        return Fault(name, "end of file", cause)
    line, column = int(found[2]), int(found[3])
    if any(c in _CURLY_QUOTES for c in lines[line - 1][column - 1 : column]):
        cause += ' (use straight quotes: ")'
    return Fault(name, f"line {line}, column {column}", cause)


def _lowered(value: Any, path: tuple[str, ...], clashes: list[tuple[str, str]]) -> Any:
    if len(path) > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, list):
        return [_lowered(item, (*path, str(number)), clashes) for number, item in enumerate(value, 1)]
    if not isinstance(value, dict):
        return value
    table: Json = {}
    for written, item in value.items():
        key = written.lower()
        if key in table:
            clashes.append(
                (".".join((*path, key)), "the key is written in two letter cases: use one throughout")
            )
        table[key] = _lowered(item, (*path, key), clashes)
    return table
