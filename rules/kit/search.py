"""Choosing a computer player's level, and keeping its search within a budget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from time import process_time
from typing import TypeVar

from rules.game import LEVELS, Budget

Level = TypeVar("Level")


def find_level(levels: Mapping[str, Level], name: str, offered: Sequence[str] = LEVELS) -> Level:
    if name not in levels:
        raise ValueError(f"unknown level '{name}': choose from {', '.join(offered)}")
    return levels[name]


@dataclass(slots=True)
class Allowance:
    """What is left of a search's budget. The search lowers `nodes` as it goes."""

    nodes: float
    deadline: float  # on the clock of `process_time`

    @classmethod
    def start(
        cls, own: Budget, asked: Budget | None, *, node_share: float = 1, time_share: float = 1
    ) -> "Allowance":
        """Start the clock on a share of the limits `asked` for, or of the level's `own` where none is."""
        asked = asked or own
        nodes = _first_limit(asked.nodes, own.nodes)
        seconds = _first_limit(asked.seconds, own.seconds)
        return cls(nodes * node_share, process_time() + seconds * time_share)

    @property
    def spent(self) -> bool:
        return self.nodes <= 0 or process_time() >= self.deadline


def _first_limit(*limits: float | None) -> float:
    return next((limit for limit in limits if limit is not None), float("inf"))
