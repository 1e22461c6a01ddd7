"""What a row of `tiles.csv` means (GM-2). Each reader raises ValueError with the cause."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rules.glenmore.pack.components import (
    COLOURS,
    KINDS,
    MAX_ID,
    RESOURCES,
    STACKS,
    Activation,
    Card,
    Term,
    Tile,
    bundle,
)
from rules.kit.fields import Fields, quote, read_id, read_name

MAX_COST = 4
MAX_AMOUNT = 20
MAX_TAMS = 5
MAX_TERMS = 5
MAX_CUBES = {"trade": 3, "trade_different": len(RESOURCES), "trade_any": 3}

_PLAIN_EFFECTS = (
    *("now:two_resources", "now:fill_empty", "now:activate_all"),
    *("turn:extra_activation", "scoring:double_chieftains"),
)
_COUNTED_EFFECTS = {"now": ("clan", "whisky", "coins"), "end": COLOURS + KINDS}


def _one_of(text: str, known: Sequence[str]) -> str:
    if text not in known:
        raise ValueError(f"{quote(text)} is unknown: choose from {', '.join(known)}")
    return text


def _number(text: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text) or not lowest <= int(text) <= highest:
        raise ValueError(f"{quote(text)} is not a whole number from {lowest} to {highest}")
    return int(text)


def _flag(text: str) -> bool:
    return bool(_number(text or "0", 0, 1))


def _cost(text: str) -> tuple[str, ...]:
    items = tuple(text.split("+")) if text else ()
    if len(items) > MAX_COST:
        raise ValueError(f"a cost has at most {MAX_COST} items")
    for item in items:
        _one_of(item, (*RESOURCES, "whisky", "person", "two_different"))
    if items.count("person") > 1:
        raise ValueError("a cost takes at most one person")
    if "two_different" in items and len(items) > 1:
        raise ValueError("two_different cannot be joined to other items")
    return items


def _term(kind: str, text: str) -> Term:
    payment, equals, points = text.partition("=")
    if not equals:
        raise ValueError(f"{quote(text)} should read payment=VP")
    vp = _number(points, 1, MAX_AMOUNT)
    if kind != "trade":
        return Term(_number(payment, 1, MAX_CUBES[kind]), vp)
    resources = bundle([_one_of(item, RESOURCES) for item in payment.split("+")])
    if len(resources) > MAX_CUBES[kind]:
        raise ValueError(f"a trade takes at most {MAX_CUBES[kind]} resources")
    return Term(len(resources), vp, resources)


def _activation(text: str) -> Activation | None:
    if not text:
        return None
    if text in ("distil", "move"):
        return Activation(text)
    kind, _, rest = text.partition(":")
    if kind == "produce":
        return Activation(kind, resource=_one_of(rest, (*RESOURCES, "any")))
    if kind == "vp":
        return Activation(kind, vp=_number(rest, 1, MAX_AMOUNT))
    if kind not in MAX_CUBES:
        known = "produce:…, distil, trade:…, trade_different:…, trade_any:…, vp:…, move"
        raise ValueError(f"{quote(text)} is unknown: choose from {known}")
    options = rest.split("|")
    if len(options) > MAX_TERMS:
        raise ValueError(f"a tile has at most {MAX_TERMS} options")
    terms = tuple(_term(kind, option) for option in options)
    if len({(term.size, term.resources) for term in terms}) < len(terms):
        raise ValueError("the same payment is listed twice")
    return Activation(kind, terms=terms)


def _card_effect(text: str) -> Card:
    head, _, amount = text.partition("=")
    when, _, effect = head.partition(":")
    if not text or text in _PLAIN_EFFECTS:
        return Card(when, effect)
    if effect in _COUNTED_EFFECTS.get(when, ()):
        return Card(when, effect, _number(amount, 1, MAX_AMOUNT))
    known = ", ".join(
        (*_PLAIN_EFFECTS, "now:clan=N", "now:whisky=N", "now:coins=N", "end:<colour or kind>=N")
    )
    raise ValueError(f"{quote(text)} is unknown: choose from {known}")


_READERS: dict[str, Callable[[str], Any]] = {
    "id": lambda text: read_id(text, MAX_ID),
    "name_en": read_name,
    "name_fr": read_name,
    "stack": lambda text: _one_of(text, ("start", *STACKS)),
    "kind": lambda text: _one_of(text, KINDS),
    "colour": lambda text: _one_of(text, COLOURS),
    "cost": _cost,
    "road": _flag,
    "river": _flag,
    "reward": lambda text: text and _one_of(text, ("clan", "whisky")),
    "activation": _activation,
    "card": str,
    "card_effect": _card_effect,
    "tams": lambda text: _number(text or "0", 0, MAX_TAMS),
}
COLUMNS = tuple(_READERS)


def tidy(cells: Mapping[str, str]) -> dict[str, str]:
    """Drop what carries no meaning: letter case outside the names, and stray spaces."""
    row = {column: " ".join(cells[column].split()) for column in COLUMNS}
    for column, text in row.items():
        if not column.startswith("name_"):
            row[column] = re.sub(r" ?([+|=:]) ?", r"\1", text.lower())
    return row


def read_tile(row: Fields) -> Tile | None:
    """Return a tidy row's tile, or None after noting the fault of each column that has one."""
    read = {column: row.read(column, reader) for column, reader in _READERS.items()}
    values = {column: value for column, value in read.items() if column not in row.wrong}
    for column, cause in _disagreements(values).items():
        row.fault(column, cause)
    if row.wrong:
        return None
    card = values.pop("card_effect")._replace(tams=values.pop("tams"))
    values["card"] = card if values["card"] else None
    return Tile(**values)


def _disagreements(values: Mapping[str, Any]) -> dict[str, str]:
    """Compare the columns that could be read."""
    causes = {}
    if values["card"] and values["card"] != values.get("id", values["card"]):
        causes["card"] = "a card's key is its tile's id"
    if not values["card"] and (values.get("tams") or values.get("card_effect", Card()).when):
        causes["card"] = "a tile with a card effect or tams needs a card: write its id here"
    if values.get("stack") == "start":
        needed = {"road": True, "river": True, "reward": "clan", "cost": (), "card": ""}
        for column, value in needed.items():
            if values.get(column, value) != value:
                causes[column] = (
                    "a starting village has a road, a river and a clan member, and no cost or card"
                )
    elif "stack" in values and values.get("road") and values.get("river"):
        causes["river"] = (
            "only a starting village can have both a road and a river: this could never be placed"
        )
    return causes
