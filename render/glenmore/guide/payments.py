"""The fixed rule by which a price is paid for the player."""

from collections.abc import Sequence

from rules.glenmore import RESOURCES, View
from rules.steps import Step


def cheapest(view: View, price: Sequence[str]) -> list[Step]:
    """Pay with owned cubes, buy the rest, and sell the dearest spare cubes only if coins are short."""
    owed = tuple(item for item in price if item in RESOURCES)
    cubes = Cubes(view)
    steps, purchases = [], []
    for resource in owed:
        if cubes.total(resource):
            steps.append(Step("pay", (resource, cubes.remove(resource))))
        else:
            purchases.append(Step("buy", (resource,)))

    sold: list[str] = []

    def next_sale(resource: str) -> int:
        return view.warehouse[resource].sell_after(sold.count(resource))

    short = view.coins_to_complete(owed) - view.mover.coins if purchases else 0
    while short > 0:
        spare = [resource for resource in RESOURCES if cubes.total(resource)]
        dearest = max(spare, key=lambda resource: (next_sale(resource), cubes.total(resource)))
        short -= next_sale(dearest)
        sold.append(dearest)
        steps.append(Step("sell", (dearest, cubes.remove(dearest))))
    return steps + purchases


class Cubes:
    """The mover's cubes, as a payment uses them up."""

    def __init__(self, view: View) -> None:
        self._by_cell = {cell: list(plot.cubes) for cell, plot in view.mover.plots.items() if plot.cubes}
        self._stock = dict(view.mover.stock)
        self._blocked = {plot.cell for plot in view.waiting if plot.full}

    def total(self, resource: str) -> int:
        return self._stock[resource]

    def remove(self, resource: str) -> str:
        """Take one from a full tile that waits to produce, or else from the fullest. Return its cell."""
        holders = [cell for cell, cubes in self._by_cell.items() if resource in cubes]
        cell = max(holders, key=lambda cell: (cell in self._blocked, len(self._by_cell[cell])))
        self._by_cell[cell].remove(resource)
        self._stock[resource] -= 1
        self._blocked.discard(cell)
        return cell
