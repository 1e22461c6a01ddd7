"""Several steps of the form `move FROM TO`, offered as one choice of a destination."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from render.common.choices import first_of_each
from rules.kit.paths import shortest_paths
from rules.kit.trial import GameView, Trial
from rules.steps import Step

# By place, then by neighbour, what can be done on arriving there. The empty deed is only to arrive.
_Exits = dict[str, dict[str, list[tuple[str, ...]]]]


class Walk(NamedTuple):
    """`path` runs from the origin to the destination. `deed` is any more words of the last step."""

    path: tuple[str, ...]
    deed: tuple[str, ...] = ()

    @property
    def origin(self) -> str:
        return self.path[0]

    @property
    def destination(self) -> str:
        return self.path[-1]

    @property
    def steps(self) -> tuple[Step, ...]:
        """A path of one place is a deed on the spot, `act PLACE`."""
        if len(self.path) == 1:
            return (Step("act", self.path + self.deed),)
        *before, last = pairwise(self.path)
        return (*(Step("move", hop) for hop in before), Step("move", last + self.deed))

    @property
    def cost(self) -> int:
        return max(1, len(self.path) - 1)

    @property
    def key(self) -> str:
        """The notation, as if the two ends were neighbours."""
        ends = self.path if len(self.path) == 1 else (self.origin, self.destination)
        return str(Walk(ends, self.deed).steps[0])

    @classmethod
    def of(cls, step: Step) -> "Walk":
        places = 1 if step.verb == "act" else 2
        return cls(step.args[:places], step.args[places:])


def find_walks(now: Trial[GameView], most_steps: int) -> list[Walk]:
    """From each origin, every walk by a shortest path. Only the legal steps say where one may go."""
    exits = _explore(now, most_steps)
    found = []
    for origin in dict.fromkeys(step.args[0] for step in now.legal("move")):
        _, *paths = shortest_paths(origin, exits.__getitem__, most_steps).values()
        for path in paths:
            here, there = path[-2:]
            found += [Walk(path, deed) for deed in exits[here][there]]
    return found


def _explore(now: Trial[GameView], most_steps: int) -> _Exits:
    """The ways on from a place are the same for whoever gets there, so each place is tried once."""
    exits = _exits_of(now)
    frontier = dict.fromkeys(exits, now)
    for _ in range(most_steps - 1):
        arrivals = {}
        for here, trial in frontier.items():
            for there in exits[here]:
                if there not in exits:
                    arrivals[there] = trial.then(Step("move", (here, there)))
                    exits[there] = _exits_of(arrivals[there]).get(there, {})
        frontier = arrivals
    return exits


def _exits_of(trial: Trial[GameView]) -> _Exits:
    exits: _Exits = {}
    for step in trial.legal("move"):
        here, there = step.args[:2]
        exits.setdefault(here, {}).setdefault(there, []).append(step.args[2:])
    return exits


def nearest(walks: Iterable[Walk]) -> list[Walk]:
    """Of walks sorted by cost, the first for each destination and deed."""
    return first_of_each(walks, lambda walk: (walk.destination, walk.deed))
