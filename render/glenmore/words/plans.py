"""The words that plans need. Offers PLAN_WORDS."""

from collections.abc import Sequence

from render.glenmore.vocabulary import Vocabulary
from render.presentation import PlanWords
from render.voice import Voice
from rules.game import View
from rules.glenmore import own_view
from rules.steps import Event


class GlenMorePlanWords:
    rules = ()

    def item(self, view: View, key: str, voice: Voice) -> str:
        words = Vocabulary(voice)
        return words("plan-item", item=key) if key in ("coins", "vp", "card") else words.good(key)

    def caveats(self, view: View, events: Sequence[Event], voice: Voice) -> list[str]:
        is_choosing = own_view(view).tiles_left_behind and not events
        return [voice("glenmore-plan-behind")] if is_choosing else []


PLAN_WORDS: PlanWords = GlenMorePlanWords()
