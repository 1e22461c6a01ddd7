"""Glen More's rulebook and tutorial. Offers MANUAL."""

from collections.abc import Mapping, Sequence

from render.glenmore.manual import rulebook, tutorial
from render.glenmore.vocabulary import Vocabulary
from render.presentation import Manual, Screen, Topic
from render.voice import Voice
from rules.game import Pack, View, settle_options
from rules.glenmore import GAME, own_pack, own_view


class GlenMoreManual:
    tutorial_seed = tutorial.SEED

    def topics(
        self, pack: Pack, options: Mapping[str, str], voice: Voice, version: int | None = None
    ) -> Sequence[Topic]:
        rules = settle_options(GAME.options, options)["rules"]
        return rulebook.topics(own_pack(pack), rules, voice.locale)

    def lesson(self, view: View, focus: str, turns_played: int, voice: Voice) -> str | None:
        return tutorial.lesson(own_view(view), turns_played, Vocabulary(voice))

    def screens(self, view: View, turns_played: int, voice: Voice) -> Sequence[Screen]:
        return list(tutorial.screens(own_view(view), turns_played, Vocabulary(voice)))


MANUAL: Manual = GlenMoreManual()

__all__ = ["MANUAL"]
