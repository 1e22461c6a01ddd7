"""Searching a rulebook."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from render.presentation import Topic
from render.text import respelled, words_of


class Found(NamedTuple):
    topic: Topic
    # Whether only its text has the words.
    in_passing: bool


class _Words(NamedTuple):
    """Folded, with a space before and after each word."""

    title: str
    keywords: str
    text: str


# Autocomplete searches at every keystroke.
@lru_cache(maxsize=2048)
def _words(topic: Topic) -> _Words:
    return _Words(*(f" {' '.join(words_of(text))} " for text in (topic.title, topic.keywords, topic.text)))


def search(topics: Iterable[Topic], wanted: str) -> list[Found]:
    """The topics that have every word, the best first. Equals keep the rulebook's order."""
    words = words_of(wanted)
    if wanted.strip() and not words:
        return [Found(topic, True) for topic in topics if wanted.strip() in topic.text]
    ranked = [(rank, topic) for topic in topics if (rank := _rank(_words(topic), words)) is not None]
    ranked.sort(key=lambda pair: pair[0])
    return [Found(topic, rank >= _IN_PASSING) for rank, topic in ranked]


def respelled_for(topics: Iterable[Topic], wanted: str) -> str:
    """With its typing slips mended, by the topics' own words."""
    texts = (text for topic in topics for text in (topic.title, topic.keywords, topic.text))
    return respelled(wanted, texts, _ALIKE)


_IN_PASSING = 6
# Among so many words, nearly any has a distant likeness: `annuler` and `annuelle`.
_ALIKE = 0.85


def _rank(topic: _Words, words: list[str]) -> int | None:
    if not words or topic.title.split() == words:
        return 0
    named = topic.keywords + topic.title
    # Most topics lack a word altogether.
    if any(word not in named and word not in topic.text for word in words):
        return None
    whole, begun = [f" {word} " for word in words], [f" {word}" for word in words]
    tests = (
        (whole, topic.keywords),
        (whole, topic.title),
        (begun, topic.title),
        (begun, named),
        (words, topic.title),
        (whole, named + topic.text),
        (begun, named + topic.text),
    )
    return next((n for n, (parts, text) in enumerate(tests, 1) if all(p in text for p in parts)), None)
