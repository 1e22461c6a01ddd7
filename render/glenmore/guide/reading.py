"""What a player typed after a command, in either language, as a choice."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from render.glenmore import terms
from render.glenmore.guide.commands import offers
from render.glenmore.guide.defaults import Stores, free_gains, is_free, mover
from render.glenmore.guide.tiles import cell_numbers
from render.presentation import Choice
from render.text import LOCALES, fold, matches, say
from render.voice import Voice
from rules.glenmore import GAME, HOME, RESOURCES, Tile, View, is_cell
from rules.steps import IllegalStep, Step

_MOST_OPTIONS = 5
_MOST_CUBES = 5
_PEOPLE = ("member", "chieftain")
_TRACK_COMMANDS = ("take", "manual", "discard")


@cache
def _vocabulary() -> dict[str, str]:
    """Folded words of both languages, each with the word of the notation that it stands for."""
    words = {"wheat": "grain", "ble": "grain", "cow": "cattle", "vache": "cattle", "depart": HOME}
    words |= {"all": "all", "tout": "all"}
    words |= dict.fromkeys(("to", "from", "at", "and", "clan", "vers", "depuis", "de", "a", "en", "et"), "")
    for item in (*RESOURCES, *_PEOPLE):
        for locale in LOCALES:
            word = fold(say(locale, f"glenmore-n-{item}.name"))
            words |= {word: item, f"{word}s": item}
    return words


class _Typed:
    """Typed text, sorted: `items` are resources, people and "all"; `names` are all the other words."""

    def __init__(self, text: str, tiles: Iterable[Tile]) -> None:
        self.text = text
        self.cells: list[str] = []
        self.items: list[str] = []
        self.numbers: list[int] = []
        self.names: list[str] = []
        # A name goes first, or the stone of "Stone Quarry" would be taken for a payment.
        titles = {fold(tile.name(locale)) for tile in tiles for locale in LOCALES}
        for title in sorted(titles, key=len, reverse=True):
            if " " in title and title in text:
                self.names.append(title)
                text = text.replace(title, " ")
        times = 1
        for word in re.findall(r"[\w']+", re.sub(r"\btetes? de ", "", text)):  # 2 têtes de bétail
            self._sort(word, times)
            times = min(int(word), _MOST_CUBES) if re.fullmatch("[1-9]", word) else 1

    def _sort(self, word: str, times: int) -> None:
        meaning = _vocabulary().get(word)
        cell = meaning or re.sub(r"o(?=[0-9])", "w", word)  # ouest
        if is_cell(cell):
            self.cells.append(cell)
        elif meaning:
            self.items += [meaning] * times
        elif re.fullmatch(r"[0-9]{1,2}", word):
            self.numbers.append(int(word))
        elif meaning is None:
            self.names.append(word)


def read(view: View, command: str, text: str, voice: Voice) -> Choice:
    choices, typed = offers(view, command, voice), fold(text)
    for choice in choices:
        label = fold(choice.label)
        if typed in (choice.key, choice.key.partition(" ")[2], label) or typed.startswith(f"{label} · "):
            return choice
    if view.over:
        raise IllegalStep("game-over")
    verb, _, rest = typed.partition(" ")
    if verb == command or (rest and verb in ("take", "discard", "buy")):
        typed = rest
    if command in _TRACK_COMMANDS:
        return _tile(view, command, typed, text, choices)
    words = _Typed(typed, (plot.tile for plot in mover(view).plots.values()))
    if done := _already_done(view, command, words):
        return done
    if found := _fitting(view, command, words, choices):
        return _one(text, found)
    raise _why_not(view, command, words, bool(choices)) or IllegalStep("unknown", text=text)


def _one(text: str, found: Sequence[Choice]) -> Choice:
    if len(found) > 1:
        labels = [choice.label for choice in found[:_MOST_OPTIONS]]
        raise IllegalStep("ambiguous", text=text, options=labels + ["…"] * (len(found) > _MOST_OPTIONS))
    return found[0]


def _is_called(tile: Tile, typed: str) -> bool:
    return any(matches(typed, terms.full_title(Voice(locale), tile)) for locale in LOCALES)


def _tile(view: View, command: str, typed: str, text: str, choices: Sequence[Choice]) -> Choice:
    """A tile by its id, its letter, its name, or its letter and name."""
    letters, (first, _, rest) = terms.letters(view), typed.replace("·", " ").partition(" ")
    meant = [
        t for t, letter in letters.items() if first == letter.lower() and _is_called(view.tiles[t], rest)
    ]
    if not meant and typed in view.tiles:
        meant = [typed]
    if not meant and len(typed) != 1:
        meant = [tile for tile in letters if _is_called(view.tiles[tile], typed)]
        meant = meant or [tile.id for tile in view.tiles.values() if _is_called(tile, typed)]
    if found := [choice for choice in choices if choice.steps[0].args[0] in meant]:
        return _one(text, found)
    verb = "discard" if command == "discard" else "take"
    if meant or view.current.phase != "take":
        error = view.why_not(Step(verb, ((meant or list(letters))[0],)))
        if error:
            raise error
    raise IllegalStep("unknown", text=text)


def _already_done(view: View, command: str, words: _Typed) -> Choice | None:
    """A typed turn may spell out what the defaults have played: that changes nothing, and is no mistake."""
    turn = view.current
    if not turn.cell or words.names or words.items not in ([], ["all"]):
        return None
    if command == "place":
        done = words.cells == [turn.cell]
    elif words.items:
        done = command == "activate" and turn.phase == "activate" and not free_gains(view)
    else:
        free = [cell for cell in turn.activated if is_free(mover(view).plots[cell])]
        done = command == "activate" and len(words.cells) == 1 and words.cells[0] in free
    return Choice(f"{command} {words.text}", words.text) if done else None


def _fitting(view: View, command: str, words: _Typed, choices: Sequence[Choice]) -> list[Choice]:
    """The choices that agree with every word."""
    cells, items = words.cells, words.items
    if command == "place" and words.numbers:
        numbered = [cell for cell, number in cell_numbers(view).items() if [int(number)] == words.numbers]
        cells = cells + numbered if numbered else [HOME]
    if command in ("sell", "promote"):
        items = [item for item in dict.fromkeys(items) if item in RESOURCES]
    found = [choice for choice in choices if _agrees(view, choice, cells, items, words.names)]
    if command in ("sell", "promote"):
        most = max((len(choice.steps) for choice in found), default=1)
        times = most if "all" in words.items else max([1, *words.numbers])
        found = [choice for choice in found if len(choice.steps) == times]
    return _usual(view, command, found, cells + items) or found


def _usual(view: View, command: str, found: list[Choice], parts: list[str]) -> list[Choice]:
    """Of several choices, the one that the words name in full, or that differs only by a default."""
    if command == "move" and len({choice.steps[-1].args[1] for choice in found}) == 1:
        return sorted(found, key=lambda choice: len(choice.steps))[:1]
    if command == "sell" and len({choice.steps[0].args[0] for choice in found}) == 1:
        return found[:1]
    if command == "pay" and len(parts) == 1 and parts[0] in RESOURCES and mover(view).stock[parts[0]]:
        return [choice for choice in found if choice.steps == (Stores(view).draw("pay", parts[0]),)]
    return [choice for choice in found if Counter(choice.key.split()[1:]) == Counter(parts)]


def _agrees(view: View, choice: Choice, cells: list[str], items: list[str], names: list[str]) -> bool:
    verb, *parts = choice.key.split()
    if verb == "move":
        if cells and parts[-len(cells) :] != cells:
            return False
        parts = parts[1:]
    elif not set(cells) <= set(parts):
        return False
    if names:
        plots = mover(view).plots
        tile = next((plots[part].tile for part in parts if part in plots), None)
        if tile is None or not _is_called(tile, " ".join(names)):
            return False
    return Counter(items) <= Counter(parts)


def _why_not(view: View, command: str, words: _Typed, any_offer: bool) -> IllegalStep | None:
    """The rules' own reason against the step that the words come nearest to."""
    plots, cells, items = mover(view).plots, words.cells, [item for item in words.items if item != "all"]
    if words.names and not cells:
        cells = [cell for cell, plot in plots.items() if _is_called(plot.tile, " ".join(words.names))][:1]
    if command in ("sell", "pay") and items and items[0] in RESOURCES:
        items = items[:1]
        cells = cells or [cell for cell, plot in plots.items() if items[0] in plot.cubes][:1]
        if not cells and command == "sell":
            return IllegalStep("not-owned", resource=items[0])
    if command == "move" and cells:
        return _no_walk(view, cells)
    if command == "activate" and len(cells) == 1 and not items and cells[0] in plots:
        activation = plots[cells[0]].tile.activation
        items = list(next(iter(activation.offers), ())) if activation else []
    if command == "pay" and items and not cells and items[0] != "chieftain":
        cells = [HOME]
    order = cells + items if command == "activate" else cells if command == "promote" else items + cells
    try:
        step = GAME.parse(" ".join([command, *order]))
    except IllegalStep:
        return None if any_offer else _nothing_for(view, command)
    if command in ("sell", "promote") and not view.why_not(step):
        return _one_too_many(view, step, max([1, *words.numbers]))
    return view.why_not(step)


def _one_too_many(view: View, step: Step, times: int) -> IllegalStep | None:
    state = GAME.sample(view, 0)
    try:
        for _ in range(times):
            state.apply(step)
    except IllegalStep as error:
        return error
    return None


def _no_walk(view: View, cells: list[str]) -> IllegalStep | None:
    plots, target = mover(view).plots, cells[-1]
    origin = cells[0] if len(cells) > 1 else next((c for c, plot in plots.items() if plot.members), HOME)
    error = view.why_not(Step("move", (origin, target)))
    if error and error.reason != "not-neighbour":
        return error
    if target not in plots:
        return IllegalStep("no-tile", cell=target)
    return error if origin == target else IllegalStep("too-far", target=target, points=view.current.points)


def _nothing_for(view: View, command: str) -> IllegalStep | None:
    """Why a command has nothing to offer, whatever was typed."""
    if command == "sell":
        return IllegalStep("nothing-to-sell")
    if command == "activate" and view.current.phase == "activate":
        return IllegalStep("nothing-to-activate")
    manned = next((cell for cell, plot in mover(view).plots.items() if plot.members), HOME)
    owed = next((item for item in view.current.owed if item in RESOURCES), RESOURCES[0])
    if command in ("choose", "pay", "buy"):
        return view.why_not(Step("buy" if command == "pay" else command, (owed,)))
    return view.why_not(Step("promote" if command == "move" else command, (manned,)))
