"""Choices of a tile to activate. A trade, with its payment, is one choice."""

from itertools import groupby

from render.glenmore import terms
from render.glenmore.guide.choices import choice, dealings
from render.glenmore.guide.defaults import (
    cheapest,
    default,
    free_gains,
    free_yield,
    is_free,
    is_full,
    legal,
    mover,
    price_of,
)
from render.glenmore.guide.tiles import emoji_of
from render.presentation import Choice
from render.voice import Voice
from rules.glenmore import END, GAME, Plot, View, missing
from rules.steps import Step

# A tile with more payments than this shows the cheapest of each size, and the others on request.
_FEW_PAYMENTS = 5


def by_cell(view: View) -> dict[str, list[Step]]:
    """The legal activations: around the new tile, then elsewhere; on each tile, the best first."""
    steps, eligible = legal(view, "activate"), view.current.eligible
    steps.sort(key=lambda step: step.args[0] not in eligible)
    return {
        cell: sorted(group, key=lambda step: _rank(view, step))
        for cell, group in groupby(steps, key=lambda step: step.args[0])
    }


def points_for(view: View, step: Step) -> int:
    activation = mover(view).plots[step.args[0]].tile.activation
    assert activation
    return activation.offers.get(step.args[1:], activation.vp)


def _rank(view: View, step: Step) -> tuple[int, int, int]:
    """Most points, then fewest coins, then the resources that the player has most of."""
    stock, offer = mover(view).stock, step.args[1:]
    if not (points := points_for(view, step)):
        return 0, 0, 0
    return -points, price_of(view, missing(offer, stock)), -sum(stock[kind] for kind in offer)


def every(view: View, voice: Voice) -> list[Choice]:
    """All that can be activated: the proposals, then the rest."""
    ranked = by_cell(view).values()
    first = [step for steps in ranked for step in _proposed(steps)]
    others = [step for steps in ranked for step in steps if step not in first]
    return _collect(view, voice) + [activation(view, step, voice) for step in first + others]


def proposals(view: View, voice: Voice, *, pointless: bool) -> list[Choice]:
    """The activations worth a look and, if `pointless`, those that would give nothing."""
    choices = _collect(view, voice)
    for cell, steps in by_cell(view).items():
        plot, shown = mover(view).plots[cell], _proposed(steps)
        if not pointless and gives_nothing(view, plot):
            continue
        choices += [activation(view, step, voice) for step in shown]
        if len(shown) < len(steps):
            label = voice("glenmore-choice-other-payments", cell=cell)
            detail = voice("glenmore-choice-ways", tile=terms.title(voice, plot.tile), n=len(steps))
            choices.append(choice([], label, detail, emoji="🔎", key=f"trade {cell}", focus=f"trade {cell}"))
    return choices


def last_trade(view: View, voice: Voice) -> list[Choice]:
    """If a trade is all that is left to activate, its best payment and the end of the turn in one."""
    plots = mover(view).plots
    left = [steps[0] for cell, steps in by_cell(view).items() if not gives_nothing(view, plots[cell])]
    if len(left) != 1 or not ((tile := plots[left[0].args[0]].tile).activation and tile.activation.offers):
        return []
    state, steps = GAME.sample(view, 0), list[Step]()
    step: Step | None = left[0]
    while step:
        state.apply(step)
        steps.append(step)
        step = default(state.view(view.to_move), manual=False)
    trade = activation(view, left[0], voice)
    return [choice([*steps, END], trade.label.partition(" · ")[2], trade.detail, key=f"{trade.key} end")]


def gives_nothing(view: View, plot: Plot) -> bool:
    return is_full(plot) or (is_free(plot) and not free_yield(view, [plot]))


def _proposed(steps: list[Step]) -> list[Step]:
    if len(steps) <= _FEW_PAYMENTS:
        return steps
    return [next(group) for _, group in groupby(steps, key=lambda step: len(step.args))]


def _collect(view: View, voice: Voice) -> list[Choice]:
    steps = free_gains(view) if view.current.phase == "activate" else []
    gains = terms.gains(voice, free_yield(view, [mover(view).plots[step.args[0]] for step in steps]))
    if len(steps) < 2 or not gains:
        return []
    return [choice(steps, voice("glenmore-choice-collect"), gains, emoji="✨", key="activate all")]


def activation(view: View, step: Step, voice: Voice) -> Choice:
    cell, *named = step.args
    plot = mover(view).plots[cell]
    assert plot.tile.activation
    note = ""
    if plot.tile.activation.offers:
        points = points_for(view, step)
        gain = terms.count(voice, "vp", points) if points else terms.count(voice, "whisky", 1)
        effect = f"{terms.goods(voice, named) if len(set(named)) < 3 else terms.icons(named)} → {gain}"
        note = dealings(voice, cheapest(view, named)) or voice("glenmore-choice-from-stock")
    elif is_full(plot):
        effect, note = terms.goods(voice, named) if named else "", voice("glenmore-choice-full")
    else:
        items = named or free_yield(view, [plot])
        effect = f"+{terms.goods(voice, items)}" if items else voice("glenmore-choice-no-gain")
    extra = "" if cell in view.current.eligible else voice("glenmore-choice-extra")
    name = terms.title(voice, plot.tile)
    return choice([step], f"{cell} · {effect or name}", name, note, extra, emoji=emoji_of(plot.tile))
