"""What a position is worth to a player: an estimate of their final score.

Each track is projected to the end of the game, as the uses of its action that are left times the
points of one use. A pair is worth its lower projection, softened while there is time to even it out.
"""

from math import hypot, sqrt, tanh
from typing import NamedTuple

from rules.kit.search import Allowance
from rules.kit.tuples import Words
from rules.wendake.actions import masks, production, war
from rules.wendake.computer.forecast import Forecast, forecast
from rules.wendake.computer.weights import Weights
from rules.wendake.pack.components import COUNTS, RESOURCES
from rules.wendake.position import Player, Position

# Enough to settle choices that the score leaves even, as the tie-breaks do (WK-17.6).
TRACK_TIE_BREAK = 0.01
GOODS_TIE_BREAK = 0.001


class Projection(NamedTuple):
    """A position's `total` for a player, and its main parts."""

    total: float
    ahead: Forecast
    rates: tuple[float, float, float]  # the points of one War, one Ritual and one Mask Ceremony
    spent: float  # resources that will become points
    turtles: float
    ends: dict[str, float]  # where each track should end


class Evaluator:
    """Evaluates the positions of one search, as its mover knows them. Each costs its allowance a node."""

    def __init__(self, start: Position, weights: Weights, allowance: Allowance) -> None:
        self.weights = weights
        self.allowance = allowance
        self._pack = pack = start.pack
        # Any other turtle counts as its stack's mean: what a sample makes of it is only noise.
        self._seen = {stack: pack.stacks[stack].turtle(reward) for stack, reward in start.mover.turtles}
        self._seat = start.to_move
        self._stack_worth = {
            stack.id: sum(t.vp + weights.turtle_track * sum(t.tracks.values()) for t in stack.tiles)
            / len(stack.tiles)
            for stack in pack.stacks.values()
        }
        self._top_mask = max(combination.points for combination in pack.ceremony.values())
        self._forecasts: dict[object, Forecast] = {}
        self._hands: dict[Words, float] = {}

    def worth(self, position: Position, player: Player) -> float:
        return self.project(position, player).total

    def project(self, position: Position, player: Player) -> Projection:
        self.allowance.nodes -= 1
        weights, figures = self.weights, self._pack.figures
        key = (
            *(player.grid, player.flipped, player.markers, player.fire, player.abilities, player.used),
            *(position.year, player.seat == position.to_move and position.pending),
        )
        ahead = self._forecasts.get(key)
        if ahead is None:
            ahead = self._forecasts[key] = forecast(position, player, weights)
        uses, tracks, bonuses = ahead.uses, player.tracks, ahead.bonuses
        time_left = ahead.markers / (3 * figures.years)
        spent = self._spending(position, player, ahead)
        side = spent * weights.side_rate
        rates = (
            self._war_rate(position, player, uses["move"]),
            self._ritual_rate(player),
            self._mask_rate(position, player, ahead),
        )
        projected = {
            "economy": spent * weights.economy_rate,
            "war": uses["war"] * rates[0],
            "ritual": uses["ritual"] * rates[1],
            "mask": uses["mask"] * rates[2],
        }
        total = turtles = self._turtles(position, player, uses, projected)
        ends = {}
        slack = weights.least_slack + weights.slack * ahead.markers if ahead.markers else 0.0
        for first, second in position.pairs:
            one = _capped(tracks[first], projected[first] + bonuses[first] + side, figures.track_max)
            other = _capped(tracks[second], projected[second] + bonuses[second] + side, figures.track_max)
            ends[first], ends[second] = one, other
            # With no slack, the mean less half the gap is the lower of the two.
            total += (one + other) * (0.5 + TRACK_TIE_BREAK) - hypot((one - other) / 2, slack) + slack / 2
        if player.swap_token:
            total += figures.unused_swap_vp + weights.swap_kept * sqrt(time_left)
        total += weights.move_step * time_left * _within(uses["move"], 8)
        total = total + ahead.convenience + GOODS_TIE_BREAK * sum(player.goods.values())
        return Projection(total, ahead, rates, spent, turtles, ends)

    def hand_of(self, position: Position, player: Player) -> float:
        return self.hand(masks.kinds_held(position, player))

    def hand(self, held: Words) -> float:
        """The points of the best combination that mask cards of these kinds make, and a little for each."""
        if (value := self._hands.get(held)) is None:
            rows = self._pack.ceremony.values()
            best = max((row.points for row in rows if masks.ways_to_show(row.pattern, held)), default=0)
            value = self._hands[held] = best + self.weights.mask_card * len(held)
        return value

    def _war_rate(self, position: Position, player: Player, steps: float) -> float:
        held = len(war.majorities(position, player))
        spare = (
            player.village["warrior"] + sum(player.guards.values()) + player.longhouse["warrior"] / 2 - held
        )
        return held * self.weights.war_rate + self.weights.spare_guard * _within(spare, steps)

    def _ritual_rate(self, player: Player) -> float:
        weights, home, waiting = self.weights, player.village, player.longhouse
        women, hunters, warriors = home["woman"], home["hunter"], home["warrior"]
        later = min(women + waiting["woman"], hunters + waiting["hunter"], warriors + waiting["warrior"])
        low, middle, high = sorted((women, hunters, warriors))
        more = self._pack.figures.ritual_recruits
        soon = min(later, low + more, (low + middle + more) / 2, (low + middle + high + more) / 3)
        rate = soon + weights.ritual_later * (later - soon)
        return rate + weights.ritual_spare * ((low + middle + high + more) / 3 - rate)

    def _mask_rate(self, position: Position, player: Player, ahead: Forecast) -> float:
        to_come = (ahead.uses["mask"] + 1 + ahead.cards) / 2
        short = self._top_mask + 1 - self.hand_of(position, player)
        rate: float = self._top_mask + 1 - max(0.0, short) * self.weights.mask_growth**to_come
        return rate * self.weights.mask_rate

    def _spending(self, position: Position, player: Player, ahead: Forecast) -> float:
        """How many resources the player will turn into points."""
        weights, uses = self.weights, ahead.uses
        trades = uses["trade"]
        if not trades:
            return 0.0
        supply = {good: amount + ahead.goods[good] for good, amount in player.goods.items()}
        for _, vegetable in production.workplaces(position, player, "woman"):
            supply[vegetable] += uses["harvest"]
        canoes = player.canoes + _within(uses["canoe"], production.reserve(position, player)) / 2
        supply["fish"] += uses["fish"] * canoes
        hunters = bool(player.village["hunter"]) + position.on_areas(player, "hunter")
        tanned = uses["tan"] / (uses["tan"] + weights.tan_doubt)
        supply["leather"] += (supply["beaver"] + uses["hunt"] * hunters) * tanned
        rooms = (*[weights.vegetable_room] * 3, weights.fish_room, weights.leather_room)
        used = surplus = 0.0
        for resource, room in zip(RESOURCES, rooms, strict=True):
            used += room * trades * tanh(supply[resource] / (room * trades))
            surplus += supply[resource]
        return used + _within(surplus - used, trades * canoes * weights.barter_room)

    def _turtles(
        self, position: Position, player: Player, uses: dict[str, float], projected: dict[str, float]
    ) -> float:
        """The VP of turtles held and within reach. Known track points go into `projected`."""
        total, taken = 0.0, dict(player.turtles)
        for stack_id in taken:
            if player.seat == self._seat and (turtle := self._seen.get(stack_id)):
                total += turtle.vp
                for track, points in turtle.tracks.items():
                    projected[track] += points
            else:
                total += self._stack_worth[stack_id]
        if not uses["war"]:
            return total
        have = war.counts(position, player)
        growth = dict(zip(COUNTS, (uses["move"] / 3, uses["move"] / 3, uses["canoe"]), strict=True))
        hoped = 0.0
        for stack in self._pack.stacks.values():
            if stack.id in taken:
                continue
            gap, growing = stack.needs - have[stack.counts], growth[stack.counts]
            likelihood = self.weights.turtle_near * (growing / (growing + gap)) ** 2 if gap > 0 else 1
            hoped += likelihood * self._stack_worth[stack.id]
        return total + hoped * uses["war"] / (uses["war"] + self.weights.war_doubt)


def _within(amount: float, limit: float) -> float:
    """The smaller of the two, smoothly, so that more of either always counts for something."""
    return limit * tanh(amount / limit) if limit > 0 else 0.0


def _capped(now: int, to_come: float, end: int) -> float:
    """Points that are only hoped for count for little past the end of the track."""
    return min(now + to_come, end + 0.1 * min(to_come, now + to_come - end))
