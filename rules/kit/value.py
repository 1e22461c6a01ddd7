"""A learned estimate of how a game will end. `scripts/train/` makes the weights.

A position is one **row** of numbers for each seat: the hand-made evaluation's total, the share of the game
that is left, then the game's own features. A small network corrects that total.
"""

from collections.abc import Mapping, Sequence
from math import exp, log
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Row = Sequence[float]
Floats = NDArray[np.float32]

TOTAL, TIME = 0, 1
LAYERS = 3
# How far a pack's measures may be from those that were trained on, as a ratio.
TOLERANCE = 1.35


class Model:
    """With `learned` false there is no correction: the fallback for a pack that it does not know."""

    def __init__(self, arrays: Mapping[str, Floats], *, learned: bool = True) -> None:
        self.arrays = arrays
        self.learned = learned
        self._layers = [(arrays[f"weights{n}"], arrays[f"biases{n}"]) for n in range(LAYERS) if learned]
        self._sharpness = arrays["sharpness" if learned else "plain_sharpness"].tolist()

    @classmethod
    def read(cls, path: Path) -> "Model":
        with np.load(path, allow_pickle=False) as file:
            return cls({name: file[name] for name in file.files})

    def plain(self) -> "Model":
        return Model(self.arrays, learned=False)

    def totals(self, rows: Sequence[Row]) -> list[float]:
        """The total to expect for each row. Only their differences within a position are VP."""
        if not self.learned:
            return [row[TOTAL] for row in rows]
        given = np.array(rows, dtype=np.float32)
        # The network says nothing useful of values beyond those that it has met.
        values = np.minimum(np.maximum(given, self.arrays["lowest"]), self.arrays["highest"])
        for number, (weights, biases) in enumerate(self._layers):
            # Not `@`, whose BLAS would start threads in every worker.
            values = np.einsum("ri,io->ro", np.maximum(values, 0) if number else values, weights) + biases
        totals: list[float] = (given[:, TOTAL] + values[:, 0] + values[:, 1] * given[:, TIME]).tolist()
        return totals

    def sharpness(self, rows: Sequence[Row]) -> float:
        """By how much a VP raises the logarithm of a seat's odds, in the position of these rows."""
        terms = sharpness_terms(sum(row[TIME] for row in rows) / len(rows), len(rows))
        return exp(sum(weight * term for weight, term in zip(self._sharpness, terms, strict=True)))

    def chances(self, rows: Sequence[Row]) -> list[float]:
        return shares(self.totals(rows), self.sharpness(rows))


def sharpness_terms(time: float, players: int) -> tuple[float, ...]:
    return 1, time, log(time + 0.02), log(players), time * log(players)


def shares(totals: Sequence[float], sharpness: float) -> list[float]:
    top = max(totals)
    odds = [exp((total - top) * sharpness) for total in totals]
    return [each / sum(odds) for each in odds]


def edge(totals: Sequence[float], seat: int, sharpness: float) -> float:
    """A seat's lead in VP over its rivals, who count for more the likelier they are to win."""
    rivals = [total for other, total in enumerate(totals) if other != seat]
    top = max(rivals)
    return totals[seat] - top - log(sum(exp((total - top) * sharpness) for total in rivals)) / sharpness


def is_alike(measures: Sequence[float], trained_on: Sequence[float]) -> bool:
    pairs = zip(measures, trained_on, strict=True)
    return all(known / TOLERANCE <= measure <= known * TOLERANCE for measure, known in pairs)


def one_of(index: int, count: int) -> list[float]:
    """Features for one of several cases. An index past the last counts as the last."""
    features = [0.0] * count
    features[min(index, count - 1)] = 1.0
    return features
