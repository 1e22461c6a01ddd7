"""Choices for clan members: a promotion, or a walk chosen by its destination."""

from collections.abc import Iterable

from render.common.choices import LONG_MENU, choice, opener
from render.common.walks import Walk, find_walks
from render.glenmore.guide.activations import useful_cells
from render.glenmore.guide.choices import Chooser, repeated_key
from render.glenmore.guide.tiles import reading_order
from render.glenmore.vocabulary import EMOJI
from render.presentation import Choice
from rules.glenmore import net_gains


def _spent(points: int) -> str:
    return f"−{points}{EMOJI['movement']}"


def _closing(chooser: Chooser) -> str:
    """Spending a point ends the activations, which matters only if a useful one is left."""
    return chooser.words("choice-closing") if useful_cells(chooser) else ""


def proposals(chooser: Chooser) -> list[Choice]:
    """Promotions and walks. If the walks are many, the member is chosen first."""
    choices, found = promotions(chooser), walks(chooser)
    return choices + (walking(chooser, found) if len(choices) + len(found) < LONG_MENU else walkers(chooser))


def promotions(chooser: Chooser) -> list[Choice]:
    words, closing = chooser.words, _closing(chooser)
    choices = []
    for step in chooser.legal("promote"):
        for trial in chooser.repeats(step):
            gains = net_gains(trial.events)
            label = words("choice-promote", n=gains["chieftain"], cell=words.cell(step.args[0]))
            detail = words(
                "choice-promotion",
                points=_spent(-gains["movement"]),
                before=chooser.view.mover.chieftain_count,
                after=trial.view.mover.chieftain_count,
            )
            key = repeated_key(trial)
            choices.append(choice(trial.steps, label, detail, closing, emoji=EMOJI["chieftain"], key=key))
    return choices


def walks(chooser: Chooser) -> list[Walk]:
    """Every walk by a shortest path: the cheapest first, then those of the members easiest to spare."""
    plots = chooser.view.mover.plots
    found = find_walks(chooser.now, chooser.view.current.points)
    return sorted(found, key=lambda walk: (walk.cost, -plots[walk.origin].members))


def walking(chooser: Chooser, chosen: Iterable[Walk]) -> list[Choice]:
    """The walks as choices, by destination in reading order."""
    view, words, closing = chooser.view, chooser.words, _closing(chooser)
    choices = []
    for walk in sorted(chosen, key=lambda walk: reading_order(walk.destination)):
        opened = () if view.current.final else view.cells_opened_from(walk.destination)
        choices.append(
            choice(
                walk.steps,
                words("choice-walk", origin=words.cell(walk.origin), target=words.cell(walk.destination)),
                _spent(walk.cost),
                words.title(view.mover.plots[walk.destination].tile),
                words("choice-opens", cells=", ".join(map(words.cell, opened))) if opened else "",
                closing,
                emoji=EMOJI["movement"],
                key=walk.key,
            )
        )
    return choices


def origins(chooser: Chooser) -> list[str]:
    """The cells from which a member can walk."""
    return list(dict.fromkeys(step.args[0] for step in chooser.legal("move")))


def walkers(chooser: Chooser) -> list[Choice]:
    words, plots = chooser.words, chooser.view.mover.plots
    return [
        opener(
            f"walk {cell}",
            words("choice-walker", cell=words.cell(cell)),
            words.title(plots[cell].tile),
            words.count("member", plots[cell].members),
            emoji=EMOJI["member"],
        )
        for cell in origins(chooser)
    ]
