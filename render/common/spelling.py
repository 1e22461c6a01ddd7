"""Words that people type in any game."""

import re

ALL_WORDS = ("all", "everything", "tout", "tous", "toutes")
_NUMBERS = {
    word: str(number)
    for number, words in enumerate(
        ("zero", "one un une", "two deux", "three trois", "four quatre", "five cinq")
    )
    for word in words.split()
}


def with_digits(folded: str) -> str:
    """`deux moutons` as `2 moutons`."""
    return re.sub(r"[\w'-]+", lambda word: _NUMBERS.get(word[0], word[0]), folded)
