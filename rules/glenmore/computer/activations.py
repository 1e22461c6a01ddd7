"""Activating tiles by rule of thumb, once the turn's tile is placed."""

from functools import partial

from rules.glenmore.computer.lines import WORTHWHILE, Line
from rules.glenmore.computer.trades import holding_worth, pay, payment_cost
from rules.glenmore.legal import payable_offers
from rules.glenmore.pack.components import RESOURCES, TILE_CAPACITY, Activation, Bundle, assorted

_WHISKY = 0  # its index in `Counts`


def activate(line: Line) -> None:
    """Take the card's cubes, produce, trade, then refill the tiles that were full."""
    turn, player = line.position.current, line.player
    while turn.phase == "gift":
        line.play("choose", *max(assorted(turn.gifts[0][1]), key=partial(_gift_gain, line)))
    pay(line)
    if turn.phase != "activate":
        return
    pending = _activations(line)
    for cell, activation in pending.items():
        if activation.kind in ("move", "vp"):
            line.play("activate", cell)
    _produce(line, pending)
    while _trade(line, pending):
        _produce(line, pending)
    for cell, activation in pending.items():
        if activation.kind == "produce" and cell not in turn.activated:
            resource = max(player.cubes[cell], key=line.position.levels.__getitem__)
            if line.position.levels[resource]:
                line.play("sell", resource, cell)
    _produce(line, pending)


def _activations(line: Line) -> dict[str, Activation]:
    """The tiles left to activate, with the best of those that Loch Ness reaches."""
    turn, tiles, worth = line.position.current, line.player.display.tiles, line.forecast.worth
    cells = list(turn.eligible)
    if turn.extra:
        distant = [cell for cell in worth if cell not in cells and cell not in turn.activated]
        cells += sorted(distant, key=partial(_distant_gain, line), reverse=True)[: turn.extra]
    return {cell: found for cell in cells if cell not in turn.activated and (found := tiles[cell].activation)}


def _distant_gain(line: Line, cell: str) -> float:
    activation = line.player.display.tiles[cell].activation
    if activation and activation.offers:
        return _best_offer(line, activation)[0]
    return line.forecast.worth[cell] if len(line.player.cubes[cell]) < TILE_CAPACITY else 0.0


def _produce(line: Line, pending: dict[str, Activation]) -> None:
    """A free choice comes last, when what the others have yielded is known."""
    activated, cubes = line.position.current.activated, line.player.cubes
    ready = [
        cell
        for cell, activation in pending.items()
        if activation.resource and cell not in activated and len(cubes[cell]) < TILE_CAPACITY
    ]
    for cell in ready:
        if pending[cell].resource != "any":
            line.play("activate", cell)
    for cell in ready:
        if pending[cell].resource == "any":
            resource = max(RESOURCES, key=lambda kind: _gift_gain(line, (kind,), pending))
            line.play("activate", cell, resource)


def _gift_gain(line: Line, gift: Bundle, pending: dict[str, Activation] | None = None) -> float:
    gain = 0.0
    for resource in dict.fromkeys(gift):
        count, level = line.player.stock[resource], line.position.levels[resource]
        gain += holding_worth(line, resource, count + gift.count(resource), level)
        gain -= holding_worth(line, resource, count, level)
    for cell, activation in (pending or {}).items():
        if activation.offers and cell not in line.position.current.activated:
            gain += max(0, *(_profit(line, activation, offer, gift[0]) for offer in activation.offers))
    return gain


def _profit(line: Line, activation: Activation, offer: Bundle, gift: str = "") -> float:
    reward: float = activation.offers[offer]
    if activation.kind == "distil":
        barrels, standing = line.player.whisky, line.forecast.standing
        reward = line.evaluator[standing(_WHISKY, barrels + 1)] - line.evaluator[standing(_WHISKY, barrels)]
    return reward - payment_cost(line, offer, gift)


def _best_offer(line: Line, activation: Activation) -> tuple[float, Bundle]:
    offers = payable_offers(line.position, line.player, activation)
    return max(((_profit(line, activation, offer), offer) for offer in offers), default=(0.0, ()))


def _trade(line: Line, pending: dict[str, Activation]) -> bool:
    """Make the most profitable trade, if any is worth it."""
    activated = line.position.current.activated
    trades = [
        (*_best_offer(line, activation), cell)
        for cell, activation in pending.items()
        if activation.offers and cell not in activated
    ]
    profit, offer, cell = max(trades, default=(0.0, (), ""))
    if profit < WORTHWHILE:
        return False
    line.play("activate", cell, *offer)
    pay(line)
    return True
