"""A sentence for each reason to refuse a step."""

from typing import Any

from render.glenmore import terms
from render.markdown import escape
from render.text import clip, has
from render.voice import Voice
from rules.glenmore import View
from rules.steps import IllegalStep

_MAX_QUOTE = 60


def refusal(error: IllegalStep, view: View, voice: Voice) -> str:
    key, details = f"glenmore-no-{error.reason}", error.details
    if not has(key):
        return voice("glenmore-no-other")
    facts = {name: _worded(name, value, view, voice) for name, value in details.items()}
    if error.reason == "no-cell":
        facts["shape"] = terms.shape(details["road"], details["river"])
    if error.reason == "wrong-offer" and (activation := view.tiles[details["tile"]].activation):
        facts["does"] = terms.does(voice, activation, view.rules)
    return voice(key, **facts)


def _worded(name: str, value: Any, view: View, voice: Voice) -> str | int:
    match name:
        case "tile":
            return terms.named(voice, view.tiles[value]) if value in view.tiles else _quoted(value)
        case "tiles":
            return terms.either(voice, (terms.letters(view)[tile] for tile in value))
        case "cell" | "other" | "origin" | "target":
            return terms.code(value)
        case "resource" | "item":
            return terms.noun(voice, value)
        case "owed" | "missing" | "offered":
            return terms.goods(voice, value)
        case "price" | "funds" | "coins":
            return terms.count(voice, "coins", value)
        case "count":
            return terms.count(voice, "resource", value)
        case "points":
            return terms.count(voice, "movement", value)
        case "options":
            return terms.either(voice, (f"**{escape(option)}**" for option in value))
        case "text":
            return _quoted(value)
    return int(value)


def _quoted(text: str) -> str:
    return escape(clip(text, _MAX_QUOTE))
