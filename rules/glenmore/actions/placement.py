"""Placing the tile, with its reward and its card (GM-8.1, GM-10)."""

from rules.glenmore.actions.gains import gain, produce
from rules.glenmore.cells import neighbours
from rules.glenmore.pack.components import Card
from rules.glenmore.position import Player, Position
from rules.kit.steps import Events, event
from rules.kit.tuples import Words


def place(position: Position, player: Player, words: Words) -> Events:
    cell, turn = words[0], position.current
    tile = turn.taken
    player.lay(cell, tile)
    events = [event("placed", position.to_move, tile=tile.id, cell=cell)]
    tiles = player.display.tiles
    turn.cell = cell
    turn.eligible = (cell, *[other for other in neighbours(cell) if other in tiles])  # GM-8.2
    turn.extra = player.cards_with("extra_activation")  # GM-10.6, U-9
    if tile.reward:
        events.append(gain(position, player, tile.reward, 1, cell, "reward"))
    if tile.reward_vp:  # S-3
        events.append(gain(position, player, "vp", tile.reward_vp, cell, "reward"))
    if tile.card:
        events.append(event("card", position.to_move, tile=tile.id))
        if tile.card.when == "now":
            events += _resolve_card(position, player, tile.card, cell)
    turn.phase = "gift" if turn.gifts else "activate"
    return events


def choose_gift(position: Position, player: Player, words: Words) -> Events:
    turn = position.current
    cell, _ = turn.gifts[0]
    turn.gifts = turn.gifts[1:]
    turn.phase = "gift" if turn.gifts else "activate"
    return [produce(position, player, resource, cell, "card") for resource in words]


def _resolve_card(position: Position, player: Player, card: Card, cell: str) -> Events:
    turn = position.current
    match card.effect:
        case "two_resources":  # GM-10.2
            turn.gifts = ((cell, 2),)
            return []
        case "activate_all":  # GM-10.14
            turn.eligible, turn.extra = tuple(player.display.tiles), 0
            return []
        case "fill_empty":
            return _fill_empty(position, player)
    # GM-10.3 to GM-10.5, GM-10.12
    return [gain(position, player, card.effect, card.amount, cell, "card")]


def _fill_empty(position: Position, player: Player) -> Events:
    """GM-10.13."""
    events = []
    for cell, tile in player.display.tiles.items():
        if tile.activation is None or player.cubes[cell]:
            continue
        if tile.activation.resource == "any":
            position.current.gifts += ((cell, 1),)
        elif tile.activation.resource:
            events.append(produce(position, player, tile.activation.resource, cell, "card"))
    return events
