"""Choices of a tile to activate. A trade, with its payment, is one choice."""

from render.common.choices import choice, first_of_each, grouped, opener
from render.glenmore.guide.choices import Chooser
from render.glenmore.guide.defaults import free_gains, is_free_gain
from render.glenmore.vocabulary import EMOJI, emoji_of, icons
from render.presentation import Choice
from rules.glenmore import RESOURCES, View, net_gains
from rules.steps import Step

# A tile with more payments than this shows the cheapest of each size, and the others on request.
_FEW_PAYMENTS = 5
# A payment of more kinds than this is too long to spell out.
_FEW_KINDS = 2


def by_cell(chooser: Chooser) -> dict[str, list[Step]]:
    """The legal activations: around the new tile, then elsewhere; on each tile, the best first."""
    view = chooser.view
    found: dict[str, list[Step]] = {}
    for step in sorted(chooser.legal("activate"), key=lambda step: step.args[0] not in view.current.eligible):
        found.setdefault(step.args[0], []).append(step)
    return {cell: sorted(steps, key=lambda step: _rank(view, step)) for cell, steps in found.items()}


def printed_points(view: View, step: Step) -> int:
    """The VP that the tile shows for this activation."""
    cell, payment = step.args[0], step.args[1:]
    activation = view.mover.plots[cell].tile.activation
    assert activation
    return activation.offers.get(payment, activation.vp)


def _rank(view: View, step: Step) -> tuple[int, int, int]:
    """Most points, then fewest coins, then the resources that the player has most of."""
    payment, points = step.args[1:], printed_points(view, step)
    if not points:
        return 0, 0, 0
    plenty = sum(view.mover.stock[resource] for resource in payment)
    return -points, view.coins_to_complete(payment), -plenty


def gives_nothing(chooser: Chooser, cell: str) -> bool:
    """Of a tile that can be activated."""
    plot = chooser.view.mover.plots[cell]
    return plot.full or (is_free_gain(plot) and not _gains(chooser, Step("activate", (cell,))))


def useful_cells(chooser: Chooser) -> list[str]:
    """Those whose tiles can be activated, and would give something."""
    cells = dict.fromkeys(step.args[0] for step in chooser.legal("activate"))
    return [cell for cell in cells if not gives_nothing(chooser, cell)]


def every(chooser: Chooser) -> list[Choice]:
    """All that can be activated: the proposals, then the rest."""
    ranked = by_cell(chooser).values()
    first = [step for steps in ranked for step in _proposed(steps)]
    others = [step for steps in ranked for step in steps if step not in first]
    return _collection(chooser) + [activation(chooser, step) for step in first + others]


def proposals(chooser: Chooser, *, pointless: bool) -> list[Choice]:
    """The activations worth a look and, if `pointless`, those that would give nothing."""
    words, choices = chooser.words, _collection(chooser)
    for cell, steps in by_cell(chooser).items():
        if not pointless and gives_nothing(chooser, cell):
            continue
        shown = _proposed(steps)
        choices += [activation(chooser, step) for step in shown]
        if len(shown) < len(steps):
            label = words("choice-other-payments", cell=words.cell(cell))
            detail = words("choice-ways", tile=words.title(chooser.view.mover.plots[cell].tile), n=len(steps))
            choices.append(opener(f"trade {cell}", label, detail, emoji="🔎"))
    return choices


def _proposed(steps: list[Step]) -> list[Step]:
    if len(steps) <= _FEW_PAYMENTS:
        return steps
    return first_of_each(steps, lambda step: len(step.args))


def payment_groups(steps: list[Step]) -> dict[str, list[Step]]:
    """A tile's payments by their size or, if all have one size, under each resource that they hold."""
    by_size = grouped(steps, lambda step: str(len(step.args) - 1))
    if len(by_size) > 1:
        return by_size
    holding = {resource: [step for step in steps if resource in step.args[1:]] for resource in RESOURCES}
    return {resource: found for resource, found in holding.items() if found}


def group_choice(chooser: Chooser, group: str, steps: list[Step]) -> Choice:
    """Opens some of a tile's payments, unless it is the only one of its size."""
    if len(steps) == 1 and group not in RESOURCES:
        return activation(chooser, steps[0])
    words, cell = chooser.words, steps[0].args[0]
    points = words.count("vp", printed_points(chooser.view, steps[0]))
    if group in RESOURCES:
        label = words("choice-payments-with", goods=words.count(group, 1), points=points)
    else:
        label = words("choice-payments-of", goods=words.count("resource", int(group)), points=points)
    detail = words("choice-ways", tile=words.title(chooser.view.mover.plots[cell].tile), n=len(steps))
    return opener(f"trade {cell} {group}", label, detail, emoji=EMOJI.get(group, "🔎"))


def _gains(chooser: Chooser, *steps: Step) -> list[str]:
    return list(net_gains(chooser.now.then(*steps).events).elements())


def _collection(chooser: Chooser) -> list[Choice]:
    """Several free gains in one tap."""
    view, words = chooser.view, chooser.words
    steps = free_gains(view) if view.current.phase == "activate" else []
    if len(steps) < 2 or not (gains := _gains(chooser, *steps)):
        return []
    return [choice(steps, words("choice-collect"), words.gains(gains), emoji="✨", key="activate all")]


def activation(chooser: Chooser, step: Step) -> Choice:
    words, cell = chooser.words, step.args[0]
    tile = chooser.view.mover.plots[cell].tile
    name = words.title(tile)
    effect, note = _effect(chooser, step)
    extra = "" if cell in chooser.view.current.eligible else words("choice-extra")
    return choice([step], f"{words.cell(cell)} · {effect or name}", name, note, extra, emoji=emoji_of(tile))


def _effect(chooser: Chooser, step: Step) -> tuple[str, str]:
    """What an activation gives, and a note on it."""
    words, (cell, *resources) = chooser.words, step.args
    plot = chooser.view.mover.plots[cell]
    assert plot.tile.activation
    if plot.tile.activation.offers:
        traded = chooser.paid(step, resources)
        gains = net_gains(traded.events)
        item = "whisky" if gains["whisky"] else "vp"
        price = words.goods(resources) if len(set(resources)) <= _FEW_KINDS else icons(resources)
        return f"{price} → {words.count(item, gains[item])}", chooser.source(traded)
    if plot.full:
        return words.goods(resources) if resources else "", words("choice-full")
    items = _gains(chooser, step)
    return f"+{words.goods(items)}" if items else words("choice-no-gain"), ""
