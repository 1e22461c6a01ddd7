"""What a player typed after a command, in either language, as a choice."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from render.glenmore import terms
from render.glenmore.guide import members
from render.glenmore.guide.commands import offers
from render.glenmore.guide.defaults import free_gains, is_free, mover
from render.glenmore.guide.tiles import cell_numbers
from render.presentation import Choice
from render.text import LOCALES, fold, matches, say
from render.voice import Voice
from rules.glenmore import GAME, HOME, RESOURCES, Tile, View
from rules.glenmore.cells import is_cell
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


@dataclass
class _Typed:
    """Typed text, sorted: `items` are resources, people and "all"; `names` are all the other words."""

    text: str
    cells: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    names: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        times = 1
        for word in re.findall(r"[\w']+", fold(self.text)):
            meaning = _vocabulary().get(word)
            cell = meaning or re.sub(r"o(?=\d)", "w", word)  # ouest
            if is_cell(cell):
                self.cells.append(cell)
            elif meaning:
                self.items += [meaning] * times
            elif re.fullmatch(r"[0-9]{1,2}", word):
                self.numbers.append(int(word))
            elif meaning is None:
                self.names.append(word)
            times = min(int(word), _MOST_CUBES) if re.fullmatch("[1-9]", word) else 1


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
        return _tile(view, command, typed, text, choices, voice)
    words = _Typed(typed)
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


def _tile(view: View, command: str, typed: str, text: str, choices: Sequence[Choice], voice: Voice) -> Choice:
    letters = terms.letters(view)
    meant = [tile for tile, letter in letters.items() if typed in (tile, letter.lower())]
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
    """The choices that agree with every word. A cube's tile or a walker left open goes by default."""
    cells, items, times = words.cells, words.items, 1
    if command == "place" and words.numbers:
        cells = [cell for cell, number in cell_numbers(view).items() if int(number) in words.numbers] or ["?"]
    if command in ("sell", "promote"):
        times = max([1, *words.numbers])
        items = list(dict.fromkeys(items)) if command == "sell" else []
    found = [
        choice
        for choice in choices
        if _agrees(view, choice, cells, items, words.names)
        and (command not in ("sell", "promote") or len(choice.steps) == times)
    ]
    if exact := [choice for choice in found if Counter(choice.key.split()[1:]) == Counter(cells + items)]:
        found = [choice for choice in exact if choice.steps[0].verb == command] or exact
    if command == "move" and len({choice.steps[-1].args[1] for choice in found}) == 1:
        keys = {choice.key: choice for choice in found}
        return [keys[key] for walk in members.walks(view) if (key := f"move {walk[0]} {walk[-1]}") in keys][
            :1
        ]
    if command == "pay" and items and not cells:
        owned = [choice for choice in choices if choice.key.startswith(f"pay {items[0]} ")]
        return owned[:1] if owned and items[0] in RESOURCES else owned or found
    if command == "sell" and len({choice.steps[0].args[0] for choice in found}) == 1:
        return found[:1]
    return found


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
    state = view.sample(0)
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
