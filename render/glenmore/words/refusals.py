"""A sentence for each reason to refuse a step."""

from typing import Any

from render.glenmore.vocabulary import Vocabulary, letters, shape
from render.markdown import escape
from render.text import clip
from rules.glenmore import View
from rules.steps import IllegalStep

_MAX_QUOTED = 60


def explain(error: IllegalStep, view: View, words: Vocabulary) -> str:
    key, details = f"no-{error.reason}", error.details
    if not words.has(key):
        return words("no-other")
    facts = {name: _detail(name, value, view, words) for name, value in details.items()}
    if error.reason == "no-cell":
        facts["shape"] = shape(details["road"], details["river"])
    if error.reason == "wrong-offer" and (activation := view.tiles[details["tile"]].activation):
        facts["does"] = words.does(activation, view.rules)
    return words(key, **facts)


def _detail(name: str, value: Any, view: View, words: Vocabulary) -> str | int:
    match name:
        case "tile":
            return words.named(view.tiles[value]) if value in view.tiles else _quoted(value)
        case "tiles":
            return words.either(letters(view)[tile] for tile in value)
        case "cell" | "other" | "origin" | "target":
            return words.code(value)
        case "resource" | "item":
            return words.good(value)
        case "owed" | "missing" | "offered" | "goods":
            return words.goods(value)
        case "price" | "funds" | "coins":
            return words.count("coins", value)
        case "count":
            return words.count("resource", value)
        case "points":
            return words.count("movement", value)
        case "options":
            return words.either(f"**{escape(option)}**" for option in value)
        case "text":
            return _quoted(value)
    return int(value)


def _quoted(text: str) -> str:
    return escape(clip(text, _MAX_QUOTED))
