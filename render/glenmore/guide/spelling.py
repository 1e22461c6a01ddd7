"""From words as people type them, in either language, to the cells, goods and tiles that they name."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from render.common.spelling import ALL_WORDS, with_digits
from render.glenmore.vocabulary import Vocabulary
from render.text import LOCALES, fold, matches
from render.voice import Voice
from rules.glenmore import HOME, RESOURCES, Tile, is_cell

ALL = "all"
_NUMBER = re.compile(r"-?[0-9]{1,2}")
_SYNONYMS = {
    **dict.fromkeys(("wheat", "ble", "bles"), "grain"),
    **dict.fromkeys(("cow", "cows", "vache", "vaches"), "cattle"),
    **dict.fromkeys(ALL_WORDS, ALL),
    "depart": HOME,
}
_IGNORED = (
    *("to", "from", "at", "on", "and", "with", "the", "my", "clan"),
    *(
        "vers",
        "depuis",
        "de",
        "du",
        "des",
        "a",
        "au",
        "en",
        "sur",
        "et",
        "avec",
        "le",
        "la",
        "les",
        "mon",
        "mes",
    ),
)


@cache
def _meanings() -> dict[str, str]:
    """Folded words of both languages, each with the word of the notation that it stands for."""
    meanings = dict(_SYNONYMS)
    for item in (*RESOURCES, "member", "chieftain"):
        for locale in LOCALES:
            word = fold(Vocabulary(Voice(locale)).good(item))
            meanings |= {word: item, f"{word}s": item}
    return meanings


def is_called(tile: Tile, typed: str) -> bool:
    return any(matches(typed, Vocabulary(Voice(locale)).full_title(tile)) for locale in LOCALES)


class Typed:
    """Folded text, sorted: `items` are resources, people and ALL; `names` are all the other words."""

    def __init__(self, text: str, tiles: Iterable[Tile]) -> None:
        self.text = text
        self.cells: list[str] = []
        self.items: list[str] = []
        self.numbers: list[int] = []
        # The numbers that count no item.
        self.spare_numbers: list[int] = []
        self.names: list[str] = []
        # A name goes first, or the stone of "Stone Quarry" would be taken for a payment.
        titles = {fold(tile.name(locale)) for tile in tiles for locale in LOCALES}
        for title in sorted(titles, key=len, reverse=True):
            if " " in title and title in text:
                self.names.append(title)
                text = text.replace(title, " ")
        text = re.sub(r"\btetes? de ", "", text)  # 2 têtes de bétail
        found = re.findall(r"(?<!\w)-[0-9]+|[\w']+", with_digits(text))
        words = [word for word in found if word not in _IGNORED]
        for before, word in pairwise(["", *words]):
            self._sort(word, int(before) if _NUMBER.fullmatch(before) else None)

    @property
    def name(self) -> str:
        return " ".join(self.names)

    @property
    def times(self) -> int:
        """How many times the step is wanted."""
        repeats = Counter(self.cells + self.items).values()
        return max([1, *self.numbers, *repeats])

    def _sort(self, word: str, times: int | None) -> None:
        meaning = _meanings().get(word)
        cell = meaning or re.sub(r"o(?=[0-9])", "w", word)  # ouest
        if is_cell(cell):
            self.cells.append(cell)
        elif meaning:
            self.items += [meaning] * (times or 1)
            if times is not None:
                self.spare_numbers.pop()
        elif _NUMBER.fullmatch(word):
            self.numbers.append(int(word))
            self.spare_numbers.append(int(word))
        else:
            self.names.append(word)
