"""Where a Guard can go with the steps that are left, and what he can do on arriving."""

from itertools import pairwise
from typing import NamedTuple

from rules.steps import Step
from rules.wendake import Position, deeds, guard_posts, step


class Walk(NamedTuple):
    """`path` is one territory for a deed in place. `deed` is the end of the last step's text."""

    path: tuple[str, ...]
    deed: tuple[str, ...] = ()

    @classmethod
    def of(cls, legal: Step) -> "Walk":
        length = 1 if legal.verb == "act" else 2
        return cls(legal.args[:length], legal.args[length:])

    @property
    def cost(self) -> int:
        return max(1, len(self.path) - 1)

    @property
    def steps(self) -> tuple[Step, ...]:
        if len(self.path) == 1:
            return (step("act", self.path[0], *self.deed),)
        *before, last = pairwise(self.path)
        return (*(step("move", *hop) for hop in before), step("move", *last, *self.deed))

    @property
    def key(self) -> str:
        """The notation, as if the two ends were neighbours."""
        ends = ("act", self.path[0]) if len(self.path) == 1 else ("move", self.path[0], self.path[-1])
        return " ".join((*ends, *self.deed))


def steps_left(position: Position) -> int:
    return position.task.left if position.task else position.pending[0].steps


def walks(position: Position) -> list[Walk]:
    """Every walk by a shortest path: the cheapest first, then those of the Guards easiest to spare."""
    player, board = position.mover, position.map
    home = board.villages[player.seat].id
    possible = {
        land: [tuple(map(str, deed)) for deed in deeds(position, player, land)] for land in board.wild
    }
    found = []
    for post in guard_posts(position, player):
        paths: list[tuple[str, ...]] = [(post,)]
        reached = {post}
        for path in paths:
            found += [Walk(path, deed) for deed in possible.get(path[-1], ())]
            if len(path) > 1:
                found.append(Walk(path))
            if len(path) <= steps_left(position):
                onward = [
                    t for t in board.adjacent[path[-1]] if t not in reached and (t in board.wild or t == home)
                ]
                reached.update(onward)
                paths += [(*path, there) for there in onward]
    guards = {home: player.village["warrior"], **player.guards}
    return sorted(found, key=lambda walk: (walk.cost, walk.path[-1], walk.deed, -guards[walk.path[0]]))


def nearest(found: list[Walk]) -> list[Walk]:
    """Of walks in that order, the first for each destination and deed."""
    best: dict[tuple[str, ...], Walk] = {}
    for walk in found:
        best.setdefault((walk.path[-1], *walk.deed), walk)
    return list(best.values())
