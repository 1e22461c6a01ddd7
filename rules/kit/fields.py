"""Reading a pack's values one by one, going on past each fault so that all are found in one run."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from rules.packs import Fault

MAX_ID = 24
MAX_NAME = 40
MAX_FAULTS = 200
_ID = re.compile(r"[a-z0-9][a-z0-9_-]*")

Key = str | int


class Name(NamedTuple):
    """Plain text from a pack: escape it before it goes into markdown."""

    en: str
    fr: str

    def text(self, locale: str) -> str:
        return self.fr if locale.startswith("fr") else self.en


def quote(value: object) -> str:
    """A wrong value, short enough for a message."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**12:
        return "a huge number"
    if isinstance(value, str):
        return repr(_shortened(value))
    return _shortened(repr(value))


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_NAME else text[:MAX_NAME] + "…"


def is_id(text: str, longest: int = MAX_ID) -> bool:
    """Whether the text is safe as a word of a step."""
    return len(text) <= longest and bool(_ID.fullmatch(text))


def read_id(text: str, longest: int = MAX_ID) -> str:
    """Return the text, or raise ValueError with the cause, as every reader for `Fields.read` does."""
    if not is_id(text, longest):
        raise ValueError(
            f"{quote(text)} is not 1 to {longest} letters (a-z), digits, - or _, "
            "with a letter or a digit first, so it is not an id"
        )
    return text


def read_name(text: str) -> str:
    if not 1 <= len(text) <= MAX_NAME:
        raise ValueError(f"must have 1 to {MAX_NAME} characters, not {len(text)}")
    if any(unicodedata.category(sign) in ("Cc", "Cf", "Cs", "Zl", "Zp") for sign in text):
        raise ValueError(
            f"must be one line of plain text: {quote(text)} holds a character that cannot be shown"
        )
    return text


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
        self._data: dict[Any, Any] = data if isinstance(data, dict) else {}
        if isinstance(data, list):
            self._data = dict(enumerate(data))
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

    def read(self, key: Key, reader: Callable[[str], Any]) -> Any:
        """What `reader` makes of a text, or None after noting the ValueError that it raised."""
        text = self._take(key, str, "text in quotes")
        if text is None:
            return None
        try:
            return self._keep(key, reader(text))
        except ValueError as error:
            self.fault(key, str(error))
            return None

    def id(self, taken: set[str], *, capitals: bool = False, longest: int = MAX_ID) -> str:
        """An id that is safe in a step's text and not yet in `taken`, which it joins."""
        value = (self._take("id", str, "a word in quotes") or "").strip().lower()
        if "id" not in self.wrong:
            try:
                read_id(value, longest)
            except ValueError as error:
                self.fault("id", str(error))
        if "id" not in self.wrong and value in taken:
            self.fault("id", f"duplicate id {quote(value)}")
        taken.add(value)
        return str(self._keep("id", value.upper() if capitals else value))

    def expect_game(self, game: str) -> None:
        named = self.text("game")
        if named != game and "game" not in self.wrong:
            self.fault("game", f"this is a pack for {quote(named)}, not for {game}")

    def expect_format(self, known: int) -> None:
        named = self._data["format"] if self.has("format") else None
        if type(named) is int and known < named < 1000:
            self.fault("format", f"format {named} needs a newer Longtable: this one reads format {known}")
        elif type(named) is not int or named != known:
            self.fault("format", f"must be {known}, the format that this version reads")
        self._keep("format", known)

    def name(self, key: str = "name") -> Name:
        """A table of `en` and `fr`, or one text for both."""
        if isinstance(self._data.get(key), str):
            self._data = {**self._data, key: dict.fromkeys(Name._fields, self._data[key])}
        table = self.table(key)
        english, french = (table.read(locale, _read_tidy_name) or "" for locale in Name._fields)
        return Name(english, french)

    def amounts(
        self, key: str, kinds: Sequence[str], high: int, *, may_be_empty: bool = True
    ) -> dict[str, int]:
        """A table such as `{ corn = 1, fish = 2 }`, without its zeros."""
        table = self.table(key)
        amounts = {kind: table.number(kind, 0, high) for kind in kinds if table.has(kind)}
        has_other_fault = table.wrong or len(table) > len(amounts)
        if not may_be_empty and not any(amounts.values()) and not has_other_fault:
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
        unknown = (key for key in self._data if key not in self._asked)
        # A hint is slow to find, so none is sought for a fault that would be left out.
        for key in islice(unknown, max(0, MAX_FAULTS - len(self._faults))):
            self.fault("", f"unknown key {quote(key)}{_hint(key, self._asked)}")
        for child in self._children:
            child.close()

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


def _read_tidy_name(text: str) -> str:
    return read_name(unicodedata.normalize("NFC", text).strip())


def _hint(key: object, known: Iterable[Key]) -> str:
    words = sorted(word for word in known if isinstance(word, str))
    close = get_close_matches(key[:MAX_NAME], words, 1) if isinstance(key, str) else []
    return f": did you mean '{close[0]}'?" if close else f": the keys here are {', '.join(words)}"
