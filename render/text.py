"""Messages in English and French, from the Fluent files under each `locales` folder."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

LOCALES = ("en", "fr")


def locale_of(language: str) -> str:
    """Return our locale for a language tag such as `fr` or `en-GB`."""
    prefix = language[:2].lower()
    return prefix if prefix in LOCALES else LOCALES[0]


def catalog_files(locale: str) -> list[Path]:
    return sorted(Path(__file__).parent.glob(f"**/locales/{locale}/*.ftl"))


@cache
def _bundle(locale: str) -> FluentBundle:
    bundle = FluentBundle([locale], use_isolating=False)
    for path in catalog_files(locale):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def has(key: str) -> bool:
    return _bundle(LOCALES[0]).has_message(key)


def say(locale: str, key: str, /, **args: Any) -> str:
    """Format a message; `key.attribute` gives an attribute. A missing message or argument raises."""
    bundle = _bundle(locale)
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has no text in {locale}")
    text, errors = bundle.format_pattern(pattern, args)
    if errors:
        raise LookupError(f"{key} in {locale}: {errors[0]}")
    return str(text)


def listing(locale: str, items: Iterable[str]) -> str:
    """Join as a sentence would: `a, b and c`."""
    *others, last = list(items) or [""]
    return say(locale, "list-and", others=", ".join(others), last=last) if others else last


def fold(text: str) -> str:
    """Drop case, accents and the kind of apostrophe, to compare what people type."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("’", "'"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def matches(typed: str, *texts: str) -> bool:
    """Whether every word typed occurs in one of the texts."""
    haystack = fold(" ".join(texts))
    return all(word in haystack for word in fold(typed).split())


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
