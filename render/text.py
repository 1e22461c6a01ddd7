"""Messages in English and French, from the Fluent files under each `locales` folder."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache, partial
from typing import Any, TypeVar

from render.catalogs import own_catalog, plugin_catalog
from render.emoji import kept
from rules.registry import find_plugin

Item = TypeVar("Item")

LOCALES = ("en", "fr")
# A word of four letters may have one wrong, or two swapped.
_ALIKE = 0.75


def locale_of(language: str) -> str:
    """Return our locale for a language tag such as `fr` or `en-GB`."""
    prefix = language[:2].lower()
    return prefix if prefix in LOCALES else LOCALES[0]


def has(key: str) -> bool:
    own = own_catalog(LOCALES[0])
    return key in own.ids or key in own.keys or _from_plugin(LOCALES[0], key) is not None


def say(locale: str, key: str, /, **args: Any) -> str:
    """Format a message; `key.attribute` gives an attribute. A missing message or argument raises."""
    own = own_catalog(locale)
    if key in own.keys:
        return own.format(key, args)
    if found := _from_plugin(locale, key):
        return kept(found(args))
    raise LookupError(f"{key} has no text in {locale}")


def _from_plugin(locale: str, key: str) -> Callable[[dict[str, Any]], str] | None:
    """What formats a plug-in's message: in the reader's language, or in English, or as our default."""
    game_id, _, name = key.partition("-")
    game = None if game_id in own_catalog(locale).prefixes else find_plugin(game_id)
    if game is None:
        return None
    for language in (locale, LOCALES[0]):
        catalog = plugin_catalog(game, language)
        if key in catalog.keys:
            return partial(catalog.format, key)
    # All of a game's commands share their defaults.
    default = "plugin-" + re.sub(r"^command-\w+\.", "command.", name)
    if default not in own_catalog(locale).keys:
        return None
    return lambda args: own_catalog(locale).format(default, args | {"game": game.title})


def listing(locale: str, items: Iterable[str]) -> str:
    """Join as a sentence would: `a, b and c`."""
    *others, last = list(items) or [""]
    return say(locale, "list-and", others=", ".join(others), last=last) if others else last


# Autocomplete folds the same labels at every keystroke.
@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Drop case, accents and the kind of apostrophe, to compare what people type."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("’", "'"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def matches(typed: str, *texts: str) -> bool:
    """Whether every word typed occurs in one of the texts."""
    haystack = fold(" ".join(texts))
    return all(word in haystack for word in fold(typed).split())


def words_of(text: str) -> list[str]:
    """Folded, without signs or emoji."""
    return re.findall(r"[^\W_]+", fold(text))


def respelled(typed: str, texts: Iterable[str], alike: float = _ALIKE) -> str:
    """With each long word that the texts lack changed to the nearest that they have, if one is near."""
    known = {fold(word): word.lower() for text in texts for word in re.findall(r"[^\W_]+", text)}

    def nearest(word: re.Match[str]) -> str:
        near = get_close_matches(fold(word[0]), known, 1, alike)
        return known[near[0]] if near else word[0]

    return re.sub(r"\b[^\W\d_]{4,}\b", nearest, typed)


def best_first(typed: str, items: Iterable[Item], texts: Callable[[Item], Sequence[str]]) -> list[Item]:
    """The items whose texts match, the closest first. An item's first text is its name."""
    return [item for _, item in _by_distance(typed, items, texts)]


def closest(typed: str, items: Iterable[Item], texts: Callable[[Item], Sequence[str]]) -> list[Item]:
    """As `best_first`, but only those that match as well as the first."""
    found = _by_distance(typed, items, texts)
    return [item for distance, item in found if distance == found[0][0]]


def _by_distance(
    typed: str, items: Iterable[Item], texts: Callable[[Item], Sequence[str]]
) -> list[tuple[int, Item]]:
    wanted = fold(typed)
    if not wanted:
        return [(0, item) for item in items]
    found = [(_distance(wanted, texts(item)), item) for item in items if matches(wanted, *texts(item))]
    return sorted(found, key=lambda pair: pair[0])


def _distance(wanted: str, texts: Sequence[str]) -> int:
    """How loosely folded text fits texts that match it. A name may have clauses: `F · Forest`."""
    name, words = fold(texts[0]), words_of(wanted)
    in_name, anywhere = words_of(name), words_of(" ".join(texts))
    fits = (
        wanted in map(fold, texts),
        name.startswith(f"{wanted} · "),
        f" · {wanted} · " in f"{name} · ",
        in_name[: len(words)] == words,
        all(word in in_name for word in words),
        all(any(other.startswith(word) for other in in_name) for word in words),
        all(word in anywhere for word in words),
        matches(wanted, name),
        True,
    )
    return fits.index(True)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
