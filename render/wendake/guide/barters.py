"""Several barters typed at once: `2 corn for beans`, `corn and fish for 2 leather`."""

from collections import Counter

from render.common.choices import choice
from render.presentation import Choice
from render.wendake.guide.choices import Chooser
from render.wendake.guide.defaults import with_defaults
from render.wendake.guide.spelling import barter_sides
from rules.steps import IllegalStep, Step


def several(chooser: Chooser, text: str) -> Choice | None:
    """None unless the text names more than one barter."""
    sides = barter_sides(chooser, text)
    if sides is None:
        return None
    given, taken = sides
    if len(given) != len(taken):
        raise IllegalStep("barter-uneven")
    trial, words = chooser.now, chooser.words
    for done, pair in enumerate(zip(given, taken, strict=True)):
        step = Step("barter", pair)
        if error := trial.refusal(step):
            raise _as_of_now(chooser, error, done, given)
        trial = trial.then(step)
    label = f"{words.goods(Counter(given))} → {words.goods(Counter(taken))}"
    key = f"barter {' '.join(given)} for {' '.join(taken)}"
    return choice(with_defaults(trial).steps, label, key=key)


def _as_of_now(chooser: Chooser, error: IllegalStep, done: int, given: list[str]) -> IllegalStep:
    """The reason against a later barter, as it holds before the `done` ones that went through."""
    if error.reason == "goods-missing":
        return IllegalStep("goods-missing", goods=dict(Counter(given) - Counter(chooser.view.mover.goods)))
    if done and done == chooser.view.exchanges_left:
        return IllegalStep("few-exchanges", count=done)
    return error
