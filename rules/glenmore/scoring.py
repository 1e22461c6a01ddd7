"""The three scorings and the end of the game (GM-11, GM-12)."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.glenmore.position import Counts, Player, Position
from rules.kit.ranking import in_first_place, places_by
from rules.kit.steps import Events
from rules.steps import Event, Json

VP_BY_LEAD = (0, 1, 2, 3, 5, 8)  # GM-11.3
VP_PER_EXTRA_TILE = -3  # GM-12.4


class Standing(NamedTuple):
    """A player's `count`, its `lead` over the lowest count, and the `vp` for that lead."""

    count: int  # type: ignore[assignment]  # hides tuple.count, which nothing needs here
    lead: int
    vp: int


class ScoringLine(NamedTuple):
    """One player's part in a scoring. The chieftain count includes tams and Castle of Mey."""

    whisky: Standing
    chieftains: Standing
    cards: Standing

    @property
    def total(self) -> int:
        return self.whisky.vp + self.chieftains.vp + self.cards.vp

    def to_json(self) -> Json:
        return {name: standing._asdict() for name, standing in self._asdict().items()} | {"total": self.total}


class Bonus(NamedTuple):
    """The card of `tile` (an id) found `count` tiles of its colour or kind, for `vp`."""

    tile: str
    count: int  # type: ignore[assignment]  # as in Standing
    vp: int


class FinalLine(NamedTuple):
    """One player's final scoring.

    `total` is the `bonuses`, plus the `coins`, plus the `penalty` (0 or less) for the `excess` of
    their `tiles` over the smallest display. `resources` breaks ties.
    """

    bonuses: tuple[Bonus, ...]
    coins: int
    tiles: int
    excess: int
    penalty: int
    total: int
    resources: int

    def to_json(self) -> Json:
        return self._asdict() | {"bonuses": [bonus._asdict() for bonus in self.bonuses]}


def tams(player: Player) -> int:
    return sum(tile.card.tams for tile in player.cards if tile.card)


def chieftain_worth(player: Player) -> int:
    """What one chieftain counts for at a scoring (GM-10.10)."""
    return 2 if player.cards_with("double_chieftains") else 1


def counts(player: Player) -> Counts:
    """GM-11.2."""
    chieftains = player.chieftains * chieftain_worth(player)
    return player.whisky, chieftains + tams(player), len(player.cards)


def lead_vp(lead: int) -> int:
    return VP_BY_LEAD[min(lead, len(VP_BY_LEAD) - 1)]


def scoring_lines(table: Sequence[Counts]) -> tuple[ScoringLine, ...]:
    lowest = [min(column) for column in zip(*table, strict=True)]
    lines = []
    for row in table:
        leads = [count - low for count, low in zip(row, lowest, strict=True)]
        standings = [Standing(count, lead, lead_vp(lead)) for count, lead in zip(row, leads, strict=True)]
        lines.append(ScoringLine(*standings))
    return tuple(lines)


def hold_scoring(position: Position, events: Events) -> None:
    table = tuple(map(counts, position.seats))
    position.scorings += (table,)
    lines = scoring_lines(table)
    for player, line in zip(position.seats, lines, strict=True):
        for source, standing in line._asdict().items():
            player.vp[source] += standing.vp
    data = {"number": len(position.scorings), "lines": [line.to_json() for line in lines]}
    events.append(Event("scoring", None, data))


def bonuses(player: Player) -> tuple[Bonus, ...]:
    """GM-12.2."""
    found = []
    for location in player.cards:
        card = location.card
        if card and card.when == "end":
            count = sum(card.effect in (tile.colour, tile.kind) for tile in player.display.tiles.values())
            found.append(Bonus(location.id, count, count * card.amount))
    return tuple(found)


def final_lines(position: Position) -> tuple[FinalLine, ...]:
    """GM-12.2 to GM-12.4."""
    smallest = min(len(player.display.tiles) for player in position.seats)
    lines = []
    for player in position.seats:
        cards, tiles = bonuses(player), len(player.display.tiles)
        penalty = VP_PER_EXTRA_TILE * (tiles - smallest)
        total = sum(bonus.vp for bonus in cards) + player.coins + penalty
        resources = sum(player.stock.values())
        lines.append(FinalLine(cards, player.coins, tiles, tiles - smallest, penalty, total, resources))
    return tuple(lines)


def finish_game(position: Position, events: Events) -> None:
    lines = final_lines(position)
    for player, line in zip(position.seats, lines, strict=True):
        player.vp.update(bonuses=sum(bonus.vp for bonus in line.bonuses), coins=line.coins, size=line.penalty)
    position.current.phase = "over"
    data = {
        "lines": [line.to_json() for line in lines],
        "scores": list(scores(position)),
        "places": list(places(position)),
        "winners": list(winners(position)),
    }
    events.append(Event("final", None, data))


def scores(position: Position) -> tuple[int, ...]:
    return tuple(sum(player.vp.values()) for player in position.seats)


def places(position: Position) -> tuple[int, ...]:
    """GM-12.5."""
    return places_by([(sum(player.vp.values()), sum(player.stock.values())) for player in position.seats])


def winners(position: Position) -> tuple[int, ...]:
    return in_first_place(places(position)) if position.over else ()
