"""Canoe, Harvest, Hunt, Tan and Fish (WK-4, WK-6 to WK-9)."""

from rules.kit.steps import Events, event
from rules.kit.tuples import Words
from rules.wendake.position import Player, Position


def workplaces(position: Position, player: Player, native: str) -> list[tuple[str, str]]:
    """(territory, good) for each place where the player's Women, or Hunters, produce.

    The village counts once, however many are there (WK-6.2, WK-7.1).
    """
    worker = (player.seat, native)
    places = []
    if player.village[native]:
        home = position.map.villages[player.seat]
        places.append((home.id, home.field if native == "woman" else "beaver"))
    if worker in position.pieces:
        places += [
            (area.territory, area.yields)
            for area, piece in zip(position.map.areas, position.pieces, strict=True)
            if piece == worker
        ]
    return places


def tally(places: list[tuple[str, str]]) -> dict[str, int]:
    goods: dict[str, int] = {}
    for _, good in places:
        goods[good] = goods.get(good, 0) + 1
    return goods


def reserve(position: Position, player: Player) -> int:
    figures = position.pack.figures
    return figures.canoes_on_lakes + figures.canoes_in_reserve - player.canoes


def canoe(position: Position, player: Player, words: Words) -> Events:
    lake = None
    if reserve(position, player):
        player.canoes += 1
        lake = position.map.villages[player.seat].lake  # WK-4.2: any lake would do
    return [event("canoe", player.seat, lake=lake, canoes=player.canoes)]


def harvest(position: Position, player: Player, words: Words) -> Events:
    return _produce("harvest", player, workplaces(position, player, "woman"))


def hunt(position: Position, player: Player, words: Words) -> Events:
    return _produce("hunt", player, workplaces(position, player, "hunter"))


def _produce(kind: str, player: Player, places: list[tuple[str, str]]) -> Events:
    goods = tally(places)
    player.gain(goods)
    return [event(kind, player.seat, goods=goods, territories=list(dict(places)))]


def tan(position: Position, player: Player, words: Words) -> Events:
    beavers, player.goods["beaver"] = player.goods["beaver"], 0
    player.goods["leather"] += beavers
    return [event("tan", player.seat, goods={"leather": beavers} if beavers else {})]


def fish(position: Position, player: Player, words: Words) -> Events:
    player.goods["fish"] += player.canoes
    return [event("fish", player.seat, goods={"fish": player.canoes} if player.canoes else {})]
