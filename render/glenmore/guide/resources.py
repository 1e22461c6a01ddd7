"""Choices about resources: naming them, paying, buying and selling."""

from itertools import islice

from render.common.choices import choice
from render.glenmore.guide.choices import Chooser, repeated_key
from render.glenmore.guide.defaults import is_free_gain
from render.glenmore.guide.payments import cheapest
from render.glenmore.vocabulary import EMOJI
from render.presentation import Choice
from rules.glenmore import RESOURCES, net_gains
from rules.steps import Step


def kinds(chooser: Chooser) -> list[Choice]:
    """The resources that a card gives or, cheapest first, those that pay for Loch Oich."""
    view, words, steps = chooser.view, chooser.words, chooser.legal("choose")
    if view.current.phase == "gift":
        cell, _ = view.current.gifts[0]
        details = dict.fromkeys(steps, words("choice-gift", cell=words.cell(cell)))
    else:
        steps.sort(key=lambda step: view.coins_to_complete(step.args))
        details = {step: chooser.source(chooser.paid(step, step.args)) for step in steps}
    return [
        choice([step], words.goods(step.args), details[step], emoji=EMOJI[step.args[0]]) for step in steps
    ]


def payments(chooser: Chooser) -> list[Choice]:
    """The whole of the cheapest payment, then each thing that could be handed over or bought."""
    choices = [_handing_over(chooser, step) for step in chooser.legal("pay")] + purchases(chooser)
    whole = cheapest(chooser.view, chooser.view.current.owed)
    if len(whole) > 1:
        label, detail = chooser.words("choice-pay-all"), chooser.source(chooser.now.then(*whole))
        choices.insert(0, choice(whole, label, detail, emoji="✨", key="pay all"))
    return choices


def _handing_over(chooser: Chooser, step: Step) -> Choice:
    words, item = chooser.words, step.args[0]
    after = chooser.now.then(step).view.mover
    if item == "chieftain":
        label = words("choice-pay-chieftain")
        detail = words("choice-chieftains-left", n=after.chieftains)
    else:
        plot = after.plots[step.args[1]]
        left = plot.members if item == "member" else plot.cubes.count(item)
        label = words("choice-pay-cube", goods=words.count(item, 1), cell=words.cell(plot.cell))
        detail = words("choice-left", tile=words.title(plot.tile), n=left)
    return choice([step], label, detail, emoji=EMOJI[item])


def purchases(chooser: Chooser) -> list[Choice]:
    words, choices = chooser.words, []
    for step in chooser.legal("buy"):
        price = -net_gains(chooser.now.then(step).events)["coins"]
        label = words("choice-buy", goods=words.count(step.args[0], 1))
        detail = words("choice-price", coins=words.count("coins", price))
        choices.append(choice([step], label, detail, emoji=EMOJI["coins"]))
    return choices


def sales(chooser: Chooser) -> list[Choice]:
    """One cube from a tile, or several that are not owed. The fullest tile of a kind comes first."""
    view, words = chooser.view, chooser.words
    clan = view.mover
    blocked = {plot.cell for plot in view.waiting if plot.full and is_free_gain(plot)}

    def rank(step: Step) -> tuple[int, bool, int]:
        resource, cell = step.args
        return RESOURCES.index(resource), cell not in blocked, -len(clan.plots[cell].cubes)

    choices = []
    for step in sorted(chooser.legal("sell"), key=rank):
        resource, cell = step.args
        spare = clan.stock[resource] - view.current.owed.count(resource)
        note = words("choice-makes-room") if cell in blocked else words.title(clan.plots[cell].tile)
        for trial in islice(chooser.repeats(step), max(1, spare)):
            gains = net_gains(trial.events)
            label = words("choice-sell", goods=words.count(resource, -gains[resource]), cell=words.cell(cell))
            coins = f"+{words.count('coins', gains['coins'])}"
            choices.append(
                choice(trial.steps, label, coins, note, emoji=EMOJI[resource], key=repeated_key(trial))
            )
    return choices
