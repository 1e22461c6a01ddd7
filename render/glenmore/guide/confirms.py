"""What Confirm does, and what it would waste or set off."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from render.common.choices import Ending, choice, spending
from render.glenmore.guide import activations
from render.glenmore.guide.choices import Chooser
from render.glenmore.guide.defaults import default
from render.glenmore.vocabulary import EMOJI, icons
from render.presentation import Choice
from rules.glenmore import END, RESOURCES, View
from rules.kit.trial import Trial

_FEW_NAMES = 2


def proposed(chooser: Chooser) -> Ending:
    ending, trade = by_hand(chooser), _last_trade(chooser)
    return ending._replace(confirms=(*ending.confirms, trade)) if trade else ending


def by_hand(chooser: Chooser) -> Ending:
    return Ending((choice([END], ""),), warnings=tuple(_warnings(chooser)))


def _last_trade(chooser: Chooser) -> Choice | None:
    """If a trade is all that is left to activate, its best payment and the end of the turn in one."""
    cells = activations.useful_cells(chooser)
    if len(cells) != 1:
        return None
    activation = chooser.view.mover.plots[cells[0]].tile.activation
    if not (activation and activation.offers):
        return None
    best = activations.by_cell(chooser)[cells[0]][0]
    trial = chooser.now.then(best).follow(lambda so_far: default(so_far.view, manual=False))
    trade = activations.activation(chooser, best)
    label = trade.label.removeprefix(f"{chooser.words.cell(cells[0])} · ")
    if cost := _besides_the_price(trial):
        # In words, the price would push the cost off the end of the button.
        label = f"{icons(best.args[1:])} →{label.partition('→')[2]}"
    return replace(choice([*trial.steps, END], label, trade.detail, key=f"{trade.key} end"), cost=cost)


def _besides_the_price(trial: Trial[View]) -> str:
    """The cubes sold and the coins spent to complete a payment."""
    spent = Counter(event.data["resource"] for event in trial.events if event.kind == "sold")
    spent["coins"] = sum(event.data["price"] for event in trial.events if event.kind == "bought")
    return spending({EMOJI[item]: spent[item] for item in (*RESOURCES, "coins")})


def _warnings(chooser: Chooser) -> Iterator[str]:
    prose, turn = chooser.prose, chooser.view.current
    yield from _unused(chooser)
    if chooser.legal("move", "promote"):
        yield prose("warn-points", points=prose.count("movement", turn.points))
    if turn.final:
        yield prose("warn-final-sell" if chooser.legal("sell") else "warn-final")
    yield from _set_off(chooser)


def _set_off(chooser: Chooser) -> Iterator[str]:
    """The draws and rolls are made up, but how many tiles are drawn does not depend on them (GM-4.7)."""
    rear = chooser.view.track[0]
    if rear.die or rear.seat is not None:  # a plan: others will play, and draw, first
        return
    events = chooser.now.imagine(END).events
    scorings = [event.data for event in events if event.kind == "scoring"]
    if events[-1].kind == "final":
        yield chooser.prose("warn-end")
    elif scorings:
        points = scorings[0]["lines"][chooser.view.to_move]["total"]
        yield chooser.prose("warn-scoring", number=scorings[0]["number"], vp=points)


def _unused(chooser: Chooser) -> Iterator[str]:
    view, prose = chooser.view, chooser.prose
    useful = activations.useful_cells(chooser)
    near = [cell for cell in useful if cell in view.current.eligible]
    if near:
        tiles = [_unused_tile(chooser, cell, named=len(near) <= _FEW_NAMES) for cell in near]
        yield prose("warn-unused", tiles=", ".join(tiles), n=len(near))
    if len(useful) > len(near):
        yield prose("warn-extra")
    sellable = {step.args[1] for step in chooser.legal("sell")}
    if full := [prose.code(plot.cell) for plot in view.waiting if plot.full and plot.cell in sellable]:
        yield prose("warn-full", cells=prose.all(full), n=len(full))


def _unused_tile(chooser: Chooser, cell: str, *, named: bool) -> str:
    """*Fair* `n1` (up to 3 VP)."""
    view, prose = chooser.view, chooser.prose
    steps = [step for step in chooser.legal("activate") if step.args[0] == cell]
    parts = [prose.named(view.mover.plots[cell].tile)] if named else []
    parts.append(prose.code(cell))
    if points := max(activations.printed_points(view, step) for step in steps):
        parts.append(f"({prose('warn-up-to', vp=points)})")
    return " ".join(parts)
