"""A sentence for each reason that a step can be refused."""

from typing import Any

from render.text import clip
from render.wendake.vocabulary import Vocabulary
from rules.steps import IllegalStep

_MAX_QUOTED = 60


def explain(error: IllegalStep, words: Vocabulary) -> str:
    if not words.has(f"refused-{error.reason}"):
        return words("refused")
    details = {key: _detail(key, value, words) for key, value in error.details.items()}
    return words(f"refused-{error.reason}", **details)


def _detail(key: str, value: Any, words: Vocabulary) -> str | int:
    match key:
        case "owner":
            return words.seat(value)
        case "action" | "next":
            return words.action(value)
        case "stage":
            return words("stage", stage=value)
        case "good":
            return words.good(value)
        case "goods":
            return ", ".join(f"{words.goods({good: n})} ({words.good(good)})" for good, n in value.items())
        case "tile" | "ability" | "tribe" | "combination" | "lake":
            return _component(value, words)
        case "tribes" | "kinds":
            return words.all(words.kind(one) if key == "kinds" else _component(one, words) for one in value)
        case "cells" | "options":
            return words.some((words.text(str(one)) for one in value), ", " if key == "cells" else " / ")
    return value if isinstance(value, int) else words.text(clip(value, _MAX_QUOTED))


def _component(id: str, words: Vocabulary) -> str:
    """A component's name, or the id as it was typed if the pack has no such thing."""
    pack = words.pack
    if id in pack.progress or id in pack.tribes:
        return words.owner(id)
    if id in pack.tiles:
        return words.tile(id)
    if id in pack.ceremony:
        return words.combination(id)
    lakes = (board.lakes[id] for board in pack.maps.values() if id in board.lakes)
    return next((words.name(lake.name) for lake in lakes), words.text(id))
