"""Wendake in sentences: NARRATOR, and the Lexicon that the guide and the manual share."""

from collections.abc import Sequence

from render.presentation import Narrator, Secrets
from render.voice import Voice
from render.wendake.words import position, refusals, score, story
from render.wendake.words.lexicon import Lexicon, own
from rules.game import View
from rules.steps import Event, IllegalStep


class WendakeNarrator:
    def narrate(self, events: Sequence[Event], view: View, voice: Voice) -> Sequence[str]:
        return story.tell(events, own(view), _words(view, voice))

    def is_scoring(self, event: Event) -> bool:
        return event.kind in ("year-end", "game-over")

    def status(self, view: View, voice: Voice) -> str:
        return position.status(own(view), _words(view, voice))

    def describe(self, view: View, voice: Voice) -> str:
        return position.describe(own(view), Lexicon(own(view).pack, voice, spoken=True))

    def score_sheet(self, view: View, voice: Voice) -> str:
        return score.sheet(own(view), _words(view, voice))

    def secrets(self, view: View, voice: Voice) -> Secrets:
        return Secrets(position.secrets(own(view), _words(view, voice)), "hand")

    def refusal(self, error: IllegalStep, view: View, voice: Voice) -> str:
        return refusals.explain(error, _words(view, voice))


def _words(view: View, voice: Voice) -> Lexicon:
    return Lexicon(own(view).pack, voice)


NARRATOR: Narrator = WendakeNarrator()

__all__ = ["NARRATOR", "Lexicon"]
