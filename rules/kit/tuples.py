"""Piles and hands as tuples, which copies of a position can share."""

from rules.chance import Chance

Words = tuple[str, ...]


def without(items: Words, item: str) -> Words:
    """The items, less one copy of `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def adding(items: Words, *more: str) -> Words:
    """The items and these others, sorted, so that their order tells nothing."""
    return tuple(sorted(items + more))


def deal(chance: Chance, source: str, items: Words, count: int) -> Words:
    """Draw `count` of the items, in random order."""
    left = list(items)
    return tuple(left.pop(chance.pick(source, left)) for _ in range(count))
