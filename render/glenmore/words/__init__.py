"""Glen More in sentences. Offers NARRATOR."""

from collections.abc import Sequence
from typing import cast

from render.glenmore.words import position, refusals, sheet, story
from render.presentation import Narrator
from render.voice import Voice
from rules import glenmore
from rules.game import View
from rules.steps import Event, IllegalStep

__all__ = ["NARRATOR"]


class _Narrator:
    def narrate(self, events: Sequence[Event], view: View, voice: Voice) -> Sequence[str]:
        return story.narrate(events, cast(glenmore.View, view), voice)

    def is_scoring(self, event: Event) -> bool:
        return event.kind in ("scoring", "final")

    def status(self, view: View, voice: Voice) -> str:
        return position.status(cast(glenmore.View, view), voice)

    def describe(self, view: View, voice: Voice) -> str:
        return position.describe(cast(glenmore.View, view), voice)

    def score_sheet(self, view: View, voice: Voice) -> str:
        return sheet.score_sheet(cast(glenmore.View, view), voice)

    def secrets(self, view: View, voice: Voice) -> None:
        return None

    def refusal(self, error: IllegalStep, view: View, voice: Voice) -> str:
        return refusals.refusal(error, cast(glenmore.View, view), voice)


NARRATOR: Narrator = _Narrator()
