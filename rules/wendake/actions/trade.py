"""Trade: barter, smallpox, progress and economy (WK-12)."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement

from rules.kit.steps import Events, event, step
from rules.kit.tuples import Words, without
from rules.steps import Step
from rules.wendake.actions.masks import turn_up
from rules.wendake.pack.components import NATIVES, RESOURCES, VEGETABLES, Level
from rules.wendake.position import Player, Position
from rules.wendake.scoring import advance, score_action


def resources_held(player: Player) -> Words:
    goods = player.goods
    return tuple([resource for resource in RESOURCES if goods[resource]])


def price(level: Level, vegetables: Words) -> dict[str, int]:
    """A level's price, with these for its "any vegetable"."""
    goods = {good: amount for good, amount in level.cost.items() if good != "vegetable"}
    for vegetable in vegetables:
        goods[vegetable] = goods.get(vegetable, 0) + 1
    return goods


def ways_to_pay(level: Level, goods: Mapping[str, int]) -> list[Words]:
    """Each mix of vegetables with which these goods cover the level's price."""
    cost = level.cost
    for good, amount in cost.items():
        if good != "vegetable" and goods[good] < amount:
            return []
    spare = [vegetable for vegetable in VEGETABLES if goods[vegetable] > cost.get(vegetable, 0)]
    return [
        mix
        for mix in combinations_with_replacement(spare, cost.get("vegetable", 0))
        if all(mix.count(vegetable) + cost.get(vegetable, 0) <= goods[vegetable] for vegetable in spare)
    ]


@cache
def _barters(held: Words) -> tuple[Step, ...]:
    return tuple(step("barter", give, get) for give in held for get in RESOURCES if get != give)


@cache
def _payments(held: Words, most: int) -> tuple[Step, ...]:
    return tuple(step("pay", *paid) for size in range(most, 0, -1) for paid in combinations(held, size))


def exchange_steps(position: Position, player: Player) -> list[Step]:
    return list(_barters(resources_held(player)))


def trade_steps(position: Position, player: Player) -> list[Step]:
    """WK-12.1: each part is optional, so a Trade may begin with any of them."""
    return (exchange_steps(position, player) if player.canoes else []) + buy_steps(position, player)


def barter_steps(position: Position, player: Player) -> list[Step]:
    assert position.task
    return [step("smallpox"), *(exchange_steps(position, player) if position.task.left else ())]


def lose_steps(position: Position, player: Player) -> list[Step]:
    return [step("lose", native) for native in NATIVES if player.village[native]]


def buy_steps(position: Position, player: Player) -> list[Step]:
    steps = []
    progress = position.pack.progress
    for level in position.pack.levels.values():
        if mixes := ways_to_pay(level, player.goods):
            tiles = [tile for tile in position.progress if progress[tile].level == level.level]
            steps += [step("buy", tile, *mix) for tile in tiles for mix in mixes]
    return steps + pay_steps(position, player)


def pay_steps(position: Position, player: Player) -> list[Step]:
    return list(_payments(resources_held(player), position.pack.figures.economy_max))


def barter(position: Position, player: Player, words: Words) -> Events:
    """WK-12.2, and the `exchange` ability, which has no smallpox (WK-16.2)."""
    give, get = words
    player.goods[give] -= 1
    player.goods[get] += 1
    assert position.task
    stage, left, _ = position.task
    if stage != "exchange":
        position.go_on("barter", left - 1)
    elif left > 1:
        position.go_on("exchange", left - 1)
    else:
        position.task = None
    return [event("barter", player.seat, give=give, get=get)]


def ready_ward(position: Position, player: Player) -> str | None:
    abilities = position.pack.abilities
    wards = (owner for owner in player.abilities if abilities[owner].effect == "ward")
    return next((owner for owner in wards if owner not in player.used), None)


def smallpox(position: Position, player: Player, words: Words) -> Events:
    """WK-12.3, and the `ward` ability (WK-16.3)."""
    events: Events = []
    card = turn_up(position, events)
    ward = None
    if card is None or not position.pack.cards[card].skull:
        outcome = "safe"
    elif not any(player.village.values()):
        outcome = "empty"
    elif ward := ready_ward(position, player):
        player.used += (ward,)
        outcome = "warded"
    else:
        outcome = "struck"
    position.go_on("lose" if outcome == "struck" else "buy")
    return [*events, event("smallpox", player.seat, card=card, outcome=outcome, ward=ward)]


def lose(position: Position, player: Player, words: Words) -> Events:
    player.village[words[0]] -= 1
    player.longhouse[words[0]] += 1
    position.go_on("buy")
    return [event("lose", player.seat, native=words[0])]


def buy(position: Position, player: Player, words: Words) -> Events:
    """WK-12.4, WK-12.5."""
    tile = position.pack.progress[words[0]]
    level = position.pack.levels[tile.level]
    paid = price(level, words[1:])
    for good, amount in paid.items():
        player.goods[good] -= amount
    position.progress = without(position.progress, tile.id)
    player.abilities += (tile.id,)
    if resources_held(player):
        position.go_on("pay")
    else:
        position.task = None
    events = [event("buy", player.seat, tile=tile.id, level=tile.level, goods=paid)]
    for track, points in (("economy", level.economy_points), (tile.track, level.track_points)):
        if points:
            events.append(advance(position, player, track, points, "progress"))
    return events


def pay(position: Position, player: Player, words: Words) -> Events:
    """WK-12.6."""
    for resource in words:
        player.goods[resource] -= 1
    position.task = None
    paid = event("pay", player.seat, goods=dict.fromkeys(words, 1))
    return [paid, *score_action(position, player, "trade", len(words))]
