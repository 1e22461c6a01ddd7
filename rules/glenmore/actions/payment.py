"""Paying for a tile or a trade, and the warehouse (GM-6.1, GM-7, GM-8.8 to GM-8.11)."""

from rules.glenmore.position import Player, Position
from rules.glenmore.warehouse import balance
from rules.kit.steps import Events, event
from rules.kit.tuples import Words, without
from rules.steps import Event


def choose_kinds(position: Position, player: Player, words: Words) -> Events:
    position.current.owed = words
    position.current.phase = "pay"
    return []


def pay(position: Position, player: Player, words: Words) -> Events:
    item = words[0]
    if item == "chieftain":
        cell, debt = None, "person"
        player.chieftains -= 1
    elif item == "member":
        cell, debt = words[1], "person"
        player.members[cell] -= 1
    else:
        cell, debt = words[1], item
        player.remove_cube(item, cell)
    paid = event("paid", position.to_move, item=item, cell=cell, tile=position.payee.id)
    return [paid, *_settle(position, player, debt)]


def buy(position: Position, player: Player, words: Words) -> Events:
    resource = words[0]
    price = -balance(position.levels[resource], -1)
    player.coins -= price
    position.levels[resource] += 1
    bought = event("bought", position.to_move, resource=resource, price=price, tile=position.payee.id)
    return [bought, *_settle(position, player, resource)]


def sell(position: Position, player: Player, words: Words) -> Events:
    resource, cell = words
    price = balance(position.levels[resource], 1)
    player.remove_cube(resource, cell)
    player.coins += price
    position.levels[resource] -= 1
    return [event("sold", position.to_move, resource=resource, cell=cell, price=price)]


def _settle(position: Position, player: Player, debt: str) -> Events:
    """Strike one item off what is owed, and go on if it was the last."""
    turn = position.current
    turn.owed = without(turn.owed, debt)
    if turn.owed:
        return []
    if turn.trading:
        return [_close_trade(position, player)]
    turn.phase = "place"
    return []


def _close_trade(position: Position, player: Player) -> Event:
    turn, tile = position.current, position.payee
    assert tile.activation is not None
    cell, payment = turn.trading, list(turn.offer)
    vp = tile.activation.offers[turn.offer]
    whisky = 1 if tile.activation.kind == "distil" else 0
    player.vp["trades"] += vp
    player.whisky += whisky
    turn.trading, turn.offer, turn.phase = "", (), "activate"
    return event("traded", position.to_move, tile=tile.id, cell=cell, payment=payment, vp=vp, whisky=whisky)
