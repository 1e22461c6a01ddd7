"""Who sits where in a round.

A round starts from a known design: the circle method for pairs, and a transversal design for larger
tables. Swaps then mend what the design does not fit, such as uneven tables and withdrawals.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import permutations

# Entrants, in the order of their seats. One alone has a bye.
Group = list[int]

# Meeting someone again weighs this much more than sitting again at a table smaller than the others.
REPEAT = 4
# The search for swaps ends after this many tries for each entrant that bring no gain.
TRIES = 6
# Multiplication in the field of four elements, where the integers modulo 4 would repeat pairs.
TIMES_IN_GF4 = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


def table_sizes(entrants: int, wanted: int, allowed: Collection[int]) -> list[int]:
    """Sizes that differ by one at most: no larger than `wanted` if that can be, and with the fewest byes."""
    for seated in range(entrants, 1, -1):
        fewest = math.ceil(seated / wanted)
        for count in (*range(fewest, seated // 2 + 1), *range(fewest - 1, 0, -1)):
            size, larger = divmod(seated, count)
            sizes = [size + 1] * larger + [size] * (count - larger)
            if size > 1 and set(sizes) <= set(allowed):
                return sizes
    return []


class _History:
    def __init__(self, rounds: Sequence[Sequence[Group]]) -> None:
        self.met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        # By entrant and size of table, and by entrant and seat.
        self.sizes = Counter[tuple[int, int]]()
        self.seats = Counter[tuple[int, int]]()
        # Above zero for those who have mostly sat late in the order.
        self.lateness: defaultdict[int, float] = defaultdict(float)
        for group in (group for groups in rounds for group in groups):
            for seat, entrant in enumerate(group):
                self.met[entrant].update(other for other in group if other != entrant)
                self.sizes[entrant, len(group)] += 1
                if len(group) > 1:
                    self.seats[entrant, seat] += 1
                    self.lateness[entrant] += _lateness(seat, len(group))


def _lateness(seat: int, size: int) -> float:
    return seat / (size - 1) - 0.5


def pair(
    entrants: Sequence[int], wanted: int, allowed: Collection[int], earlier: Sequence[Sequence[Group]]
) -> list[Group]:
    """The tables of the round after those `earlier`, then its byes. The same input gives the same round."""
    history, sizes = _History(earlier), table_sizes(len(entrants), wanted, allowed)
    by_byes = sorted(entrants, key=lambda entrant: history.sizes[entrant, 1])
    byes = by_byes[: len(entrants) - sum(sizes)]
    groups = _design([entrant for entrant in entrants if entrant not in byes], sizes, len(earlier))
    _improve(groups, history, random.Random(len(earlier)))
    return [*(_seated(group, history, len(earlier)) for group in groups), *([entrant] for entrant in byes)]


def _design(entrants: list[int], sizes: list[int], turn: int) -> list[Group]:
    count = len(sizes)
    if set(sizes) == {2}:
        fixed, *others = entrants
        turn %= len(others)
        circle = [fixed, *others[turn:], *others[:turn]]
        return [[circle[table], circle[-1 - table]] for table in range(count)]
    groups: list[Group] = [[] for _ in sizes]
    for index, entrant in enumerate(entrants):
        row, column = divmod(index, count)
        table = column ^ TIMES_IN_GF4[turn % 4][row % 4] if count == 4 else (column + turn * row) % count
        groups[table].append(entrant)
    return groups


def _improve(groups: list[Group], history: _History, dice: random.Random) -> None:
    """Swap entrants between tables. A swap that gains nothing is made too: it may lead to one that does."""
    if len(groups) < 2:
        return
    sizes = Counter(len(group) for group in groups for _ in group)
    usual = max(sizes, key=lambda size: sizes[size])
    group_of = {entrant: group for group in groups for entrant in group}

    def cost(entrant: int, group: Group, instead_of: int) -> int:
        met = history.met[entrant]
        repeats = sum(met.get(other, 0) ** 2 for other in group if other != instead_of)
        return REPEAT * repeats + (history.sizes[entrant, len(group)] if len(group) != usual else 0)

    costs = {entrant: cost(entrant, group, entrant) for entrant, group in group_of.items()}
    in_vain = 0
    while in_vain < TRIES * min(len(costs), 30) and any(costs.values()):
        one = dice.choice([entrant for entrant in costs if costs[entrant]])
        here = group_of[one]
        gain, _, other = max(
            (
                costs[one] + costs[other] - cost(one, there, other) - cost(other, here, one),
                dice.random(),
                other,
            )
            for other, there in group_of.items()
            if there is not here
        )
        in_vain = 0 if gain > 0 else in_vain + 1
        if gain >= 0:
            there = group_of[other]
            here[here.index(one)], there[there.index(other)] = other, one
            group_of[one], group_of[other] = there, here
            costs |= {entrant: cost(entrant, group_of[entrant], entrant) for entrant in (*here, *there)}


def _seated(group: Group, history: _History, turn: int) -> Group:
    """The order that repeats the fewest seats, and then best evens out sitting early and late."""

    def repeats(order: Sequence[int]) -> int:
        return sum(history.seats.get((entrant, seat), 0) ** 2 for seat, entrant in enumerate(order))

    def imbalance(order: Sequence[int]) -> float:
        return sum((history.lateness[each] + _lateness(n, len(order))) ** 2 for n, each in enumerate(order))

    turn %= len(group)
    rotated = group[turn:] + group[:turn]
    # Plain rotation keeps later rounds free of repeats too, so it is preferred.
    if not repeats(rotated):
        return rotated
    orders = {order: repeats(order) for order in permutations(rotated)}
    fewest = min(orders.values())
    if repeats(rotated) == fewest:
        return rotated
    return list(min((order for order in orders if orders[order] == fewest), key=imbalance))
