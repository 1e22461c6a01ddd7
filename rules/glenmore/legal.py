"""The steps that can be played now. This list alone decides what is legal."""

from collections.abc import Callable

from rules.glenmore.cells import neighbours
from rules.glenmore.display import Shape
from rules.glenmore.notation import END
from rules.glenmore.pack.components import RESOURCES, Activation, Bundle, Tile, assorted
from rules.glenmore.position import Phase, Player, Position
from rules.glenmore.warehouse import affordable, buying_price, missing
from rules.kit.steps import step
from rules.steps import Step


def legal_steps(position: Position) -> tuple[Step, ...]:
    phase = position.current.phase
    if phase == "over":
        return ()
    player = position.seats[position.to_move]
    return (*_BY_PHASE[phase](position, player), *_sales(position, player))


def legal_tiles(position: Position, player: Player) -> list[Tile]:
    """GM-4.4."""
    sites = player.sites()
    return [tile for tile in position.tiles_on_track() if can_take(position, player, tile, sites)]


def can_take(position: Position, player: Player, tile: Tile, sites: dict[Shape, list[str]]) -> bool:
    if tile.shape not in sites:
        return False
    if not tile.cost:
        return True
    if tile.cost.count("whisky") > player.whisky:
        return False
    if "person" in tile.cost and not person_payments(player, tile):
        return False
    return any(affordable(payment, player.stock, player.coins, position.levels) for payment in tile.payments)


def payable_offers(position: Position, player: Player, activation: Activation) -> list[Bundle]:
    """GM-8.5, S-4."""
    if position.sheet:
        return [offer for offer in activation.offers if not missing(offer, player.stock)]
    stock, coins = player.stock, player.coins
    return [offer for offer in activation.offers if affordable(offer, stock, coins, position.levels)]


def _takes(position: Position, player: Player) -> list[Step]:
    if tiles := legal_tiles(position, player):
        return [step("take", tile.id) for tile in tiles]
    return [step("discard", tile.id) for tile in position.tiles_on_track()]  # GM-4.6


def _kinds(position: Position, player: Player) -> list[Step]:
    return [
        step("choose", *payment)
        for payment in position.current.taken.payments
        if affordable(payment, player.stock, player.coins, position.levels)
    ]


def person_payments(player: Player, tile: Tile) -> list[Step]:
    """GM-6.1. A member may go only if the others still reach a cell for the tile (U-4)."""
    steps = [step("pay", "chieftain")] if player.chieftains else []
    for cell, count in player.members.items():
        if count and tile.shape in player.sites(leaving=cell):
            steps.append(step("pay", "member", cell))
    return steps


def _payments(position: Position, player: Player) -> list[Step]:
    steps = []
    for item in dict.fromkeys(position.current.owed):
        if item == "person":
            steps += person_payments(player, position.current.taken)
            continue
        steps += [step("pay", item, cell) for cell, cubes in player.cubes.items() if item in cubes]
        price = buying_price(position.levels[item])
        if price and price <= player.coins and position.may_buy:  # GM-7.2, U-6
            steps.append(step("buy", item))
    return steps


def _placements(position: Position, player: Player) -> list[Step]:
    return [step("place", cell) for cell in player.sites().get(position.current.taken.shape, ())]


def _gifts(position: Position, player: Player) -> list[Step]:
    _, count = position.current.gifts[0]
    return [step("choose", *resources) for resources in assorted(count)]


def _activations(position: Position, player: Player) -> list[Step]:
    """GM-8.2 to GM-8.4, GM-10.6."""
    turn, tiles = position.current, player.display.tiles
    steps = []
    for cell in tiles if turn.extra else turn.eligible:
        activation = tiles[cell].activation
        if activation is None or cell in turn.activated:
            continue
        if activation.offers:
            steps += [
                step("activate", cell, *offer) for offer in payable_offers(position, player, activation)
            ]
        elif activation.resource == "any":
            steps += [step("activate", cell, resource) for resource in RESOURCES]
        else:
            steps.append(step("activate", cell))
    return steps + _movement(position, player)


def _movement(position: Position, player: Player) -> list[Step]:
    """GM-9.2 to GM-9.4."""
    turn, members = position.current, player.members
    steps = [END]
    if turn.points:
        may_promote = turn.final or sum(members.values()) > 1
        for cell, count in members.items():
            if count:
                steps += [step("move", cell, target) for target in neighbours(cell) if target in members]
                if may_promote:
                    steps.append(step("promote", cell))
    return steps


def reserved_cubes(position: Position) -> tuple[str, ...]:
    """What is owed and could not be bought back (S-4), and so may not be sold."""
    return () if position.may_buy else position.current.owed


def _sales(position: Position, player: Player) -> list[Step]:
    """GM-7.3."""
    levels, stock, reserved = position.levels, player.stock, reserved_cubes(position)
    steps = []
    for cell, cubes in player.cubes.items():
        previous = ""
        for resource in cubes:
            # Like cubes lie together, and make one step.
            if resource != previous and levels[resource] and stock[resource] > reserved.count(resource):
                steps.append(step("sell", resource, cell))
            previous = resource
    return steps


_BY_PHASE: dict[Phase, Callable[[Position, Player], list[Step]]] = {
    "take": _takes,
    "kinds": _kinds,
    "pay": _payments,
    "place": _placements,
    "gift": _gifts,
    "activate": _activations,
    "move": _movement,
    "discarded": _movement,
}
