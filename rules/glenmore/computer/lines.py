"""Plays out the small decisions of a turn by rule of thumb, once its tile and cell are chosen."""

from rules.glenmore.actions import perform
from rules.glenmore.cells import neighbours
from rules.glenmore.computer.evaluation import Judge
from rules.glenmore.computer.forecast import Outlook
from rules.glenmore.legal import legal_steps, payable_offers
from rules.glenmore.notation import step
from rules.glenmore.pack.components import RESOURCES, TILE_CAPACITY, Activation, Bundle, assorted
from rules.glenmore.scoring import counts
from rules.glenmore.state import State
from rules.glenmore.warehouse import balance
from rules.steps import Step

# A sale, a trade or a walk has to gain this much, so that none looks pointless.
_WORTHWHILE = 0.1
_WHISKY, _CHIEFTAINS = 0, 1


class Line:
    """One way to play the mover's turn: its `steps`, the `state` that they lead to, and its `value`.

    The state is the line's own, and is changed without the legal list, which would cost more than
    the step. Only the steps leave the search, and whoever plays them checks them.
    """

    def __init__(self, state: State, judge: Judge, outlook: Outlook, steps: tuple[Step, ...] = ()) -> None:
        self.state, self.judge, self.outlook, self.steps = state, judge, outlook, steps
        self.player = state.seats[state.to_move]
        self.value = 0.0

    def branch(self) -> "Line":
        return Line(self.state.copy(), self.judge, self.outlook, self.steps)

    def play(self, verb: str, *args: str) -> None:
        self.steps += (step(verb, *args),)
        perform(self.state, self.steps[-1])

    def look(self) -> None:
        self.outlook = Outlook(self.state, self.state.to_move)

    def appraise(self) -> None:
        self.value = self.judge.own(self.outlook)

    # Paying

    def pay(self) -> None:
        """Settle what is owed, with owned cubes first."""
        state, player, turn = self.state, self.player, self.state.current
        if turn.phase == "kinds":
            pairs = [option.args for option in legal_steps(state) if option.verb == "choose"]
            self.play("choose", *min(pairs, key=self._cost))
        for item in turn.owed:
            if item != "person" and player.stock[item]:
                self.play("pay", item, self._fullest(item))
        for item in turn.owed:
            if item == "person":
                self._pay_person()
                continue
            while -balance(state.levels[item], -1) > player.coins:
                self._sell(max(self._sellable(), key=self._sale_gain))
            self.play("buy", item)

    def _pay_person(self) -> None:
        shape = self.state.current.taken.shape
        people = [option.args for option in legal_steps(self.state) if option.verb == "pay"]
        members = [args for args in people if args[0] == "member"]
        if members:
            self.play("pay", *max(members, key=lambda args: len(self.player.sites(leaving=args[1])[shape])))
        else:
            self.play("pay", "chieftain")

    def _fullest(self, resource: str) -> str:
        cubes = self.player.cubes
        return max((cell for cell in cubes if resource in cubes[cell]), key=lambda cell: len(cubes[cell]))

    def _cost(self, payment: Bundle, gift: str = "") -> float:
        """What a payment takes from the player's worth, supposing that they also had the cube `gift`."""
        judge, outlook, player = self.judge, self.outlook, self.player
        cost, coins = 0.0, player.coins
        for resource in dict.fromkeys(payment):
            count, level = player.stock[resource] + (resource == gift), self.state.levels[resource]
            spare = count - payment.count(resource)
            if count:
                cost += self._holding(resource, count, level) - self._holding(resource, max(spare, 0), level)
            if spare < 0:
                coins += balance(level, spare)
        return cost + judge.purse(outlook, player.coins) - judge.purse(outlook, max(coins, 0)) - min(coins, 0)

    def _holding(self, resource: str, count: int, level: int) -> float:
        """Cubes are worth keeping or selling, whichever is more."""
        return max(self.judge.row(self.outlook, resource, count, level), balance(level, count))

    # Selling

    def _sellable(self) -> list[str]:
        return [kind for kind, count in self.player.stock.items() if count and self.state.levels[kind]]

    def _sale_gain(self, resource: str) -> float:
        judge, outlook, coins = self.judge, self.outlook, self.player.coins
        count, level = self.player.stock[resource], self.state.levels[resource]
        before = judge.purse(outlook, coins) + judge.row(outlook, resource, count, level)
        return (
            judge.purse(outlook, coins + level) + judge.row(outlook, resource, count - 1, level - 1) - before
        )

    def _sell(self, resource: str) -> None:
        self.play("sell", resource, self._fullest(resource))

    def sell_surplus(self) -> None:
        while kinds := self._sellable():
            best = max(kinds, key=self._sale_gain)
            if self._sale_gain(best) < _WORTHWHILE:
                return
            self._sell(best)

    # Activating

    def activate(self) -> None:
        """Take the card's cubes, produce, trade, then refill the tiles that were full."""
        turn, player = self.state.current, self.player
        while turn.phase == "gift":
            self.play("choose", *max(assorted(turn.gifts[0][1]), key=self._gift_gain))
        self.pay()
        if turn.phase != "activate":
            return
        pending = self._activations()
        for cell, activation in pending.items():
            if activation.kind in ("move", "vp"):
                self.play("activate", cell)
        self._produce(pending)
        while self._trade(pending):
            self._produce(pending)
        for cell, activation in pending.items():
            if activation.kind == "produce" and cell not in turn.activated:
                resource = max(player.cubes[cell], key=self.state.levels.__getitem__)
                if self.state.levels[resource]:
                    self.play("sell", resource, cell)
        self._produce(pending)

    def _activations(self) -> dict[str, Activation]:
        """The tiles left to activate, with the best of those that Loch Ness reaches."""
        turn, tiles, worth = self.state.current, self.player.display.tiles, self.outlook.worth
        cells = list(turn.eligible)
        if turn.extra:
            distant = [cell for cell in worth if cell not in cells and cell not in turn.activated]
            cells += sorted(distant, key=self._distant_gain, reverse=True)[: turn.extra]
        return {
            cell: found for cell in cells if cell not in turn.activated and (found := tiles[cell].activation)
        }

    def _distant_gain(self, cell: str) -> float:
        activation = self.player.display.tiles[cell].activation
        if activation and activation.offers:
            return self._best_offer(activation)[0]
        return self.outlook.worth[cell] * (len(self.player.cubes[cell]) < TILE_CAPACITY)

    def _produce(self, pending: dict[str, Activation]) -> None:
        """A free choice comes last, when what the others have yielded is known."""
        activated, cubes = self.state.current.activated, self.player.cubes
        ready = [
            c
            for c, a in pending.items()
            if a.resource and c not in activated and len(cubes[c]) < TILE_CAPACITY
        ]
        for cell in ready:
            if pending[cell].resource != "any":
                self.play("activate", cell)
        for cell in ready:
            if pending[cell].resource == "any":
                self.play(
                    "activate", cell, max(RESOURCES, key=lambda kind: self._gift_gain((kind,), pending))
                )

    def _gift_gain(self, gift: Bundle, pending: dict[str, Activation] | None = None) -> float:
        gain = 0.0
        for resource in dict.fromkeys(gift):
            count, level = self.player.stock[resource], self.state.levels[resource]
            gain += self._holding(resource, count + gift.count(resource), level)
            gain -= self._holding(resource, count, level)
        for cell, activation in (pending or {}).items():
            if activation.offers and cell not in self.state.current.activated:
                gain += max(0, *(self._profit(activation, offer, gift[0]) for offer in activation.offers))
        return gain

    def _profit(self, activation: Activation, offer: Bundle, gift: str = "") -> float:
        reward: float = activation.offers[offer]
        if activation.kind == "distil":
            barrels, standing = self.player.whisky, self.outlook.standing
            reward = self.judge[standing(_WHISKY, barrels + 1)] - self.judge[standing(_WHISKY, barrels)]
        return reward - self._cost(offer, gift)

    def _best_offer(self, activation: Activation) -> tuple[float, Bundle]:
        offers = payable_offers(self.state, self.player, activation)
        return max(((self._profit(activation, offer), offer) for offer in offers), default=(0.0, ()))

    def _trade(self, pending: dict[str, Activation]) -> bool:
        """Make the most profitable trade, if any is worth it."""
        activated = self.state.current.activated
        trades = [
            (*self._best_offer(a), cell) for cell, a in pending.items() if a.offers and cell not in activated
        ]
        profit, offer, cell = max(trades, default=(0.0, (), ""))
        if profit < _WORTHWHILE:
            return False
        self.play("activate", cell, *offer)
        self.pay()
        return True

    # Moving

    def move(self) -> None:
        """Spend movement points on whatever gains most, for as long as anything gains."""
        while self.state.current.points:
            gain, steps = max(self._movements(), key=lambda option: option[0], default=(0.0, ()))
            if gain < _WORTHWHILE:
                return
            for verb, args in steps:
                self.play(verb, *args)

    def _movements(self) -> list[tuple[float, tuple[Step, ...]]]:
        """Promotions, steps and two-step walks, each with its gain per point."""
        judge, outlook, turn = self.judge, self.outlook, self.state.current
        members = self.player.members.copy()
        manned = [cell for cell, count in members.items() if count]
        if not manned:
            return []
        promotion = self._promotion_gain()
        if turn.final:
            return [(promotion, (step("promote", manned[0]),))]
        now = judge[outlook.footing(members)]
        options: list[tuple[float, tuple[Step, ...]]] = []
        for cell in manned:
            members[cell] -= 1
            if any(members.values()):
                options.append((promotion + judge[outlook.footing(members)] - now, (step("promote", cell),)))
            for target, walk in self._walks(cell, far=turn.points > 1).items():
                if not members[target]:
                    members[target] += 1
                    options.append(((judge[outlook.footing(members)] - now) / len(walk), walk))
                    members[target] -= 1
            members[cell] += 1
        return options

    def _promotion_gain(self) -> float:
        judge, outlook, player = self.judge, self.outlook, self.player
        count, members = counts(player)[_CHIEFTAINS], sum(player.members.values())
        promoted = count + (2 if player.cards_with("double_chieftains") else 1)
        gain = judge[outlook.standing(_CHIEFTAINS, promoted)] - judge[outlook.standing(_CHIEFTAINS, count)]
        if not outlook.turns:
            return max(gain, _WORTHWHILE)  # A member has no other use left.
        return gain + judge[outlook.clan(members - 1)] - judge[outlook.clan(members)]

    def _walks(self, origin: str, far: bool) -> dict[str, tuple[Step, ...]]:
        tiles = self.player.members
        walks: dict[str, tuple[Step, ...]] = {
            cell: (step("move", origin, cell),) for cell in neighbours(origin) if cell in tiles
        }
        for middle, walk in list(walks.items()) if far else ():
            for cell in neighbours(middle):
                if cell in tiles and cell != origin and cell not in walks:
                    walks[cell] = (*walk, step("move", middle, cell))
        return walks
