"""Learning Wendake: MANUAL, with the short rulebook and the tutorial."""

from collections.abc import Mapping, Sequence

from render.presentation import Manual, Topic
from render.voice import Voice
from render.wendake.manual import rulebook, tutorial
from render.wendake.words.lexicon import Lexicon, own
from rules.game import Pack, View
from rules.wendake import WendakePack


class WendakeManual:
    tutorial_seed = tutorial.SEED

    def topics(self, pack: Pack, options: Mapping[str, str], voice: Voice) -> Sequence[Topic]:
        if not isinstance(pack, WendakePack):
            raise ValueError(f"'{pack.id}' is not a pack for Wendake")
        return rulebook.Rulebook(Lexicon(pack, voice), options.get("rules", "published")).topics()

    def lesson(self, view: View, focus: str, turns_played: int, voice: Voice) -> str | None:
        return tutorial.lesson(own(view), focus, turns_played, Lexicon(own(view).pack, voice))


MANUAL: Manual = WendakeManual()

__all__ = ["MANUAL"]
