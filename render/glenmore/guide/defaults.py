"""The fixed rules by which a draft plays a step unasked."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.glenmore import END, RESOURCES, TILE_CAPACITY, Clan, Plot, View, balance
from rules.steps import Step


class Payment(NamedTuple):
    """A way to hand resources over: the `bought` ones cost `price`, raised if need be by `sold`."""

    steps: tuple[Step, ...]
    bought: tuple[str, ...]
    price: int
    sold: tuple[str, ...]


def mover(view: View) -> Clan:
    return view.clans[view.to_move]


def legal(view: View, *verbs: str) -> list[Step]:
    return [step for step in view.legal_steps() if step.verb in verbs]


def default(view: View, manual: bool) -> Step | None:
    phase, steps = view.current.phase, view.legal_steps()
    if phase in ("take", "over"):
        return None
    if manual:
        return steps[0] if len(steps) == 1 and steps[0] != END else None
    if phase == "activate":
        return next(iter(free_gains(view)), None)
    if phase == "pay" and (payment := cheapest(view, view.current.owed).steps):
        return payment[0]
    answers = legal(view, "pay", "choose", "place")
    return answers[0] if len(answers) == 1 else None


def is_free(plot: Plot) -> bool:
    """Whether activating a tile asks for no payment and no choice."""
    activation = plot.tile.activation
    return activation is not None and not activation.offers and activation.resource != "any"


def is_full(plot: Plot) -> bool:
    activation = plot.tile.activation
    return activation is not None and activation.kind == "produce" and len(plot.cubes) >= TILE_CAPACITY


def waiting(view: View) -> list[Plot]:
    """The tiles around the new one that have not been activated, while they still may be."""
    turn, plots = view.current, mover(view).plots
    if turn.phase == "move":
        return []
    return [
        plots[cell] for cell in turn.eligible if cell not in turn.activated and plots[cell].tile.activation
    ]


def free_gains(view: View) -> list[Step]:
    """A full tile is left waiting, so that it produces as soon as a sale or a trade makes room."""
    return [Step("activate", (plot.cell,)) for plot in waiting(view) if is_free(plot) and not is_full(plot)]


def free_yield(view: View, plots: Iterable[Plot]) -> list[str]:
    """What activating these tiles would give for nothing. One of them may be about to be placed."""
    items: list[str] = []
    display = dict(mover(view).plots)
    for plot in plots:
        display[plot.cell] = plot
        if (activation := plot.tile.activation) and is_free(plot) and not is_full(plot):
            made = "movement" if activation.kind == "move" else activation.resource
            items += [made] if made else ["vp"] * activation.vp
    if view.rules == "sheet" and "movement" in items:  # S-1
        pool = sum(plot.tile.colour == "grey" for plot in display.values()) - view.current.points
        return [item for item in items if item != "movement"] + ["movement"] * pool
    return items


def price_of(view: View, bought: Sequence[str]) -> int:
    return -sum(balance(view.warehouse[resource].level, -bought.count(resource)) for resource in set(bought))


def cheapest(view: View, owed: Sequence[str]) -> Payment:
    """Pay with owned cubes, buy the rest, and sell the dearest spare cubes only if coins are short."""
    clan, stores = mover(view), Stores(view)
    steps, bought, sold = [], [], []
    for resource in owed:
        if stores.has(resource):
            steps.append(stores.draw("pay", resource))
        elif resource in RESOURCES:
            bought.append(resource)
    levels = {resource: row.level for resource, row in view.warehouse.items()}
    price, coins = price_of(view, bought), clan.coins
    while coins < price:
        resource = max(filter(stores.has, RESOURCES), key=lambda kind: (levels[kind], stores.total(kind)))
        coins += balance(levels[resource], 1)
        levels[resource] -= 1
        sold.append(resource)
        steps.append(stores.draw("sell", resource))
    steps += [Step("buy", (resource,)) for resource in bought]
    return Payment(tuple(steps), tuple(bought), price, tuple(sold))


class Stores:
    """The mover's cubes, drawn from a full tile that waits to produce, or else from the fullest."""

    def __init__(self, view: View) -> None:
        self._cubes = {cell: list(plot.cubes) for cell, plot in mover(view).plots.items() if plot.cubes}
        self._waiting = {plot.cell for plot in waiting(view) if is_full(plot)}

    def total(self, resource: str) -> int:
        return sum(cubes.count(resource) for cubes in self._cubes.values())

    def has(self, resource: str) -> bool:
        return any(resource in cubes for cubes in self._cubes.values())

    def draw(self, verb: str, resource: str) -> Step:
        holders = [cell for cell, cubes in self._cubes.items() if resource in cubes]
        cell = max(holders, key=lambda cell: (cell in self._waiting, len(self._cubes[cell])))
        self._cubes[cell].remove(resource)
        self._waiting.discard(cell)
        return Step(verb, (resource, cell))
