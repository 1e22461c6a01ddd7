"""What a player typed after a command, as one of its offers or else as the reason against it."""

import re
from collections import Counter
from collections.abc import Sequence

from render.common.choices import choice, first_few, first_of_each
from render.glenmore.guide.choices import Chooser
from render.glenmore.guide.commands import offers
from render.glenmore.guide.defaults import free_gains
from render.glenmore.guide.payments import Cubes
from render.glenmore.guide.spelling import ALL, Typed, is_called
from render.glenmore.guide.tiles import cell_numbers
from render.glenmore.vocabulary import letters
from render.presentation import Choice
from render.text import fold
from rules.glenmore import GAME, HOME, RESOURCES, View, net_gains
from rules.steps import IllegalStep, Step

_MOST_QUOTED = 5
_TRACK_COMMANDS = ("take", "manual", "discard")
_ARTICLE = re.compile(r"^(?:(?:the|tile|an?|le|la|une?|tuile) |l')+")
_REPEATABLE = ("sell", "promote")


def read(chooser: Chooser, command: str, text: str) -> Choice:
    view, offered, folded = chooser.view, offers(chooser, command), fold(text)
    for offer in offered:
        if _spells(command, folded, offer):
            return offer
    if view.over:
        raise IllegalStep("game-over")
    verb, _, rest = folded.partition(" ")
    if verb == command or (rest and verb in ("take", "discard", "buy")):
        folded = rest
    if command in _TRACK_COMMANDS:
        return _tile(chooser, command, folded, text, offered)
    # An activation's label is its cell, then its effect.
    if command == "activate" and (same := [o for o in offered if fold(o.label).endswith(f" · {folded}")]):
        return _one(text, same)
    typed = Typed(folded, (plot.tile for plot in view.mover.plots.values()))
    if command != "place" and any(number < 1 for number in typed.numbers):
        raise IllegalStep("not-a-quantity", text=text)
    if _has_stray_number(command, typed):
        raise IllegalStep("unknown", text=text)
    anywhere = not (typed.cells or typed.names)
    if command == "activate" and anywhere and typed.items == [ALL] and view.current.phase == "activate":
        return _collection(chooser, offered, text)
    kinds = set(typed.items) - {ALL}
    sold = kinds.pop() if command == "sell" and anywhere and len(kinds) == 1 else ""
    if sold in RESOURCES and ALL in typed.items:
        return _sale(chooser, sold, typed)
    if found := _fitting(chooser, command, typed, offered):
        return _one(text, found)
    if sold in RESOURCES:
        return _sale(chooser, sold, typed)
    raise _cause(chooser, command, typed, bool(offered)) or IllegalStep("unknown", text=text)


def _spells(command: str, folded: str, offer: Choice) -> bool:
    """Whether it is the offer's key, less the command or not, or its label and perhaps its detail."""
    label, arguments = fold(offer.label), offer.key.removeprefix(f"{command} ")
    return folded in (offer.key, arguments, label) or folded.startswith(f"{label} · ")


def _one(text: str, found: Sequence[Choice]) -> Choice:
    if len(found) > 1:
        labels = [offer.label for offer in found]
        raise IllegalStep("ambiguous", text=text, options=first_few(labels, _MOST_QUOTED))
    return found[0]


def _tile(chooser: Chooser, command: str, folded: str, text: str, offered: Sequence[Choice]) -> Choice:
    view = chooser.view
    bare = _ARTICLE.sub("", folded)
    # `la B` is a letter, although both words are in some tile's name.
    meant = _tiles_meant(view, bare if len(bare) == 1 else folded) or _tiles_meant(view, bare)
    if found := [offer for offer in offered if offer.steps[0].args[0] in meant]:
        return _one(text, found)
    if meant or view.current.phase != "take":
        tile = meant[0] if meant else next(iter(letters(view)))
        if error := chooser.now.refusal(Step("discard" if command == "discard" else "take", (tile,))):
            raise error
    raise IllegalStep("unknown", text=text)


def _tiles_meant(view: View, folded: str) -> list[str]:
    """By a letter and perhaps a name, by an id, or by a name: on the track if it can be."""
    first, _, rest = folded.replace("·", " ").partition(" ")
    on_track = letters(view)
    for tile, letter in on_track.items():
        if first == letter.lower() and is_called(view.tiles[tile], rest):
            return [tile]
    if folded in view.tiles:
        return [folded]
    if len(folded) == 1:
        return []
    named = [tile for tile in on_track if is_called(view.tiles[tile], folded)]
    return named or [tile.id for tile in view.tiles.values() if is_called(tile, folded)]


def _has_stray_number(command: str, typed: Typed) -> bool:
    """Whether a number would go unheeded."""
    if command in ("place", *_REPEATABLE):
        return len(typed.numbers) > 1
    return bool(typed.spare_numbers)


def _collection(chooser: Chooser, offered: Sequence[Choice], text: str) -> Choice:
    """`activate all`, when it is no offer: the one free gain that is left."""
    gains = free_gains(chooser.view)
    if not gains:
        raise IllegalStep("all-collected")
    return next((offer for offer in offered if offer.steps == tuple(gains)), choice(gains, text))


def _sale(chooser: Chooser, resource: str, typed: Typed) -> Choice:
    """So many cubes, or as many as can be sold, from whichever tiles hold them."""
    view, trial = chooser.view, chooser.now
    held = view.mover.stock[resource]
    wanted = max(1, held - view.current.owed.count(resource)) if ALL in typed.items else typed.times
    if wanted > held:
        raise (
            IllegalStep("few-cubes", goods=[resource] * held)
            if held
            else IllegalStep("not-owned", resource=resource)
        )
    for _ in range(wanted):
        step = Step("sell", (resource, Cubes(trial.view).remove(resource)))
        if error := trial.refusal(step):
            if ALL in typed.items and trial.steps:
                break
            raise _fewer(view, error, len(trial.steps))
        trial = trial.then(step)
    words, sold = chooser.words, len(trial.steps)
    coins = words.count("coins", net_gains(trial.events)["coins"])
    label = words("typed-sale", goods=words.count(resource, sold))
    return choice(trial.steps, label, f"+{coins}", key=f"sell {resource} {sold}")


def _fewer(view: View, error: IllegalStep, done: int) -> IllegalStep:
    """The reason against a repeat, as it holds before the `done` steps that went through."""
    details = error.details
    match error.reason if done else "":
        case "no-cube":
            return IllegalStep("few-cubes-there", goods=[details["resource"]] * done, cell=details["cell"])
        case "no-demand":
            return IllegalStep("little-demand", goods=[details["resource"]] * done)
        case "no-member":
            return IllegalStep("few-members", goods=["member"] * done, cell=details["cell"])
        case "no-points":
            return IllegalStep("few-points", points=view.current.points)
    return error


def _fitting(chooser: Chooser, command: str, typed: Typed, offered: Sequence[Choice]) -> list[Choice]:
    """The offers that agree with every word."""
    view, cells, items = chooser.view, typed.cells, typed.items
    if command == "place" and typed.numbers:
        numbered = [cell for cell, number in cell_numbers(chooser).items() if [int(number)] == typed.numbers]
        if not numbered:
            return []
        cells = cells + numbered
    if command in _REPEATABLE:
        cells = list(dict.fromkeys(cells))
        items = [item for item in dict.fromkeys(items) if item in RESOURCES]
    found = [offer for offer in offered if _agrees(view, offer, cells, items, typed.name)]
    if command in _REPEATABLE and ALL in typed.items:
        longest_first = sorted(found, key=lambda offer: -len(offer.steps))
        return first_of_each(longest_first, lambda offer: offer.steps[0])
    if command in _REPEATABLE:
        found = [offer for offer in found if len(offer.steps) == typed.times]
    return _usual(view, command, found, cells + items) or found


def _usual(view: View, command: str, found: list[Choice], parts: list[str]) -> list[Choice]:
    """Of several offers, the one that the words name in full, or that differs only by a default."""
    if command == "move" and len({offer.steps[-1].args[1] for offer in found}) == 1:
        return [min(found, key=lambda offer: len(offer.steps))]
    if command == "sell" and len({offer.steps[0].args[0] for offer in found}) == 1:
        return found[:1]
    if command == "pay" and len(parts) == 1 and view.mover.stock.get(parts[0]):
        usual = Step("pay", (parts[0], Cubes(view).remove(parts[0])))
        return [offer for offer in found if offer.steps == (usual,)]
    return [offer for offer in found if Counter(offer.key.split()[1:]) == Counter(parts)]


def _agrees(view: View, offer: Choice, cells: list[str], items: list[str], name: str) -> bool:
    verb, *parts = offer.key.split()
    if verb == "move":
        # One cell is the destination, and so is a name.
        if cells and parts[-len(cells) :] != cells:
            return False
        parts = parts[1:]
    elif not set(cells) <= set(parts):
        return False
    if name:
        plots = view.mover.plots
        tile = next((plots[part].tile for part in parts if part in plots), None)
        if tile is None or not is_called(tile, name):
            return False
    return Counter(items) <= Counter(parts)


def _cause(chooser: Chooser, command: str, typed: Typed, any_offer: bool) -> IllegalStep | None:
    """The rules' own reason against the step that the words come nearest to."""
    plots = chooser.view.mover.plots
    cells, items = typed.cells, [item for item in typed.items if item != ALL]
    if typed.names and not cells:
        cells = [cell for cell, plot in plots.items() if is_called(plot.tile, typed.name)][:1]
    if command in ("sell", "pay") and items and items[0] in RESOURCES:
        items = items[:1]
        cells = cells or [cell for cell, plot in plots.items() if items[0] in plot.cubes][:1]
        if not cells and command == "sell":
            return IllegalStep("not-owned", resource=items[0])
    if command == "move" and cells:
        error = _no_walk(chooser, cells)
        # The walk may be within reach, and only the words beside its cells be wrong.
        return None if error and error.reason == "too-far" and typed.names and typed.cells else error
    try:
        step = GAME.parse(" ".join([command, *_arguments(chooser.view, command, cells, items)]))
    except IllegalStep:
        return None if any_offer else _nothing_for(chooser, command)
    trial = chooser.now
    for done in range(typed.times if command in _REPEATABLE else 1):
        if error := trial.refusal(step):
            return _fewer(chooser.view, error, done)
        trial = trial.then(step)
    return None


def _arguments(view: View, command: str, cells: list[str], items: list[str]) -> list[str]:
    """The words in the order of the notation, with a stand-in for those that it needs."""
    if command == "promote":
        return list(dict.fromkeys(cells))
    if command == "activate":
        plot = view.mover.plots.get(cells[0]) if len(cells) == 1 else None
        if plot and plot.tile.activation and not items:
            return [*cells, *next(iter(plot.tile.activation.offers), ())]
        return cells + items
    if command == "pay" and items and not cells and items[0] != "chieftain":
        return [*items, HOME]
    return items + cells


def _manned_cell(view: View) -> str:
    return next((cell for cell, plot in view.mover.plots.items() if plot.members), HOME)


def _no_walk(chooser: Chooser, cells: list[str]) -> IllegalStep | None:
    """The command `move` takes a whole walk, so a target that is no neighbour is not refused for that."""
    view, target = chooser.view, cells[-1]
    origin = cells[0] if len(cells) > 1 else _manned_cell(view)
    error = chooser.now.refusal(Step("move", (origin, target)))
    if error and error.reason != "not-neighbour":
        return error
    if target not in view.mover.plots:
        return IllegalStep("no-tile", cell=target)
    if origin == target:
        return IllegalStep("already-there", cell=target)
    return IllegalStep("too-far", target=target, points=view.current.points)


def _nothing_for(chooser: Chooser, command: str) -> IllegalStep | None:
    """Why a command has nothing to offer, whatever was typed."""
    view = chooser.view
    if command == "sell":
        return IllegalStep("nothing-to-sell")
    if command == "activate" and view.current.phase == "activate":
        return IllegalStep("nothing-to-activate")
    if command in ("choose", "pay", "buy"):
        owed = next((item for item in view.current.owed if item in RESOURCES), RESOURCES[0])
        return chooser.now.refusal(Step("buy" if command == "pay" else command, (owed,)))
    return chooser.now.refusal(Step("promote" if command == "move" else command, (_manned_cell(view),)))
