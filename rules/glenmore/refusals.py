"""The rules that a step must meet, each with its reason for refusing. Tiles go by their id.

`legal` decides what is legal. A step is in its list exactly when `check_step` lets it pass.
"""

from collections.abc import Callable
from typing import NoReturn

from rules.glenmore.cells import neighbours, touching
from rules.glenmore.legal import legal_tiles, person_payments, reserved_cubes
from rules.glenmore.notation import MAX_TEXT, parse
from rules.glenmore.pack.components import Bundle, Tile
from rules.glenmore.position import Player, Position
from rules.glenmore.warehouse import FULL, affordable, balance, buying_price, missing
from rules.kit.steps import require, require_readable
from rules.kit.tuples import Words
from rules.steps import IllegalStep, Step

# Every reason, with the keys of its details.
REASONS: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("unreadable", ("text",)),
    ("game-over", ()),
    # The wrong moment
    ("take-first", ()),
    ("choose-first", ("tile", "count")),  # so many resources must be named, for that tile
    ("pay-first", ("tile", "owed")),  # `owed` lists resources and "person"
    ("place-first", ("tile",)),
    ("already-taken", ("tile",)),
    ("already-placed", ("tile", "cell")),
    ("already-moving", ()),  # no activation after a movement point is spent
    ("tile-discarded", ("tile",)),  # only selling and ending are left
    ("nothing-to-pay", ()),
    ("nothing-to-choose", ()),
    # Taking a tile
    ("not-on-track", ("tile",)),  # `tile` is as typed, and may not be in the pack
    ("must-take", ("tiles",)),  # no discarding while these are legal
    ("no-cell", ("tile", "road", "river")),  # no cell within reach fits a tile with these two flags
    ("no-whisky", ("tile",)),
    ("no-person", ("tile",)),  # no chieftain, and no member that can be spared
    # Paying, for a tile or an activation
    ("too-expensive", ("tile", "missing", "price", "funds")),  # `funds`: coins after selling all spare cubes
    ("sold-out", ("resource",)),  # its row is full
    ("no-two-kinds", ("tile",)),  # no pair of resources is affordable
    ("missing-cubes", ("tile", "missing")),  # S-4: an activation takes owned cubes only
    ("no-buying", ()),  # S-4
    ("no-coins", ("resource", "price", "coins")),  # a sale has to come first
    ("not-owed", ("item", "owed")),  # `item` is a resource or "person"
    ("no-chieftain", ()),
    ("member-needed", ("cell", "tile")),  # without that member the tile would have no cell
    ("wrong-count", ("count",)),  # exactly so many resources must be named
    ("not-different", ()),
    # What a cell holds, and selling
    ("no-tile", ("cell",)),
    ("no-cube", ("resource", "cell")),
    ("no-member", ("cell",)),
    ("no-demand", ("resource",)),  # its row is empty
    ("cube-needed", ("resource",)),  # S-4: it is owed, and could not be bought back
    # Placing
    ("occupied", ("cell", "tile")),  # `tile` lies there
    ("not-touching", ("cell",)),
    ("no-member-near", ("cell",)),
    ("river-blocked", ("cell", "other")),  # the river at `other` would run into the tile's blank edge
    ("river-broken", ("cell", "other")),  # the tile's river would run into the blank edge at `other`
    ("second-river", ("cell",)),
    ("road-blocked", ("cell", "other")),
    ("road-broken", ("cell", "other")),
    ("second-road", ("cell",)),
    # Activating
    ("no-activation", ("cell", "tile")),
    ("already-activated", ("cell", "tile")),
    ("not-eligible", ("cell", "tile", "extra_used")),  # `extra_used`: Loch Ness has served this turn
    ("name-resource", ("cell", "tile")),  # Iona Abbey needs exactly one
    ("takes-nothing", ("cell", "tile")),  # resources were named for a tile that takes none
    ("wrong-offer", ("cell", "tile", "offered")),  # not among its payments; `offered` may be empty
    # Moving
    ("no-points", ()),
    ("not-neighbour", ("origin", "target")),
    ("last-member", ()),
)


def refuse(position: Position, step: Step) -> NoReturn:
    """Raise the IllegalStep that names the first rule broken by a step that is not legal."""
    check_step(position, step)
    raise AssertionError(f"'{step}' is not listed as legal, yet breaks no rule")


def check_step(position: Position, step: Step) -> None:
    """Raise IllegalStep if the step breaks a rule."""
    require_readable(step, parse, MAX_TEXT)
    require(not position.over, "game-over")
    _moment(position, step.verb)
    if rules := _RULES.get(step.verb):
        rules(position, position.mover, step.args)


def _moment(position: Position, verb: str) -> None:
    """Refuse a step whose time it is not, whatever its words."""
    turn = position.current
    if verb == "sell":
        return
    if turn.phase == "take":
        require(verb in ("take", "discard"), "take-first")
        return
    tile = turn.taken.id
    if turn.phase == "discarded":
        require(verb == "end", "tile-discarded", tile=tile)
    require(verb not in ("take", "discard"), "already-taken", tile=tile)
    if verb == "place":
        require(not turn.cell, "already-placed", tile=tile, cell=turn.cell)
    if turn.phase in ("kinds", "gift"):
        require(verb == "choose", "choose-first", tile=tile, count=_to_choose(position))
        return
    if turn.phase == "pay":
        require(verb in ("pay", "buy"), "pay-first", tile=position.payee.id, owed=list(turn.owed))
        return
    require(verb != "choose", "nothing-to-choose")
    require(verb not in ("pay", "buy"), "nothing-to-pay")
    if turn.phase == "place":
        require(verb == "place", "place-first", tile=tile)
    if turn.phase == "move":
        require(verb != "activate", "already-moving")


def _to_choose(position: Position) -> int:
    """How many resources `choose` must name: those of the next gift, or Loch Oich's two kinds."""
    if position.current.gifts:
        _, count = position.current.gifts[0]
        return count
    return 2


def _on_track(position: Position, tile_id: str) -> Tile:
    tiles = {tile.id: tile for tile in position.tiles_on_track()}
    require(tile_id in tiles, "not-on-track", tile=tile_id)
    return tiles[tile_id]


def _take(position: Position, player: Player, words: Words) -> None:
    tile = _on_track(position, words[0])
    require(tile.shape in player.sites(), "no-cell", tile=tile.id, road=tile.road, river=tile.river)
    require(tile.cost.count("whisky") <= player.whisky, "no-whisky", tile=tile.id)
    if "two_different" in tile.cost:
        can_pay = any(affordable(pair, player.stock, player.coins, position.levels) for pair in tile.payments)
        require(can_pay, "no-two-kinds", tile=tile.id)
    else:
        _afford(position, player, tile, tile.payments[0])
    if "person" in tile.cost:
        require(person_payments(player, tile), "no-person", tile=tile.id)


def _discard(position: Position, player: Player, words: Words) -> None:
    _on_track(position, words[0])
    takeable = [tile.id for tile in legal_tiles(position, player)]
    require(not takeable, "must-take", tiles=takeable)


def _choose(position: Position, player: Player, words: Words) -> None:
    count = _to_choose(position)
    require(len(words) == count, "wrong-count", count=count)
    if position.current.phase == "kinds":
        require(len(set(words)) == count, "not-different")
        _afford(position, player, position.current.taken, words)


def _afford(position: Position, player: Player, tile: Tile, payment: Bundle) -> None:
    """GM-7.6: the cubes that are lacking can be bought, if need be by selling the spare ones."""
    lacking = missing(payment, player.stock)
    price, funds = 0, player.coins
    for resource, level in position.levels.items():
        require(level + lacking.count(resource) <= FULL, "sold-out", resource=resource)
        coins = balance(level, player.stock[resource] - payment.count(resource))
        if coins < 0:
            price -= coins
        else:
            funds += coins
    require(price <= funds, "too-expensive", tile=tile.id, missing=list(lacking), price=price, funds=funds)


def _tile_at(player: Player, cell: str) -> Tile:
    require(cell in player.display.tiles, "no-tile", cell=cell)
    return player.display.tiles[cell]


def _cube_at(player: Player, resource: str, cell: str) -> None:
    _tile_at(player, cell)
    require(resource in player.cubes[cell], "no-cube", resource=resource, cell=cell)


def _member_at(player: Player, cell: str) -> None:
    _tile_at(player, cell)
    require(player.members[cell], "no-member", cell=cell)


def _owed(position: Position, debt: str) -> None:
    owed = position.current.owed
    require(debt in owed, "not-owed", item=debt, owed=list(owed))


def _pay(position: Position, player: Player, words: Words) -> None:
    item = words[0]
    _owed(position, "person" if item in ("member", "chieftain") else item)
    if item == "chieftain":
        require(player.chieftains, "no-chieftain")
    elif item == "member":
        cell, tile = words[1], position.current.taken
        _member_at(player, cell)
        require(tile.shape in player.sites(leaving=cell), "member-needed", cell=cell, tile=tile.id)
    else:
        _cube_at(player, item, words[1])


def _buy(position: Position, player: Player, words: Words) -> None:
    resource = words[0]
    _owed(position, resource)
    require(position.may_buy, "no-buying")
    price = buying_price(position.levels[resource])
    if price is None:
        raise IllegalStep("sold-out", resource=resource)
    require(price <= player.coins, "no-coins", resource=resource, price=price, coins=player.coins)


def _sell(position: Position, player: Player, words: Words) -> None:
    resource, cell = words
    _cube_at(player, resource, cell)
    require(position.levels[resource], "no-demand", resource=resource)
    spare = player.stock[resource] - reserved_cubes(position).count(resource)
    require(spare > 0, "cube-needed", resource=resource)


def _place(position: Position, player: Player, words: Words) -> None:
    cell, tile, tiles = words[0], position.current.taken, player.display.tiles
    if cell in tiles:
        raise IllegalStep("occupied", cell=cell, tile=tiles[cell].id)
    north, south, east, west = touching(cell)
    along = [side for side in (north, south) if side in tiles]
    beside = [side for side in (east, west) if side in tiles]
    require(along or beside, "not-touching", cell=cell)
    for other in along:  # GM-6.4
        reason = "river-broken" if tile.river else "river-blocked"
        require(tile.river == tiles[other].river, reason, cell=cell, other=other)
    for other in beside:
        reason = "road-broken" if tile.road else "road-blocked"
        require(tile.road == tiles[other].road, reason, cell=cell, other=other)
    if tile.river:  # GM-6.5
        require(along, "second-river", cell=cell)
    if tile.road:
        require(beside, "second-road", cell=cell)
    require(any(player.members.get(other) for other in neighbours(cell)), "no-member-near", cell=cell)


def _activate(position: Position, player: Player, words: Words) -> None:
    cell, resources = words[0], words[1:]
    turn, tile = position.current, _tile_at(player, cell)
    activation = tile.activation
    if activation is None:
        raise IllegalStep("no-activation", cell=cell, tile=tile.id)
    require(cell not in turn.activated, "already-activated", cell=cell, tile=tile.id)
    extra_used = any(other not in turn.eligible for other in turn.activated)
    require(
        cell in turn.eligible or turn.extra, "not-eligible", cell=cell, tile=tile.id, extra_used=extra_used
    )
    if activation.offers:
        require(
            resources in activation.offers, "wrong-offer", cell=cell, tile=tile.id, offered=list(resources)
        )
        if position.sheet:
            lacking = missing(resources, player.stock)
            require(not lacking, "missing-cubes", tile=tile.id, missing=list(lacking))
        _afford(position, player, tile, resources)
    elif activation.resource == "any":
        require(len(resources) == 1, "name-resource", cell=cell, tile=tile.id)
    else:
        require(not resources, "takes-nothing", cell=cell, tile=tile.id)


def _move(position: Position, player: Player, words: Words) -> None:
    origin, target = words
    require(position.current.points, "no-points")
    _member_at(player, origin)
    require(target in neighbours(origin), "not-neighbour", origin=origin, target=target)
    _tile_at(player, target)


def _promote(position: Position, player: Player, words: Words) -> None:
    require(position.current.points, "no-points")
    _member_at(player, words[0])
    require(position.current.final or sum(player.members.values()) > 1, "last-member")


# A verb that is not here needs only the right moment.
_RULES: dict[str, Callable[[Position, Player, Words], None]] = {
    "take": _take,
    "discard": _discard,
    "choose": _choose,
    "pay": _pay,
    "buy": _buy,
    "sell": _sell,
    "place": _place,
    "activate": _activate,
    "move": _move,
    "promote": _promote,
}
