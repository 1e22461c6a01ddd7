"""What a player can expect in the rest of the game, as facts for the evaluation."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache

from rules.glenmore.cells import neighbours
from rules.glenmore.computer import terms
from rules.glenmore.pack.components import RESOURCES, Activation
from rules.glenmore.position import Player, Position
from rules.glenmore.scoring import VP_PER_EXTRA_TILE, bonuses, counts
from rules.glenmore.track import MOST_PLAYERS_WITH_DIE

# A function of `terms`, then its arguments.
Fact = tuple[Callable[..., terms.Terms], *tuple[Hashable, ...]]

# Rough VP, used only to compare one cell with another.
_CUBE, _MOVEMENT, _BARREL, _MISSING_CUBE = 1.0, 1.0, 1.2, 2.25
_BLANK, _ROAD, _RIVER = (False, False), (True, False), (False, True)


def pace(position: Position) -> int:
    """The draws between two turns of a player who skips nothing."""
    players = len(position.seats)
    return players + 1 if players <= MOST_PLAYERS_WITH_DIE else players


def turns_left(position: Position, seat: int) -> float:
    """How many turns the seat can expect, beyond the one under way if it has taken its tile (GM-4.7)."""
    index = next(i for i, entry in enumerate(position.track) if isinstance(entry, int) and entry == seat)
    draws = position.undrawn - index
    return 1 + (draws - 1) / pace(position) if draws > 0 else 0


def certain_vp(player: Player) -> int:
    """The VP that are certain. Against the rivals a tile always costs 3, whoever has the fewest."""
    cards = sum(bonus.vp for bonus in bonuses(player)) if player.cards else 0
    return sum(player.vp.values()) + player.coins + cards + VP_PER_EXTRA_TILE * len(player.display.tiles)


@lru_cache(maxsize=4096)
def around(cell: str) -> frozenset[str]:
    return frozenset(neighbours(cell))


class Forecast:
    """What a seat's display promises. It stays true while only members, cubes and coins change."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.seat = position, seat
        self.player = player = position.seats[seat]
        self.turns = turns_left(position, seat)
        self.scorings = 3 - len(position.scorings)
        sizes, draws_a_round = [len(stack) for stack in position.stacks], pace(position)
        # The rounds until each scoring that is left: one is held as each of stacks 1 to 3 runs out.
        stacks_left = range(4 - self.scorings, 4)
        self._waits = tuple(sum(sizes[: last + 1]) // draws_a_round for last in stacks_left)
        self._counts = [counts(other) for other in position.seats]

        self.worth: dict[str, float] = {}  # of one activation, by cell
        self.wanted: set[str] = set()  # the resources that tiles with room left will ask for
        self._grey: set[str] = set()
        self._yields: dict[str, float] = {}
        self._display_facts: list[Fact] = [(terms.time_left, self.turns, len(position.seats))]
        self._read_display(player)

    def _read_display(self, player: Player) -> None:
        tiles, turns, worth = player.display.tiles, self.turns, self.worth
        output = dict.fromkeys(RESOURCES, 0)
        consumers = []
        for cell, tile in tiles.items():
            activation = tile.activation
            if activation is None:
                continue
            room = len(around(cell).difference(tiles))
            if activation.kind == "move":
                role, worth[cell] = "grey", _MOVEMENT
                self._grey.add(cell)
            elif activation.kind == "vp":
                role, worth[cell] = "tavern", activation.vp
            elif activation.resource == "any":
                role, worth[cell] = "farm", 1.5 * _CUBE
            elif activation.resource:
                role, worth[cell] = "farm", _CUBE
                if room > 1:
                    output[activation.resource] += 1
            else:
                consumers.append((cell, activation, room))
                continue
            self._display_facts.append((terms.plot, turns, role, worth[cell], room))
        supply = tuple(min(output[kind] + player.stock[kind], 3) for kind in RESOURCES)
        for cell, activation, room in consumers:
            worth[cell], wanted = _trade_worth(activation, supply, self.scorings, self.position.rules)
            role = "distillery" if activation.kind == "distil" else "market"
            self._display_facts.append((terms.plot, turns, role, worth[cell], room))
            self._display_facts.append((terms.plot, turns, f"any_{role}", 1, room))
            if room:
                self.wanted |= wanted
        self._display_facts.append((terms.variety, turns, tuple(kind for kind in RESOURCES if output[kind])))
        for tile in player.cards:
            if tile.card and tile.card.when == "end":
                self._display_facts.append((terms.card, turns, "bonus", 1))
            elif tile.card and tile.card.when == "scoring":
                self._display_facts.append((terms.card, turns, "mey", 1))
            elif tile.card and tile.card.when == "turn":
                self._display_facts.append((terms.card, turns, "ness", max(worth.values(), default=0)))

    def site_yield(self, cell: str) -> float:
        """The worth of the activations around an empty cell."""
        if cell not in self._yields:
            self._yields[cell] = sum(filter(None, map(self.worth.get, neighbours(cell))))
        return self._yields[cell]

    def building_sites(self, members: Mapping[str, int]) -> Fact:
        sites = self.player.display.sites([cell for cell, count in members.items() if count])
        best, count, mobile = {}, 0, False
        for shape, cells in sites.items():
            best[shape] = round(max(map(self.site_yield, cells)) * 2) / 2
            count += len(cells)
            mobile = mobile or any(not self._grey.isdisjoint(around(cell)) for cell in cells)
        blank, road, river = best.get(_BLANK, -1), best.get(_ROAD, -1), best.get(_RIVER, -1)
        return terms.building_sites, self.turns, blank, road, river, min(count, 9), mobile

    def clan(self, members: int) -> Fact:
        return terms.clan, self.turns, self.scorings, members, min(self.player.whisky, 1)

    def cubes(self, resource: str, count: int, level: int) -> Fact:
        return terms.cubes, self.turns, resource, count, level, resource in self.wanted

    def standing(self, category: int, count: int) -> Fact:
        """`category` is an index into `Counts`, and `count` the seat's own."""
        table = [row[category] for row in self._counts]
        table[self.seat] = count
        return (
            terms.standing,
            ("whisky", "chieftains", "cards")[category],
            self.seat,
            tuple(table),
            self._waits,
        )

    def standings(self) -> list[Fact]:
        return [self.standing(category, count) for category, count in enumerate(counts(self.player))]

    def potential(self) -> list[Fact]:
        """Everything that only later turns can turn into VP."""
        if not self.turns:
            return []
        player, levels = self.player, self.position.levels
        return [
            *self._display_facts,
            (terms.coins, self.turns, player.coins),
            *(self.cubes(kind, count, levels[kind]) for kind, count in player.stock.items() if count),
            self.clan(sum(player.members.values())),
            self.building_sites(player.members),
        ]


@lru_cache(maxsize=16384)
def _trade_worth(
    activation: Activation, supply: tuple[int, ...], scorings: int, rules: str
) -> tuple[float, frozenset[str]]:
    """The profit of a tile's best payment, given the cubes owned or produced, and the kinds that it takes."""
    missing_cube = _MISSING_CUBE * (2 if rules == "sheet" else 1)
    best = 0.0
    for payment, vp in activation.offers.items():
        supplied = sum(min(payment.count(kind), count) for kind, count in zip(RESOURCES, supply, strict=True))
        cost = supplied * _CUBE + (len(payment) - supplied) * missing_cube
        best = max(best, (vp or _BARREL * (scorings + 1)) - cost)
    return best, frozenset(kind for payment in activation.offers for kind in payment)
