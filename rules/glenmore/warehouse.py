"""Prices, and what a player can afford (GM-7)."""

from collections.abc import Mapping
from functools import cache

from rules.glenmore.pack.components import Bundle

FULL = 3
_UNOBTAINABLE = -1_000_000


def buying_price(level: int) -> int | None:
    """GM-7.2. None when the row is full."""
    return level + 1 if level < FULL else None


def selling_price(level: int) -> int | None:
    """GM-7.3. None when the row is empty."""
    return level or None


@cache
def balance(level: int, spare: int) -> int:
    """The coins from selling `spare` cubes as far as a row allows or, if negative, from buying them."""
    if spare > 0 and (price := selling_price(level)):
        return price + balance(level - 1, spare - 1)
    if spare < 0:
        price = buying_price(level)
        return balance(level + 1, spare + 1) - price if price else _UNOBTAINABLE
    return 0


def affordable(payment: Bundle, stock: Mapping[str, int], coins: int, levels: Mapping[str, int]) -> bool:
    """GM-7.6. No sale or purchase changes the answer, so a payment once begun can always be finished."""
    for resource, level in levels.items():
        coins += balance(level, stock[resource] - payment.count(resource))
    return coins >= 0


def missing(payment: Bundle, stock: Mapping[str, int]) -> Bundle:
    """The cubes of a payment that the player does not own."""
    lacking = []
    for index, resource in enumerate(payment):
        already_counted = payment[:index].count(resource)
        if already_counted >= stock[resource]:
            lacking.append(resource)
    return tuple(lacking)
