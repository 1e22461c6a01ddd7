"""Shortest paths on a board."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Place = TypeVar("Place", bound=Hashable)


def shortest_paths(
    start: Place, exits: Callable[[Place], Iterable[Place]], most_steps: int | None = None
) -> dict[Place, tuple[Place, ...]]:
    """A shortest path to each place within reach, the nearest first. Each path begins with `start`.

    Of paths that are equally short, the one through the earlier of `exits` is kept.
    """
    paths: dict[Place, tuple[Place, ...]] = {start: (start,)}
    queue = [paths[start]]
    for path in queue:
        if most_steps is not None and len(path) > most_steps:
            break
        for place in exits(path[-1]):
            if place not in paths:
                paths[place] = (*path, place)
                queue.append(paths[place])
    return paths
