"""Glen More in sentences. Offers NARRATOR."""

from collections.abc import Sequence

from render.glenmore.vocabulary import Vocabulary
from render.glenmore.words import assets, position, refusals, score, story
from render.presentation import Narrator
from render.voice import Voice
from rules.game import View
from rules.glenmore import own_view
from rules.steps import Event, IllegalStep


class GlenMoreNarrator:
    def narrate(self, events: Sequence[Event], view: View, voice: Voice) -> Sequence[str]:
        return story.tell(events, own_view(view), Vocabulary(voice))

    def is_scoring(self, event: Event) -> bool:
        return event.kind in ("scoring", "final")

    def status(self, view: View, voice: Voice) -> str:
        return position.status(own_view(view), Vocabulary(voice))

    def describe(self, view: View, voice: Voice) -> str:
        return position.describe(own_view(view), Vocabulary(voice, form="spoken"))

    def score_sheet(self, view: View, voice: Voice) -> str:
        return score.sheet(own_view(view), Vocabulary(voice))

    def asset(self, key: str, change: int, view: View, voice: Voice) -> str:
        return assets.phrase(key, change, Vocabulary(voice))

    def secrets(self, view: View, voice: Voice) -> None:
        return None

    def refusal(self, error: IllegalStep, view: View, voice: Voice) -> str:
        return refusals.explain(error, own_view(view), Vocabulary(voice))


NARRATOR: Narrator = GlenMoreNarrator()

__all__ = ["NARRATOR"]
