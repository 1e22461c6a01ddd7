"""The slash commands: what each offers, and what a typed text means."""

from collections.abc import Sequence

from render.presentation import Choice
from render.text import fold, matches
from render.wendake.guide.choices import Chooser
from render.wendake.guide.obstacles import cause
from render.wendake.guide.proposals import best_of_each
from render.wendake.guide.spelling import steps_meant
from render.wendake.guide.walks import nearest, steps_left, walks
from rules.steps import IllegalStep, Step

# Each command with the verbs that it plays. `step` plays any, with no default after it.
VERBS: dict[str, tuple[str, ...]] = {
    "mark": ("mark", "order"),
    "fire": ("fire",),
    "move": ("move", "act"),
    "draw": ("draw",),
    "show": ("show",),
    "ritual": ("ritual", "recruit"),
    "barter": ("barter", "smallpox"),
    "lose": ("lose",),
    "buy": ("buy",),
    "pay": ("pay",),
    "use": ("use",),
    "replace": ("replace",),
    "swap": ("swap",),
    "skip": ("skip", "done", "end"),
    "take": ("take", "keep"),
    "tribe": ("tribe",),
    "step": (),
}
MOST_QUOTED = 4
# Refusals that hold for a command whatever is typed after it.
_UNTIMELY = (
    *("game-over", "wrong-phase", "marker-first", "marker-placed", "action-under-way", "action-not-offered"),
    *("action-not-next", "smallpox-first", "lose-first", "swap-used", "draw-first", "already-drawn"),
    *("trade-part-over", "no-skull", "no-exchange-left", "fire-used", "nothing-to-skip"),
)
_ANY_WORDS = {
    "move": ("A", "B"),
    "draw": ("deck",),
    "barter": ("corn", "fish"),
    "lose": ("woman",),
    "pay": ("corn",),
    **dict.fromkeys(("mark", "fire", "buy", "use", "tribe"), ("1",)),
    **dict.fromkeys(("show", "replace", "swap", "take"), ("1", "2")),
}


def offers(chooser: Chooser, command: str) -> list[Choice]:
    match command:
        case "step":
            return [chooser.by_hand(legal) for legal in chooser.every_step()]
        case "move":
            found = walks(chooser.now.position) if chooser.legal("move", "act") else []
            return [chooser.walk(walk) for walk in dict.fromkeys([*nearest(found), *found])]
        case "show" | "buy":
            legal = chooser.legal(command)
            return [chooser.one(each) for each in dict.fromkeys([*best_of_each(legal), *legal])]
        case "barter":
            return [*chooser.barter_plans(), *chooser.each(*VERBS[command])]
        case "use" | "replace":
            together = [c for c in chooser.collections() if c.steps[0].verb == command]
            return [*together, *chooser.each(command)]
    return chooser.each(*VERBS[command])


def read(chooser: Chooser, command: str, text: str) -> Choice:
    offered, typed = offers(chooser, command), fold(text)
    for spelling in (_key, _shown, _label):
        if same := [offer for offer in offered if typed == spelling(offer)]:
            return same[0]
    meant = steps_meant(chooser, VERBS[command], text)
    keys = {offer.key: offer for offer in offered}
    for wanted in meant:
        if str(wanted) in keys or wanted in chooser.view.legal_steps():
            return keys.get(str(wanted)) or chooser.one(wanted)
    if meant:
        raise _cause(chooser, meant[0])
    like = _named(offered, text)
    if len({offer.label for offer in like}) == 1:
        return like[0]
    if like:
        labels = list(dict.fromkeys(offer.label for offer in like))
        raise IllegalStep(
            "ambiguous-choice", text=text, options=labels[:MOST_QUOTED] + ["…"] * (len(labels) > MOST_QUOTED)
        )
    if not offered and command != "step":
        error = cause(chooser.now, Step(command, _ANY_WORDS.get(command, ())))
        if error.reason in _UNTIMELY:
            raise error
    raise IllegalStep("unknown-choice", text=text)


def _key(offer: Choice) -> str:
    return fold(offer.key)


def _label(offer: Choice) -> str:
    return fold(offer.label)


def _shown(offer: Choice) -> str:
    """Discord sends a suggestion's whole text when it is edited or pasted."""
    return fold(f"{offer.label} · {offer.detail}")


def _named(offered: Sequence[Choice], text: str) -> list[Choice]:
    """The offers whose labels hold every word typed: as whole words if any do."""
    words = set(fold(text).split())
    whole = [offer for offer in offered if words <= set(_tokens(offer.label))]
    return whole or [offer for offer in offered if matches(text, offer.label)]


def _tokens(label: str) -> list[str]:
    return "".join(sign if sign.isalnum() else " " for sign in fold(label)).split()


def _cause(chooser: Chooser, wanted: Step) -> IllegalStep:
    """The command `move` takes a whole walk, so it is refused for what happens at the far end."""
    error, position = cause(chooser.now, wanted), chooser.now.position
    if error.reason != "not-adjacent" or wanted.args[0] == wanted.args[1]:
        return error
    here, there, *deed = wanted.args
    if there not in position.map.wild and there != chooser.view.mover.home.id:
        return IllegalStep("foreign-village", territory=there)
    for walk in walks(position):
        if (walk.path[0], walk.path[-1]) == (here, there):
            *before, last = walk._replace(deed=tuple(deed)).steps
            arriving = chooser.now.then(*before)
            return error if last in arriving.legal("move") else cause(arriving, last)
    return IllegalStep("too-far", origin=here, territory=there, count=steps_left(position))
