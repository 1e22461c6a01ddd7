"""Glen More in sentences. Offers NARRATOR."""

from collections.abc import Sequence

from render.common.narrowing import narrow
from render.glenmore.vocabulary import Vocabulary
from render.glenmore.words import position, refusals, score, story
from render.presentation import Narrator
from render.voice import Voice
from rules import glenmore
from rules.game import View
from rules.steps import Event, IllegalStep


class GlenMoreNarrator:
    def narrate(self, events: Sequence[Event], view: View, voice: Voice) -> Sequence[str]:
        return story.tell(events, narrow(view, glenmore.View), Vocabulary(voice))

    def is_scoring(self, event: Event) -> bool:
        return event.kind in ("scoring", "final")

    def status(self, view: View, voice: Voice) -> str:
        return position.status(narrow(view, glenmore.View), Vocabulary(voice))

    def describe(self, view: View, voice: Voice) -> str:
        return position.describe(narrow(view, glenmore.View), Vocabulary(voice, form="spoken"))

    def score_sheet(self, view: View, voice: Voice) -> str:
        return score.sheet(narrow(view, glenmore.View), Vocabulary(voice))

    def secrets(self, view: View, voice: Voice) -> None:
        return None

    def refusal(self, error: IllegalStep, view: View, voice: Voice) -> str:
        return refusals.explain(error, narrow(view, glenmore.View), Vocabulary(voice))


NARRATOR: Narrator = GlenMoreNarrator()

__all__ = ["NARRATOR"]
