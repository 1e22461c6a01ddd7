"""A plug-in's data as the variables of its messages."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from render.markdown import escape

# Such a word holds no formatting, and a message can select on it.
_WORD = re.compile(r"[a-z0-9]+(?:[_-][a-z0-9]+)*")


def facts(values: Mapping[str, Any]) -> dict[str, str | int | float]:
    return {name: fact(value) for name, value in values.items()}


def fields_of(instance: Any) -> dict[str, str | int | float]:
    return facts({field.name: getattr(instance, field.name) for field in fields(instance)})


def fact(value: Any) -> str | int | float:
    """Numbers stay numbers, for plurals. Text may come from a pack, so it is escaped."""
    match value:
        case None:
            return "–"
        case bool():
            return str(value).lower()
        case int() | float():
            return value
        case list() | tuple():
            return ", ".join(_item(item) for item in value) or "–"
        case dict():
            return ", ".join(f"{fact(key)} {_item(item)}" for key, item in value.items()) or "–"
    text = str(value)
    return text if _WORD.fullmatch(text) else escape(text)


def _item(value: Any) -> str:
    return f"({fact(value)})" if isinstance(value, list | tuple | dict) else str(fact(value))
