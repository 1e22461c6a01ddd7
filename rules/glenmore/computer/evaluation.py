"""What a position is worth to a player, in VP."""

from collections.abc import Iterable, Mapping

from rules.glenmore.computer import terms
from rules.glenmore.computer.forecast import Fact, Forecast, certain_vp
from rules.glenmore.position import Position

_MAX_REMEMBERED = 20_000


class Evaluator(dict[Fact, float]):
    """`evaluator[fact]` is the weighted sum of the fact's terms. A term without a weight is ignored."""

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

    def own(self, forecast: Forecast) -> float:
        """The part of `margin` that the seat's own turn can change."""
        return (
            certain_vp(forecast.player) + self.total(forecast.potential()) + self.total(forecast.standings())
        )

    def margin(self, position: Position, seat: int) -> float:
        """How far above its rivals' mean the seat should finish."""
        rivals = [other for other in range(len(position.seats)) if other != seat]
        if position.over:
            scores = [sum(player.vp.values()) for player in position.seats]
            return scores[seat] - sum(scores[other] for other in rivals) / len(rivals)
        forecasts = [Forecast(position, other) for other in rivals]
        theirs = sum(certain_vp(forecast.player) + self.total(forecast.potential()) for forecast in forecasts)
        return self.own(Forecast(position, seat)) - theirs / len(rivals)

    def coins_worth(self, forecast: Forecast, coins: int) -> float:
        """The coins' own VP, and what they can buy in the turns to come."""
        return coins + (self[terms.coins, forecast.turns, coins] if forecast.turns else 0)

    def cubes_worth(self, forecast: Forecast, resource: str, count: int, level: int) -> float:
        """The worth of so many cubes of a kind, with their warehouse row at `level`."""
        return self[forecast.cubes(resource, count, level)] if forecast.turns and count else 0
