"""Glen More's rulebook and tutorial. Offers MANUAL."""

from collections.abc import Mapping, Sequence
from typing import cast

from render.glenmore.manual import rulebook, tutorial
from render.presentation import Manual, Topic
from render.voice import Voice
from rules import glenmore
from rules.game import Pack, View, settle_options

__all__ = ["MANUAL"]


class _Manual:
    tutorial_seed = tutorial.SEED

    def topics(self, pack: Pack, options: Mapping[str, str], voice: Voice) -> Sequence[Topic]:
        rules = settle_options(glenmore.GAME.options, options)["rules"]
        return rulebook.topics(cast(glenmore.Pack, pack), rules, voice.locale)

    def lesson(self, view: View, focus: str, turns_played: int, voice: Voice) -> str | None:
        return tutorial.lesson(cast(glenmore.View, view), turns_played, voice)


MANUAL: Manual = _Manual()
