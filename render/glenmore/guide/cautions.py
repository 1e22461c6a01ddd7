"""What confirming would waste or set off, and why something is not on offer."""

from collections.abc import Iterator

from render.glenmore import terms
from render.glenmore.guide.activations import gives_nothing, points_for
from render.glenmore.guide.defaults import is_full, legal, mover, waiting
from render.glenmore.terms import code, count
from render.glenmore.words.refusals import refusal
from render.text import has, listing
from render.voice import Voice
from rules.glenmore import View, touching
from rules.steps import IllegalStep, Step


def warnings(view: View, voice: Voice) -> Iterator[str]:
    turn = view.current
    yield from _unused(view, voice)
    if legal(view, "move", "promote"):
        yield voice("glenmore-warn-points", points=count(voice, "movement", turn.points))
    if turn.final:
        yield voice("glenmore-warn-final-sell" if legal(view, "sell") else "glenmore-warn-final")
    # Whatever the die rolls, the next figure reaches the rear after as many draws as its index (GM-4.7).
    draws = next(index for index, space in enumerate(view.track) if space.seat is not None)
    if draws >= sum(view.stacks):
        yield voice("glenmore-warn-end")
    elif draws >= view.draws_to_scoring:
        points = view.next_scoring[view.to_move].total
        yield voice("glenmore-warn-scoring", number=len(view.scorings) + 1, vp=points)


def _unused(view: View, voice: Voice) -> Iterator[str]:
    plots, best = mover(view).plots, dict[str, int]()
    for step in legal(view, "activate"):
        if not gives_nothing(view, plots[step.args[0]]):
            best[step.args[0]] = max(best.get(step.args[0], 0), points_for(view, step))
    near = {cell: points for cell, points in best.items() if cell in view.current.eligible}
    if near:
        tiles = [
            code(cell) + (f" ({voice('glenmore-warn-up-to', vp=points)})" if points else "")
            for cell, points in near.items()
        ]
        if len(near) <= 2:
            tiles = [
                f"{terms.named(voice, plots[c].tile)} {text}" for c, text in zip(near, tiles, strict=True)
            ]
        yield voice("glenmore-warn-unused", tiles=", ".join(tiles), n=len(near))
    if len(best) > len(near):
        yield voice("glenmore-warn-extra")
    sellable = {step.args[1] for step in legal(view, "sell")}
    if full := [code(plot.cell) for plot in waiting(view) if is_full(plot) and plot.cell in sellable]:
        yield voice("glenmore-warn-full", cells=listing(voice.locale, full), n=len(full))


def unavailable(view: View, voice: Voice) -> Iterator[tuple[str, str]]:
    """Things that are barred for the same reason share a line."""
    barred: dict[str, list[str]] = {}
    for what, step in _wishes(view, voice):
        if error := view.why_not(step):
            barred.setdefault(_why(error, view, voice), []).append(what)
    for why, alike in barred.items():
        yield ", ".join(alike), why


def _why(error: IllegalStep, view: View, voice: Voice) -> str:
    """The common reasons have a wording that names no cell, tile or resource."""
    if not has(key := f"glenmore-why-{error.reason}"):
        return refusal(error, view, voice)
    return voice(key, shape=terms.shape(error.details.get("road", False), error.details.get("river", False)))


def _wishes(view: View, voice: Voice) -> Iterator[tuple[str, Step]]:
    """What a player might look for now, legal or not."""
    phase, plots = view.current.phase, mover(view).plots
    manned = [cell for cell, plot in plots.items() if plot.members]
    if phase == "take":
        for tile, letter in terms.letters(view).items():
            yield f"{letter} · {terms.title(voice, view.tiles[tile])}", Step("take", (tile,))
    elif phase == "place":
        for cell in dict.fromkeys(side for placed in plots for side in touching(placed) if side not in plots):
            yield cell, Step("place", (cell,))
    elif phase in ("activate", "move"):
        usable = {step.args[0] for step in legal(view, "activate")}
        for plot in waiting(view):
            if plot.cell not in usable and plot.tile.activation:
                step = Step("activate", (plot.cell, *next(iter(plot.tile.activation.offers), ())))
                yield f"{plot.cell} · {terms.title(voice, plot.tile)}", step
        if manned:
            yield (
                voice(f"glenmore-what-{'promote' if view.current.points else 'move'}"),
                Step("promote", (manned[0],)),
            )
    holders = {cube: cell for cell, plot in plots.items() for cube in plot.cubes}
    for resource, cell in holders.items():
        yield (
            voice("glenmore-what-sell", resource=terms.noun(voice, resource)),
            Step("sell", (resource, cell)),
        )
