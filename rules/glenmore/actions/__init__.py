"""What each step does. The step is known to be legal: see `legal`."""

from collections.abc import Callable

from rules.glenmore.cells import neighbours
from rules.glenmore.pack.components import TILE_CAPACITY, Card, Tile
from rules.glenmore.position import Position, without
from rules.glenmore.track import advance, pass_turn
from rules.glenmore.warehouse import balance
from rules.steps import Event, Json, Step


def perform(position: Position, step: Step) -> list[Event]:
    action = _Action(position)
    _VERBS[step.verb](action, *step.args)
    return action.events


class _Action:
    """One step being played: a public method for each verb."""

    __slots__ = ("events", "player", "position", "turn")

    def __init__(self, position: Position) -> None:
        self.position = position
        self.player = position.seats[position.to_move]
        self.turn = position.current
        self.events: list[Event] = []

    def _tell(self, kind: str, data: Json) -> None:
        self.events.append(Event(kind, self.position.to_move, data))

    # Choosing a tile (GM-4)

    def take(self, tile_id: str) -> None:
        tile = self._advance("took", tile_id)
        for _ in range(tile.cost.count("whisky")):
            self.player.whisky -= 1
            self._tell("paid", {"item": "whisky", "cell": None, "tile": tile.id})
        if "two_different" in tile.cost:
            self.turn.phase = "kinds"
        else:
            self.turn.owed = tile.payments[0] + (("person",) if "person" in tile.cost else ())
            self.turn.phase = "pay" if self.turn.owed else "place"

    def discard(self, tile_id: str) -> None:
        """GM-4.6."""
        self._advance("discarded", tile_id)
        self.position.discarded += (tile_id,)
        self.turn.phase = "discarded"

    def _advance(self, kind: str, tile_id: str) -> Tile:
        track = self.position.track
        index = next(i for i, entry in enumerate(track) if isinstance(entry, Tile) and entry.id == tile_id)
        self.turn.tile = tile = advance(self.position, index)
        self.turn.final = index >= self.position.undrawn  # GM-4.7
        self._tell(kind, {"tile": tile_id, "index": index, "final": self.turn.final})
        return tile

    def choose(self, *resources: str) -> None:
        turn = self.turn
        if turn.phase == "kinds":
            turn.owed, turn.phase = resources, "pay"
            return
        (cell, _), turn.gifts = turn.gifts[0], turn.gifts[1:]
        for resource in resources:
            self._produce(resource, cell, "card")
        turn.phase = "gift" if turn.gifts else "activate"

    # Paying and the warehouse (GM-6.1, GM-7)

    def pay(self, item: str, cell: str = "") -> None:
        if item == "chieftain":
            self.player.chieftains -= 1
        elif item == "member":
            self.player.members[cell] -= 1
        else:
            self.player.remove_cube(item, cell)
        self._tell("paid", {"item": item, "cell": cell or None, "tile": self._payee().id})
        self._settle("person" if item in ("chieftain", "member") else item)

    def buy(self, resource: str) -> None:
        price = -self._deal(resource, -1)
        self._tell("bought", {"resource": resource, "price": price, "tile": self._payee().id})
        self._settle(resource)

    def sell(self, resource: str, cell: str) -> None:
        self.player.remove_cube(resource, cell)
        self._tell("sold", {"resource": resource, "cell": cell, "price": self._deal(resource, 1)})

    def _deal(self, resource: str, sold: int) -> int:
        coins = balance(self.position.levels[resource], sold)
        self.player.coins += coins
        self.position.levels[resource] -= sold
        return coins

    def _payee(self) -> Tile:
        return self.player.display.tiles[self.turn.trading] if self.turn.trading else self.turn.taken

    def _settle(self, item: str) -> None:
        turn = self.turn
        turn.owed = without(turn.owed, item)
        if turn.owed:
            return
        if turn.trading:
            self._close_trade()
        else:
            turn.phase = "place"

    # Placing, rewards and cards (GM-8.1, GM-10)

    def place(self, cell: str) -> None:
        player, turn, tile = self.player, self.turn, self.turn.taken
        player.lay(cell, tile)
        self._tell("placed", {"tile": tile.id, "cell": cell})
        turn.cell = cell
        turn.eligible = (cell, *filter(player.display.tiles.__contains__, neighbours(cell)))  # GM-8.2
        turn.extra = player.cards_with("extra_activation")  # GM-10.6, U-9
        if tile.reward:
            self._gain(tile.reward, 1, cell, "reward")
        if tile.reward_vp:  # S-3
            self._gain("vp", tile.reward_vp, cell, "reward")
        if tile.card:
            self._tell("card", {"tile": tile.id})
            if tile.card.when == "now":
                self._resolve(tile.card, cell)
        turn.phase = "gift" if turn.gifts else "activate"

    def _resolve(self, card: Card, cell: str) -> None:
        turn, tiles = self.turn, self.player.display.tiles
        if card.effect == "two_resources":  # GM-10.2
            turn.gifts = ((cell, 2),)
        elif card.effect == "activate_all":  # GM-10.14
            turn.eligible, turn.extra = tuple(tiles), 0
        elif card.effect == "fill_empty":  # GM-10.13
            for other, tile in tiles.items():
                resource = (
                    tile.activation.resource if tile.activation and not self.player.cubes[other] else ""
                )
                if resource == "any":
                    turn.gifts += ((other, 1),)
                elif resource:
                    self._produce(resource, other, "card")
        else:  # GM-10.3 to GM-10.5, GM-10.12
            self._gain(card.effect, card.amount, cell, "card")

    def _gain(self, item: str, amount: int, cell: str, cause: str) -> None:
        player = self.player
        if item == "movement":
            self.turn.points += amount
        elif item == "clan":
            item = "member"
            player.members[cell] += amount
        elif item == "whisky":
            player.whisky += amount
        elif item == "coins":
            player.coins += amount
        else:
            player.vp["taverns"] += amount
        tile = player.display.tiles[cell]
        self._tell("gained", {"item": item, "amount": amount, "tile": tile.id, "cell": cell, "cause": cause})

    # Activation (GM-8)

    def activate(self, cell: str, *resources: str) -> None:
        turn, tile = self.turn, self.player.display.tiles[cell]
        activation = tile.activation
        assert activation is not None
        extra = cell not in turn.eligible
        turn.extra -= extra
        turn.activated += (cell,)
        self._tell("activated", {"tile": tile.id, "cell": cell, "extra": extra})
        if activation.kind == "produce":
            self._produce(resources[0] if resources else activation.resource, cell, "activation")
        elif activation.kind == "move":
            if points := self._movement_points():
                self._gain("movement", points, cell, "activation")
        elif activation.kind == "vp":
            self._gain("vp", activation.vp, cell, "activation")
        else:
            turn.trading, turn.offer, turn.owed, turn.phase = cell, resources, resources, "pay"

    def _movement_points(self) -> int:
        """GM-8.13, or S-1: the first grey tile fills the pool."""
        if self.position.rules != "sheet":
            return 1
        return sum(tile.colour == "grey" for tile in self.player.display.tiles.values()) - self.turn.points

    def _produce(self, resource: str, cell: str, cause: str) -> None:
        tile = self.player.display.tiles[cell]
        if len(self.player.cubes[cell]) >= TILE_CAPACITY:  # GM-8.15
            self._tell("full", {"tile": tile.id, "cell": cell})
        else:
            self.player.add_cube(resource, cell)
            self._tell("produced", {"resource": resource, "tile": tile.id, "cell": cell, "cause": cause})

    def _close_trade(self) -> None:
        """GM-8.8 to GM-8.11."""
        turn, tile = self.turn, self._payee()
        assert tile.activation is not None
        vp, whisky = tile.activation.offers[turn.offer], int(tile.activation.kind == "distil")
        self.player.vp["trades"] += vp
        self.player.whisky += whisky
        data = {
            "tile": tile.id,
            "cell": turn.trading,
            "payment": list(turn.offer),
            "vp": vp,
            "whisky": whisky,
        }
        self._tell("traded", data)
        turn.trading, turn.offer, turn.phase = "", (), "activate"

    # Movement (GM-9) and the end of the turn

    def move(self, origin: str, target: str) -> None:
        self._lift(origin)
        self.player.members[target] += 1
        self._tell("moved", {"origin": origin, "target": target})

    def promote(self, cell: str) -> None:
        self._lift(cell)
        self.player.chieftains += 1
        self._tell("promoted", {"cell": cell})

    def _lift(self, cell: str) -> None:
        self.player.members[cell] -= 1
        self.turn.points -= 1
        self.turn.phase = "move"  # GM-9.1

    def end(self) -> None:
        self._tell("ended", {"unspent": self.turn.points})
        pass_turn(self.position, self.events)


_VERBS: dict[str, Callable[..., None]] = {
    name: method for name, method in vars(_Action).items() if callable(method) and not name.startswith("_")
}
