"""Why the choices that a player might look for are not there. The rules give every reason."""

from collections.abc import Iterator

from render.common.choices import grouped_by_reason
from render.glenmore.guide.choices import Chooser
from render.glenmore.vocabulary import letters, shape
from render.glenmore.words.refusals import explain
from rules.glenmore import touching
from rules.steps import IllegalStep, Step


def unavailable(chooser: Chooser) -> tuple[tuple[str, str], ...]:
    refusals = ((what, chooser.now.refusal(step)) for what, step in _wanted(chooser))
    return grouped_by_reason((what, _why(chooser, error)) for what, error in refusals if error)


def _why(chooser: Chooser, error: IllegalStep) -> str:
    """The common reasons have a wording that names no cell, tile or resource."""
    key, details = f"why-{error.reason}", error.details
    if not chooser.words.has(key):
        return explain(error, chooser.view, chooser.prose)
    return chooser.words(key, shape=shape(details.get("road", False), details.get("river", False)))


def _wanted(chooser: Chooser) -> Iterator[tuple[str, Step]]:
    """What a player might look for now, legal or not."""
    view, words = chooser.view, chooser.words
    phase, plots = view.current.phase, view.mover.plots
    if phase == "take":
        for tile, letter in letters(view).items():
            yield f"{letter} · {words.title(view.tiles[tile])}", Step("take", (tile,))
    elif phase == "place":
        empty = [side for cell in plots for side in touching(cell) if side not in plots]
        for cell in dict.fromkeys(empty):
            yield words.cell(cell), Step("place", (cell,))
    elif phase in ("activate", "move"):
        yield from _activations(chooser)
        if manned := [cell for cell, plot in plots.items() if plot.members]:
            yield words("what-promote" if view.current.points else "what-move"), Step("promote", (manned[0],))
    holders = {cube: cell for cell, plot in plots.items() for cube in plot.cubes}
    for resource, cell in holders.items():
        yield words("what-sell", resource=words.good(resource)), Step("sell", (resource, cell))


def _activations(chooser: Chooser) -> Iterator[tuple[str, Step]]:
    """For each waiting tile that cannot be used, the first payment that it shows."""
    usable = {step.args[0] for step in chooser.legal("activate")}
    for plot in chooser.view.waiting:
        if plot.cell not in usable and plot.tile.activation:
            payment = next(iter(plot.tile.activation.offers), ())
            yield (
                f"{chooser.words.cell(plot.cell)} · {chooser.words.title(plot.tile)}",
                Step("activate", (plot.cell, *payment)),
            )
