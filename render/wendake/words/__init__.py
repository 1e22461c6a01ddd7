"""Wendake in sentences. Offers NARRATOR."""

from collections.abc import Sequence

from render.presentation import Narrator, Secrets
from render.voice import Voice
from render.wendake.vocabulary import Vocabulary
from render.wendake.words import assets, position, refusals, score, story
from rules.game import View
from rules.steps import Event, IllegalStep
from rules.wendake import own_view


class WendakeNarrator:
    def narrate(self, events: Sequence[Event], view: View, voice: Voice) -> Sequence[str]:
        return story.tell(events, own_view(view), _words(view, voice))

    def is_scoring(self, event: Event) -> bool:
        return event.kind in ("year-end", "game-over")

    def status(self, view: View, voice: Voice) -> str:
        return position.status(own_view(view), _words(view, voice))

    def describe(self, view: View, voice: Voice) -> str:
        return position.describe(own_view(view), _words(view, voice).in_form("spoken"))

    def score_sheet(self, view: View, voice: Voice) -> str:
        return score.sheet(own_view(view), _words(view, voice))

    def asset(self, key: str, change: int, view: View, voice: Voice) -> str:
        return assets.phrase(key, change, _words(view, voice))

    def secrets(self, view: View, voice: Voice) -> Secrets:
        return Secrets(position.secrets(own_view(view), _words(view, voice)), "hand")

    def refusal(self, error: IllegalStep, view: View, voice: Voice) -> str:
        return refusals.explain(error, _words(view, voice))


def _words(view: View, voice: Voice) -> Vocabulary:
    return Vocabulary(voice, own_view(view).pack)


NARRATOR: Narrator = WendakeNarrator()

__all__ = ["NARRATOR"]
