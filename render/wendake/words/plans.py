"""The words that plans need. Offers PLAN_WORDS."""

from collections.abc import Sequence

from render.presentation import PlanWords
from render.voice import Voice
from render.wendake.vocabulary import Vocabulary
from rules.game import View
from rules.steps import Event
from rules.wendake import GOODS, NATIVES, TRACKS, own_view


class WendakePlanWords:
    rules = ("best", "sure", "most", *NATIVES, "on")

    def item(self, view: View, key: str, voice: Voice) -> str:
        own = own_view(view)
        words, (kind, _, which) = Vocabulary(voice, own.pack), key.partition(":")
        if kind in GOODS:
            return words.good(kind)
        if kind in TRACKS:
            return words.track(kind)
        if kind == "card":
            return words("plan-item-card", kind=words.kind(which))
        if kind == "turtle":
            return words("plan-item-turtle", stack=words.stack(which, own.rules))
        return words("plan-item", item=kind)

    def caveats(self, view: View, events: Sequence[Event], voice: Voice) -> list[str]:
        return [voice("wendake-plan-order")] if any(event.kind == "order" for event in events) else []


PLAN_WORDS: PlanWords = WendakePlanWords()
