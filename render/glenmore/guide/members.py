"""Choices for clan members: a promotion, or a walk chosen by its destination."""

from collections.abc import Iterable
from itertools import pairwise

from render.glenmore import terms
from render.glenmore.guide.activations import gives_nothing
from render.glenmore.guide.choices import choice
from render.glenmore.guide.defaults import legal, mover
from render.glenmore.terms import EMOJI, count
from render.presentation import Choice
from render.voice import Voice
from rules.glenmore import EMPTY, View, neighbours
from rules.steps import Step

Walk = tuple[str, ...]  # the cells crossed, from the start to the destination


def _points(n: int) -> str:
    return f"−{n}{EMOJI['movement']}"


def _closing(view: View, voice: Voice) -> str:
    """Spending a point ends the activations, which matters only if a useful one is left."""
    plots = mover(view).plots
    cells = {step.args[0] for step in legal(view, "activate")}
    return "" if all(gives_nothing(view, plots[cell]) for cell in cells) else voice("glenmore-choice-closing")


def promotions(view: View, voice: Voice) -> list[Choice]:
    clan, turn = mover(view), view.current
    worth = 2 if any(tile.card and tile.card.effect == "double_chieftains" for tile in clan.cards) else 1
    most = min(turn.points, clan.members - (not turn.final))
    return [
        choice(
            [step] * n,
            voice("glenmore-choice-promote", n=n, cell=step.args[0]),
            voice(
                "glenmore-choice-promotion",
                points=_points(n),
                before=clan.chieftain_count,
                after=clan.chieftain_count + n * worth,
            ),
            _closing(view, voice),
            emoji=EMOJI["chieftain"],
            key=f"{step} {n}" if n > 1 else "",
        )
        for step in legal(view, "promote")
        for n in range(1, min(most, clan.plots[step.args[0]].members) + 1)
    ]


def walks(view: View) -> list[Walk]:
    """A shortest walk from each clan member to each tile in reach, the shortest first."""
    plots, found = mover(view).plots, []
    for origin in dict.fromkeys(step.args[0] for step in legal(view, "move")):
        reached: dict[str, Walk] = {origin: (origin,)}
        queue = [reached[origin]]
        for walk in queue:
            for cell in neighbours(walk[-1]) if len(walk) <= view.current.points else ():
                if cell in plots and cell not in reached:
                    reached[cell] = (*walk, cell)
                    queue.append(reached[cell])
        found += queue[1:]
    return sorted(found, key=lambda walk: (len(walk), -plots[walk[0]].members))


def nearest(every: Iterable[Walk]) -> list[Walk]:
    """For each destination, the first of these walks."""
    first: dict[str, Walk] = {}
    for walk in every:
        first.setdefault(walk[-1], walk)
    return list(first.values())


def _fillable(view: View) -> set[str]:
    """The empty cells whose edges suit some tile that is still to be had."""
    display = EMPTY
    for cell, plot in mover(view).plots.items():
        display = display.with_tile(cell, plot.tile)
    shapes = {tile.shape for tile in (*view.undrawn, *(space.tile for space in view.track if space.tile))}
    return {cell for cell, shape in display.openings.items() if shape in shapes}


def walking(view: View, chosen: Iterable[Walk], voice: Voice) -> list[Choice]:
    """The walks as choices, by destination in reading order."""
    plots = mover(view).plots
    reached = (neighbours(cell) for cell, plot in plots.items() if plot.members)
    beyond = set() if view.current.final else _fillable(view).difference(*reached)
    closing = _closing(view, voice)

    def opens(target: str) -> str:
        cells = [cell for cell in neighbours(target) if cell in beyond]
        return voice("glenmore-choice-opens", cells=", ".join(cells)) if cells else ""

    return [
        choice(
            (Step("move", pair) for pair in pairwise(walk)),
            voice("glenmore-choice-walk", origin=walk[0], target=walk[-1]),
            _points(len(walk) - 1),
            terms.title(voice, plots[walk[-1]].tile),
            opens(walk[-1]),
            closing,
            emoji=EMOJI["movement"],
            key=f"move {walk[0]} {walk[-1]}",
        )
        for walk in sorted(chosen, key=lambda walk: (-plots[walk[-1]].y, plots[walk[-1]].x))
    ]


def walkers(view: View, voice: Voice) -> list[Choice]:
    plots = mover(view).plots
    return [
        choice(
            [],
            voice("glenmore-choice-walker", cell=cell),
            terms.title(voice, plots[cell].tile),
            count(voice, "member", plots[cell].members),
            emoji=EMOJI["member"],
            key=f"walk {cell}",
            focus=f"walk {cell}",
        )
        for cell in dict.fromkeys(step.args[0] for step in legal(view, "move"))
    ]
