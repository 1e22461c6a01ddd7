"""Places and winners."""

from collections.abc import Sequence


def places_by(results: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place from 1, given its score and then its tie-breaks. Equals share a place.

    >>> places_by([(40, 2), (52, 0), (40, 2), (40, 1)])
    (2, 1, 2, 4)
    """
    return tuple(1 + sum(other > result for other in results) for result in results)


def in_first_place(places: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, place in enumerate(places) if place == 1)


def shares_of_the_win(places: Sequence[int]) -> list[float]:
    return [(place == 1) / places.count(1) for place in places]
