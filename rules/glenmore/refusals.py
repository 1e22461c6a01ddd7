"""Why a step is not in the legal list. Tiles go by their id."""

from rules.glenmore.cells import neighbours, touching
from rules.glenmore.legal import legal_tiles
from rules.glenmore.notation import parse, unreadable
from rules.glenmore.pack.components import Bundle, Tile
from rules.glenmore.position import Player, Position
from rules.glenmore.warehouse import FULL, balance, buying_price, missing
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


def refusal(position: Position, step: Step) -> IllegalStep:
    """Explain a step that is not legal."""
    try:
        if parse(str(step)) != step:
            return unreadable(step)
    except (IllegalStep, TypeError):
        return unreadable(" ".join(map(str, (step.verb, *step.args))))
    if position.over:
        return IllegalStep("game-over")
    player = position.seats[position.to_move]
    return _wrong_moment(position, step.verb) or _wrong_step(position, player, step)


def _wrong_moment(position: Position, verb: str) -> IllegalStep | None:
    turn = position.current
    phase = turn.phase
    if verb == "sell":
        return None
    if phase == "take":
        return None if verb in ("take", "discard") else IllegalStep("take-first")
    tile = turn.taken.id
    if phase == "discarded":
        return IllegalStep("tile-discarded", tile=tile)
    if verb in ("take", "discard"):
        return IllegalStep("already-taken", tile=tile)
    if verb == "place" and turn.cell:
        return IllegalStep("already-placed", tile=tile, cell=turn.cell)
    if phase in ("kinds", "gift"):
        return (
            None if verb == "choose" else IllegalStep("choose-first", tile=tile, count=_to_choose(position))
        )
    if phase == "pay":
        if turn.trading:
            tile = position.seats[position.to_move].display.tiles[turn.trading].id
        return None if verb in ("pay", "buy") else IllegalStep("pay-first", tile=tile, owed=list(turn.owed))
    if verb in ("pay", "buy", "choose"):
        return IllegalStep("nothing-to-choose" if verb == "choose" else "nothing-to-pay")
    if phase == "place" and verb != "place":
        return IllegalStep("place-first", tile=tile)
    if phase == "move" and verb == "activate":
        return IllegalStep("already-moving")
    return None


def _to_choose(position: Position) -> int:
    return position.current.gifts[0][1] if position.current.gifts else 2


def _wrong_step(position: Position, player: Player, step: Step) -> IllegalStep:
    verb, args = step
    if verb in ("take", "discard"):
        return _wrong_tile(position, player, verb, args[0])
    if verb == "choose":
        if len(args) != _to_choose(position):
            return IllegalStep("wrong-count", count=_to_choose(position))
        if len(set(args)) < len(args):
            return IllegalStep("not-different")
        return _unaffordable(position, player, position.current.taken, args)
    if verb in ("pay", "buy"):
        return _wrong_payment(position, player, verb, *args)
    if verb == "sell":
        reason = "cube-needed" if position.levels[args[0]] else "no-demand"
        return _absent(player, *args) or IllegalStep(reason, resource=args[0])
    if verb == "place":
        return _wrong_cell(player, position.current.taken, args[0])
    if verb == "activate":
        return _wrong_activation(position, player, args[0], args[1:])
    return _wrong_movement(position, player, *args)


def _wrong_tile(position: Position, player: Player, verb: str, tile_id: str) -> IllegalStep:
    tile = next((entry for entry in position.track if isinstance(entry, Tile) and entry.id == tile_id), None)
    if tile is None:
        return IllegalStep("not-on-track", tile=tile_id)
    if verb == "discard":
        return IllegalStep("must-take", tiles=[legal.id for legal in legal_tiles(position, player)])
    if tile.shape not in player.sites():
        return IllegalStep("no-cell", tile=tile_id, road=tile.road, river=tile.river)
    if tile.cost.count("whisky") > player.whisky:
        return IllegalStep("no-whisky", tile=tile_id)
    if "two_different" in tile.cost:
        return IllegalStep("no-two-kinds", tile=tile_id)
    error = _unaffordable(position, player, tile, tile.payments[0])
    if error.reason == "too-expensive" and error.details["price"] <= error.details["funds"]:
        return IllegalStep("no-person", tile=tile_id)
    return error


def _unaffordable(position: Position, player: Player, tile: Tile, payment: Bundle) -> IllegalStep:
    lacking = missing(payment, player.stock)
    price, funds = 0, player.coins
    for resource, level in position.levels.items():
        if level + lacking.count(resource) > FULL:
            return IllegalStep("sold-out", resource=resource)
        coins = balance(level, player.stock[resource] - payment.count(resource))
        price, funds = price + max(-coins, 0), funds + max(coins, 0)
    return IllegalStep("too-expensive", tile=tile.id, missing=list(lacking), price=price, funds=funds)


def _absent(player: Player, item: str, cell: str) -> IllegalStep | None:
    if cell not in player.display.tiles:
        return IllegalStep("no-tile", cell=cell)
    if item == "member":
        return None if player.members[cell] else IllegalStep("no-member", cell=cell)
    return None if item in player.cubes[cell] else IllegalStep("no-cube", resource=item, cell=cell)


def _wrong_payment(position: Position, player: Player, verb: str, item: str, cell: str = "") -> IllegalStep:
    turn = position.current
    debt = "person" if item in ("member", "chieftain") else item
    if debt not in turn.owed:
        return IllegalStep("not-owed", item=debt, owed=list(turn.owed))
    if item == "chieftain":
        return IllegalStep("no-chieftain")
    if verb == "pay":
        return _absent(player, item, cell) or IllegalStep("member-needed", cell=cell, tile=turn.taken.id)
    if not position.may_buy:
        return IllegalStep("no-buying")
    if price := buying_price(position.levels[item]):
        return IllegalStep("no-coins", resource=item, price=price, coins=player.coins)
    return IllegalStep("sold-out", resource=item)


def _wrong_cell(player: Player, tile: Tile, cell: str) -> IllegalStep:
    tiles = player.display.tiles
    if cell in tiles:
        return IllegalStep("occupied", cell=cell, tile=tiles[cell].id)
    sides = touching(cell)
    if not any(side in tiles for side in sides):
        return IllegalStep("not-touching", cell=cell)
    ways = {"river": [s for s in sides[:2] if s in tiles], "road": [s for s in sides[2:] if s in tiles]}
    for way, others in ways.items():
        for other in others:
            if getattr(tile, way) != getattr(tiles[other], way):
                return IllegalStep(
                    f"{way}-{'broken' if getattr(tile, way) else 'blocked'}", cell=cell, other=other
                )
    for way, others in ways.items():
        if getattr(tile, way) and not others:
            return IllegalStep(f"second-{way}", cell=cell)
    return IllegalStep("no-member-near", cell=cell)


def _wrong_activation(position: Position, player: Player, cell: str, resources: Bundle) -> IllegalStep:
    turn, tile = position.current, player.display.tiles.get(cell)
    if tile is None:
        return IllegalStep("no-tile", cell=cell)
    if tile.activation is None:
        return IllegalStep("no-activation", cell=cell, tile=tile.id)
    if cell in turn.activated:
        return IllegalStep("already-activated", cell=cell, tile=tile.id)
    if cell not in turn.eligible and not turn.extra:
        used = any(other not in turn.eligible for other in turn.activated)
        return IllegalStep("not-eligible", cell=cell, tile=tile.id, extra_used=used)
    if not tile.activation.offers:
        reason = "name-resource" if tile.activation.resource == "any" else "takes-nothing"
        return IllegalStep(reason, cell=cell, tile=tile.id)
    if resources not in tile.activation.offers:
        return IllegalStep("wrong-offer", cell=cell, tile=tile.id, offered=list(resources))
    if position.rules == "sheet":
        return IllegalStep("missing-cubes", tile=tile.id, missing=list(missing(resources, player.stock)))
    return _unaffordable(position, player, tile, resources)


def _wrong_movement(position: Position, player: Player, origin: str, target: str = "") -> IllegalStep:
    if not position.current.points:
        return IllegalStep("no-points")
    if error := _absent(player, "member", origin):
        return error
    if not target:
        return IllegalStep("last-member")
    if target not in neighbours(origin):
        return IllegalStep("not-neighbour", origin=origin, target=target)
    return IllegalStep("no-tile", cell=target)
