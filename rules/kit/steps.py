"""Making steps and events, reading a step's text, and refusing a step."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from rules.steps import Event, IllegalStep, Step

Events = list[Event]


@lru_cache(maxsize=32_768)
def step(verb: str, *args: str | int) -> Step:
    """Make a step. Equal steps are usually one object, which is quick to make and to find in a list."""
    return Step(verb, tuple(map(str, args)))


def event(kind: str, seat: int | None, /, **data: Any) -> Event:
    return Event(kind, seat, data)


def require(holds: object, reason: str, /, **details: Any) -> None:
    """State a rule: raise IllegalStep, with this reason, unless it holds."""
    if not holds:
        raise IllegalStep(reason, **details)


def unreadable(text: object, longest: int) -> IllegalStep:
    return IllegalStep("unreadable", text=str(text)[:longest])


def split_words(text: object, longest: int) -> list[str]:
    """The words of a step's text, in lower case. There is at least one, or the text is unreadable."""
    if not isinstance(text, str) or len(text) > longest or not text.strip():
        raise unreadable(text, longest)
    return text.lower().split()


def require_readable(given: Step, parse: Callable[[str], Step], longest: int) -> None:
    """Refuse a step that `parse` could not have made, so that later rules can trust its words."""
    text = " ".join(map(str, (given.verb, *given.args)))
    if parse(text) != given:
        raise unreadable(text, longest)
