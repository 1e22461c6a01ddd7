"""Every draw and roll: derived from a secret seed, or replayed from a log."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple

from rules.steps import Json


class Draw(NamedTuple):
    """One outcome of chance, such as `Draw("die", "2")`. Neither word holds a space."""

    source: str
    outcome: str


class ChanceError(ValueError):
    """A scripted outcome is impossible, or one is missing and there is no seed."""


class Chance:
    """A game's randomness.

    The n-th pick of a source depends only on the seed, the source and n. So each source is a
    stream of its own, an undo meets the same outcomes again, and no Python version matters. Piles
    are kept in a fixed order and picked from when drawn: a state holds no hidden order.
    """

    __slots__ = ("_counts", "_script", "drawn", "seed")

    def __init__(self, seed: int | None, script: Iterable[Draw] = ()) -> None:
        self.seed = seed
        self.drawn: list[Draw] = []
        self._counts: dict[str, int] = {}
        self._script = list(script)

    def pick(self, source: str, outcomes: Sequence[str]) -> int:
        """Return the index of one of `outcomes`, each equally likely, and note it in `drawn`."""
        count = self._counts.get(source, 0)
        index = self._scripted(source, outcomes) if self._script else None
        if index is None:
            if self.seed is None:
                raise ChanceError(f"an outcome of '{source}' is missing")
            digest = blake2b(f"{self.seed} {source} {count}".encode(), digest_size=8).digest()
            index = int.from_bytes(digest) % len(outcomes)
        self._counts[source] = count + 1
        self.drawn.append(Draw(source, outcomes[index]))
        return index

    def _scripted(self, source: str, outcomes: Sequence[str]) -> int | None:
        for position, draw in enumerate(self._script):
            if draw.source == source:
                if draw.outcome not in outcomes:
                    raise ChanceError(f"'{source}' cannot give '{draw.outcome}' here")
                del self._script[position]
                return outcomes.index(draw.outcome)
        return None

    def script(self, draws: Iterable[Draw]) -> None:
        """Make these the next outcomes of their sources."""
        self._script.extend(draws)

    @property
    def unused(self) -> tuple[Draw, ...]:
        """The scripted outcomes that nothing has drawn yet."""
        return tuple(self._script)

    def take_drawn(self) -> tuple[Draw, ...]:
        """Return the outcomes since the last call, for the log."""
        drawn, self.drawn = tuple(self.drawn), []
        return drawn

    def copy(self) -> "Chance":
        """Return the same streams at the same place, with nothing noted in `drawn`."""
        twin = Chance(self.seed, self._script)
        twin._counts = self._counts.copy()
        return twin

    def to_json(self) -> Json:
        return {"seed": self.seed, "counts": dict(self._counts)}

    @classmethod
    def from_json(cls, data: Json) -> "Chance":
        chance = cls(data["seed"])
        chance._counts = dict(data["counts"])
        return chance
