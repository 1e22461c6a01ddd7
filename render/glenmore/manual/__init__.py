"""Glen More's rulebook and tutorial. Offers MANUAL."""

from collections.abc import Mapping, Sequence

from render.common.narrowing import narrow
from render.glenmore.manual import rulebook, tutorial
from render.glenmore.vocabulary import Vocabulary
from render.presentation import Manual, Topic
from render.voice import Voice
from rules import glenmore
from rules.game import Pack, View, settle_options


class GlenMoreManual:
    tutorial_seed = tutorial.SEED

    def topics(self, pack: Pack, options: Mapping[str, str], voice: Voice) -> Sequence[Topic]:
        rules = settle_options(glenmore.GAME.options, options)["rules"]
        return rulebook.topics(narrow(pack, glenmore.Pack), rules, voice.locale)

    def lesson(self, view: View, focus: str, turns_played: int, voice: Voice) -> str | None:
        return tutorial.lesson(narrow(view, glenmore.View), turns_played, Vocabulary(voice))


MANUAL: Manual = GlenMoreManual()

__all__ = ["MANUAL"]
