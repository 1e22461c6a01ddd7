"""Wendake's rulebook and tutorial. Offers MANUAL."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from render.presentation import Manual, Screen, Topic
from render.voice import Voice
from render.wendake.manual import rulebook, tutorial
from render.wendake.vocabulary import Vocabulary
from rules import wendake
from rules.game import Pack, View
from rules.wendake import own_pack, own_view


@lru_cache(maxsize=16)
def _topics(pack: wendake.Pack, rules: str, version: int, locale: str) -> tuple[Topic, ...]:
    """Autocomplete asks for them at every keystroke."""
    return tuple(rulebook.Rulebook(Vocabulary(Voice(locale), pack), rules, version).topics())


class WendakeManual:
    tutorial_seed = tutorial.SEED

    def topics(
        self, pack: Pack, options: Mapping[str, str], voice: Voice, version: int | None = None
    ) -> Sequence[Topic]:
        return _topics(
            own_pack(pack), options.get("rules", "published"), version or wendake.GAME.version, voice.locale
        )

    def lesson(self, view: View, focus: str, turns_played: int, voice: Voice) -> str | None:
        own = own_view(view)
        return tutorial.lesson(own, focus, turns_played, Vocabulary(voice, own.pack))

    def screens(self, view: View, turns_played: int, voice: Voice) -> Sequence[Screen]:
        own = own_view(view)
        return list(tutorial.screens(own, turns_played, Vocabulary(voice, own.pack)))


MANUAL: Manual = WendakeManual()

__all__ = ["MANUAL"]
