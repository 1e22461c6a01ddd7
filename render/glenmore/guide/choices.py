"""What the choices of every kind are made from. Panels and commands share them."""

from collections.abc import Iterator, Sequence

from render.common.choices import legal
from render.glenmore.guide.payments import cheapest
from render.glenmore.vocabulary import Vocabulary, icons
from render.voice import Voice
from rules.glenmore import GAME, View
from rules.kit.trial import Trial
from rules.steps import Step

BY_HAND = "manual"


class Chooser:
    """The mover's position, with `words` for controls and `prose` for the panel's text."""

    def __init__(self, view: View, voice: Voice) -> None:
        self.view = view
        self.now = Trial.of(GAME, view)
        self.words = Vocabulary(voice, form="plain")
        self.prose = Vocabulary(voice)

    def legal(self, *verbs: str) -> list[Step]:
        return legal(self.view, *verbs)

    def repeats(self, step: Step) -> Iterator[Trial[View]]:
        """The step tried once, then twice, and so on while it is legal."""
        trial = self.now
        while trial.allows(step):
            trial = trial.then(step)
            yield trial

    def paid(self, step: Step, price: Sequence[str]) -> Trial[View]:
        """A step, and then its price paid in the cheapest way."""
        return self.now.then(step, *cheapest(self.view, price))

    def dealings(self, trial: Trial[View]) -> str:
        """What a trial has sold and bought at the warehouse, if anything."""
        sales = [event.data for event in trial.events if event.kind == "sold"]
        purchases = [event.data for event in trial.events if event.kind == "bought"]
        parts = []
        if sales:
            parts.append(self.words("choice-selling", goods=icons(sale["resource"] for sale in sales)))
        if purchases:
            goods = icons(purchase["resource"] for purchase in purchases)
            price = sum(purchase["price"] for purchase in purchases)
            parts.append(self.words("choice-buying", goods=goods, price=price))
        return ", ".join(parts)

    def source(self, trial: Trial[View]) -> str:
        """Where the cubes of a trial's payment come from."""
        return self.dealings(trial) or self.words("choice-from-stock")


def repeated_key(trial: Trial[View]) -> str:
    """The key of a step that is played once or more."""
    step, times = trial.steps[0], len(trial.steps)
    return f"{step} {times}" if times > 1 else str(step)
