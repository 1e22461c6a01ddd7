"""Puts a number, in VP, on a position."""

from collections.abc import Iterable, Mapping

from rules.glenmore.computer import terms
from rules.glenmore.computer.forecast import Fact, Outlook, banked
from rules.glenmore.position import Position

_MAX_REMEMBERED = 20_000


class Judge(dict[Fact, float]):
    """`judge[fact]` is the weighted sum of the fact's terms. A term without a weight is ignored."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        super().__init__()
        self.weights = weights

    def __missing__(self, fact: Fact) -> float:
        if len(self) >= _MAX_REMEMBERED:
            self.clear()
        function, *arguments = fact
        value = sum(self.weights.get(name, 0.0) * amount for name, amount in function(*arguments).items())
        self[fact] = value
        return value

    def total(self, facts: Iterable[Fact]) -> float:
        return sum(map(self.__getitem__, facts))

    def own(self, outlook: Outlook) -> float:
        """The part of `margin` that the seat's own turn can change."""
        return banked(outlook.player) + self.total(outlook.prospects()) + self.total(outlook.standings())

    def margin(self, position: Position, seat: int) -> float:
        """How far above its rivals' mean the seat should finish."""
        rivals = [other for other in range(len(position.seats)) if other != seat]
        if position.over:
            scores = [sum(player.vp.values()) for player in position.seats]
            return scores[seat] - sum(scores[other] for other in rivals) / len(rivals)
        outlooks = [Outlook(position, other) for other in rivals]
        theirs = sum(banked(outlook.player) + self.total(outlook.prospects()) for outlook in outlooks)
        return self.own(Outlook(position, seat)) - theirs / len(rivals)

    def purse(self, outlook: Outlook, coins: int) -> float:
        return coins + (self[terms.coins, outlook.turns, coins] if outlook.turns else 0)

    def row(self, outlook: Outlook, resource: str, count: int, level: int) -> float:
        """The worth of so many cubes of a kind, with their warehouse row at `level`."""
        return self[outlook.cubes(resource, count, level)] if outlook.turns and count else 0
