"""Choices about resources: naming them, paying, buying and selling."""

from render.glenmore import terms
from render.glenmore.guide.choices import choice, dealings
from render.glenmore.guide.defaults import cheapest, is_free, is_full, legal, mover, waiting
from render.glenmore.terms import EMOJI, count
from render.presentation import Choice
from render.voice import Voice
from rules.glenmore import RESOURCES, View, balance
from rules.steps import Step


def kinds(view: View, voice: Voice) -> list[Choice]:
    """The resources that a card gives or, cheapest first, those that pay for Loch Oich."""
    steps, turn = legal(view, "choose"), view.current
    if turn.phase == "gift":
        details = dict.fromkeys(steps, voice("glenmore-choice-gift", cell=turn.gifts[0][0]))
    else:
        payments = sorted(((cheapest(view, step.args), step) for step in steps), key=lambda it: it[0].price)
        details = {
            step: dealings(voice, paid) or voice("glenmore-choice-from-stock") for paid, step in payments
        }
    return [
        choice([step], terms.goods(voice, step.args), detail, emoji=EMOJI[step.args[0]])
        for step, detail in details.items()
    ]


def payments(view: View, voice: Voice) -> list[Choice]:
    """The whole of the cheapest payment, then each thing that could be handed over."""
    choices = [_handing_over(view, step, voice) for step in legal(view, "pay")]
    payment = cheapest(view, view.current.owed)
    if len(payment.steps) > 1:
        detail = dealings(voice, payment) or voice("glenmore-choice-from-stock")
        label = voice("glenmore-choice-pay-all")
        choices.insert(0, choice(payment.steps, label, detail, emoji="✨", key="pay all"))
    return choices


def _handing_over(view: View, step: Step, voice: Voice) -> Choice:
    item, clan = step.args[0], mover(view)
    if item == "chieftain":
        label = voice("glenmore-choice-pay-chieftain")
        detail = voice("glenmore-choice-chieftains-left", n=clan.chieftains - 1)
    else:
        plot = clan.plots[step.args[1]]
        held = plot.members if item == "member" else plot.cubes.count(item)
        label = voice("glenmore-choice-pay-cube", goods=count(voice, item, 1), cell=plot.cell)
        detail = voice("glenmore-choice-left", tile=terms.title(voice, plot.tile), n=held - 1)
    return choice([step], label, detail, emoji=EMOJI[item])


def purchases(view: View, voice: Voice) -> list[Choice]:
    return [
        choice(
            [step],
            voice("glenmore-choice-buy", goods=count(voice, step.args[0], 1)),
            voice(
                "glenmore-choice-price", coins=count(voice, "coins", view.warehouse[step.args[0]].buy or 0)
            ),
            emoji=EMOJI["coins"],
        )
        for step in legal(view, "buy")
    ]


def sales(view: View, voice: Voice) -> list[Choice]:
    """One cube from a tile, or as many as its row would take. The fullest tile of a kind comes first."""
    clan, turn = mover(view), view.current
    blocked = {plot.cell for plot in waiting(view) if is_full(plot) and is_free(plot)}
    steps = legal(view, "sell")
    steps.sort(
        key=lambda step: (
            RESOURCES.index(step.args[0]),
            step.args[1] not in blocked,
            -len(clan.plots[step.args[1]].cubes),
        )
    )
    choices = []
    for step in steps:
        resource, cell = step.args
        level, plot = view.warehouse[resource].level, clan.plots[cell]
        spare = clan.stock[resource] - turn.owed.count(resource)
        for n in range(1, max(1, min(level, plot.cubes.count(resource), spare)) + 1):
            choices.append(
                choice(
                    [step] * n,
                    voice("glenmore-choice-sell", goods=count(voice, resource, n), cell=cell),
                    f"+{count(voice, 'coins', balance(level, n))}",
                    voice("glenmore-choice-makes-room") if cell in blocked else terms.title(voice, plot.tile),
                    emoji=EMOJI[resource],
                    key=f"{step} {n}" if n > 1 else "",
                )
            )
    return choices
