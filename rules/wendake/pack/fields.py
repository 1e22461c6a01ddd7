"""Reading a pack's values one by one, going on past each fault so that all are found in one run."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from rules.packs import Fault
from rules.wendake.pack.components import Name

MAX_ID = 24
MAX_NAME = 40
MAX_FAULTS = 200
_ID = re.compile(r"[a-z0-9][a-z0-9_-]*")

Key = str | int


def quote(value: object) -> str:
    """A wrong value, short enough for a message."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**12:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= MAX_NAME else text[:MAX_NAME] + "…"


class Fields:
    """A table or a list of a file.

    A wrong value is noted and read as a stand-in. What is inside a missing table is not reported
    again. `tidy` gathers what was read, in one spelling.
    """

    def __init__(self, data: object, file: str, faults: list[Fault], place: str = "") -> None:
        self.file = file
        self.place = place
        self.tidy: Any = [None] * len(data) if isinstance(data, list) else {}
        self.wrong: set[Key] = set()
        self.present = isinstance(data, dict | list)
        self._data: dict[Any, Any] = (
            dict(enumerate(data)) if isinstance(data, list) else data if isinstance(data, dict) else {}
        )
        self._faults = faults
        self._asked: set[Key] = set()
        self._children: list[Fields] = []

    def __len__(self) -> int:
        return len(self._data)

    def has(self, key: Key) -> bool:
        self._asked.add(key)
        return key in self._data

    def fault(self, key: Key, cause: str) -> None:
        self.wrong.add(key)
        if self.present and len(self._faults) < MAX_FAULTS:
            self._faults.append(Fault(self.file, self._place_of(key), cause))

    def number(self, key: Key, low: int, high: int) -> int:
        wanted = f"a whole number from {low} to {high}"
        value = self._take(key, int, wanted)
        if value is not None and not low <= value <= high:
            self.fault(key, f"must be {wanted}, not {quote(value)}")
        return low if key in self.wrong else int(self._keep(key, value))

    def flag(self, key: Key) -> bool:
        """An optional true or false."""
        return self.has(key) and bool(self._keep(key, self._take(key, bool, "true or false")))

    def text(self, key: Key) -> str:
        """A keyword, in lower case and without spaces."""
        value = self._take(key, str, "a word in quotes") or ""
        return str(self._keep(key, "".join(value.lower().split())))

    def word(self, key: Key, choices: Sequence[str], what: str) -> str:
        """One of `choices`, or "" after a fault."""
        value = self.text(key)
        if value not in choices and key not in self.wrong:
            self.fault(key, f"unknown {what} {quote(value)}: choose from {', '.join(choices)}")
        return "" if key in self.wrong else value

    def id(self, taken: set[str], *, capitals: bool = False) -> str:
        """An id that is safe in a step's text and not yet in `taken`, which it joins."""
        value = (self._take("id", str, "a word in quotes") or "").strip().lower()
        if "id" not in self.wrong:
            if len(value) > MAX_ID or not _ID.fullmatch(value):
                self.fault("id", f"{quote(value)} is not 1 to {MAX_ID} letters (a-z), digits, - or _")
            elif value in taken:
                self.fault("id", f"duplicate id {quote(value)}")
        taken.add(value)
        return str(self._keep("id", value.upper() if capitals else value))

    def name(self, key: str = "name") -> Name:
        """A table of `en` and `fr`, or one text for both."""
        if isinstance(self._data.get(key), str):
            self._data = {**self._data, key: dict.fromkeys(Name._fields, self._data[key])}
        table = self.table(key)
        return Name(table._line("en"), table._line("fr"))

    def amounts(
        self, key: str, kinds: Sequence[str], high: int, *, may_be_empty: bool = True
    ) -> dict[str, int]:
        """A table such as `{ corn = 1, fish = 2 }`, without its zeros."""
        table = self.table(key)
        amounts = {kind: table.number(kind, 0, high) for kind in kinds if table.has(kind)}
        if not (may_be_empty or any(amounts.values()) or table.wrong or len(table) > len(amounts)):
            table.fault("", "must give at least one good")
        return {kind: amount for kind, amount in amounts.items() if amount}

    def table(self, key: Key) -> "Fields":
        return self._child(key, self._take(key, dict, "a table"))

    def items(self, key: str, low: int, high: int) -> "Fields":
        """A list, whose keys are `range(len(...))`."""
        value = self._take(key, list, "a list")
        if value is not None and len(value) > high:
            self.fault(key, f"too many entries: {len(value)}, and the limit is {high}")
            value = None
        elif value is not None and len(value) < low:
            self.fault(key, f"too few entries: {len(value)}, and at least {low} must be given")
        return self._child(key, value)

    def tables(self, key: str, low: int, high: int) -> list["Fields"]:
        items = self.items(key, low, high)
        return [items.table(index) for index in range(len(items))]

    def ignore_rest(self) -> None:
        """Keep quiet about the other keys, when a fault makes it unclear which belong."""
        self._asked.update(self._data)

    def close(self) -> None:
        """Report every key, here or deeper, that nothing asked for."""
        for key in self._data:
            if key not in self._asked:
                self.fault("", f"unknown key {quote(key)}{_hint(key, self._asked)}")
        for child in self._children:
            child.close()

    def _line(self, key: str) -> str:
        value = unicodedata.normalize("NFC", self._take(key, str, "text in quotes") or "").strip()
        if key not in self.wrong:
            if not 1 <= len(value) <= MAX_NAME:
                self.fault(key, f"must have 1 to {MAX_NAME} characters, not {len(value)}")
            elif any(unicodedata.category(sign) in ("Cc", "Cf", "Cs", "Zl", "Zp") for sign in value):
                self.fault(key, "must be one line, with no control characters")
        return str(self._keep(key, value))

    def _take(self, key: Key, kind: type, wanted: str) -> Any:
        if not self.has(key):
            self.fault(key, f"missing: give {wanted}")
        elif type(self._data[key]) is not kind:
            self.fault(key, f"must be {wanted}, not {quote(self._data[key])}")
        else:
            return self._data[key]
        return None

    def _keep(self, key: Key, value: Any) -> Any:
        self.tidy[key] = value
        return value

    def _child(self, key: Key, data: object) -> "Fields":
        place = self._place_of(key)
        if isinstance(data, dict) and isinstance(key, int):
            label = data.get("id")
            if isinstance(label, str) and _ID.fullmatch(label.lower()):
                place += f" ({label[:MAX_ID]})"
        child = Fields(data, self.file, self._faults, place)
        self._children.append(child)
        self._keep(key, child.tidy)
        return child

    def _place_of(self, key: Key) -> str:
        if isinstance(key, int):
            return f"{self.place} {key + 1}"
        return ", ".join(part for part in (self.place, key) if part)


def _hint(key: object, known: Iterable[Key]) -> str:
    words = sorted(word for word in known if isinstance(word, str))
    close = get_close_matches(key[:MAX_NAME], words, 1) if isinstance(key, str) else []
    return f": did you mean '{close[0]}'?" if close else f": the keys here are {', '.join(words)}"
