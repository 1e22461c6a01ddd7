"""What a player typed after a command, as one of its offers or else as the reason against it."""

from dataclasses import replace

from render.common.choices import first_few
from render.common.spelling import ALL_WORDS
from render.presentation import Choice
from render.text import closest, fold
from render.wendake.guide import barters
from render.wendake.guide.choices import Chooser
from render.wendake.guide.commands import VERBS, offers
from render.wendake.guide.defaults import with_defaults
from render.wendake.guide.obstacles import cause
from render.wendake.guide.spelling import barter_sides, steps_meant
from render.wendake.guide.walks import walks
from rules.steps import IllegalStep, Step
from rules.wendake import INSTANT_ACTIONS

_MOST_QUOTED = 4
# Refusals that hold for a command whatever is typed after it.
_UNTIMELY = (
    *("game-over", "wrong-phase", "marker-first", "marker-placed", "action-under-way", "action-not-offered"),
    *("action-not-next", "smallpox-first", "lose-first", "swap-used", "draw-first", "already-drawn"),
    *("trade-part-over", "no-skull", "no-exchange-left", "fire-used", "nothing-to-skip"),
)
# Words that complete each verb, only to ask the rules why it cannot be played now.
_ANY_WORDS = {
    "move": ("A", "B"),
    "draw": ("deck",),
    "barter": ("corn", "fish"),
    "lose": ("woman",),
    "pay": ("corn",),
    **dict.fromkeys(("mark", "fire", "buy", "use", "tribe"), ("1",)),
    **dict.fromkeys(("show", "replace", "swap", "take"), ("1", "2")),
}


def read(chooser: Chooser, command: str, text: str) -> Choice:
    """Exact notation leaves a Harvest or a Hunt waiting: if it is in the way, it is played first."""
    try:
        return _read(chooser, command, text)
    except IllegalStep as error:
        # To swap corn for fish, or « échanger », is to barter.
        if command == "swap" and (steps_meant(chooser, VERBS["barter"], text) or barter_sides(chooser, text)):
            return read(chooser, "barter", text)
        if error.reason != "action-not-next" or error.details["next"] not in INSTANT_ACTIONS:
            raise
        ready = with_defaults(chooser.now)
        if ready.view.pending == chooser.view.pending:
            raise
    later = _read(Chooser(ready.view, chooser.words.voice), command, text)
    return replace(later, steps=(*ready.steps, *later.steps))


def _read(chooser: Chooser, command: str, text: str) -> Choice:
    offered, typed = offers(chooser, command), fold(text)
    for spelling in (_key, _shown, _label):
        if same := [offer for offer in offered if typed == spelling(offer)]:
            return same[0]
    if command == "barter" and (together := barters.several(chooser, text)):
        return together
    if command == "pay" and offered and typed in ALL_WORDS:
        return offered[0]
    meant = steps_meant(chooser, VERBS[command], text)
    keys = {offer.key: offer for offer in offered}
    for wanted in meant:
        if str(wanted) in keys or wanted in chooser.view.legal_steps():
            return keys.get(str(wanted)) or chooser.one(wanted)
    if meant and (error := _cause(chooser, meant[0])):
        raise error
    like = closest(text, offered, lambda offer: [offer.label])
    if len({offer.label for offer in like}) == 1:
        return like[0]
    if like:
        labels = list(dict.fromkeys(offer.label for offer in like))
        raise IllegalStep("ambiguous-choice", text=text, options=first_few(labels, _MOST_QUOTED))
    if not offered and command != "step":
        error = cause(chooser.now, Step(command, _ANY_WORDS.get(command, ())))
        if error and error.reason in _UNTIMELY:
            raise error
        raise IllegalStep("nothing-offered")
    raise IllegalStep("unknown-choice", text=text)


def _key(offer: Choice) -> str:
    return fold(offer.key)


def _label(offer: Choice) -> str:
    return fold(offer.label)


def _shown(offer: Choice) -> str:
    """Discord sends a suggestion's whole text when it is edited or pasted."""
    return fold(f"{offer.label} · {offer.detail}")


def _cause(chooser: Chooser, wanted: Step) -> IllegalStep | None:
    """The command `move` takes a whole walk, so it is refused for what happens at the far end."""
    now, error = chooser.now, cause(chooser.now, wanted)
    if error is None or error.reason != "not-adjacent" or wanted.args[0] == wanted.args[1]:
        return error
    here, there, *deed = wanted.args
    if not chooser.view.may_enter(there):
        return IllegalStep("foreign-village", territory=there)
    for walk in walks(now):
        if (walk.origin, walk.destination) == (here, there):
            *before, last = walk._replace(deed=tuple(deed)).steps
            return cause(now.then(*before), last) or error
    return IllegalStep("too-far", origin=here, territory=there, count=chooser.view.steps_left)
