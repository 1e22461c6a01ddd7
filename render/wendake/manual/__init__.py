"""Learning Wendake: MANUAL, with the short rulebook and the tutorial."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from render.presentation import Manual, Topic
from render.voice import Voice
from render.wendake.manual import rulebook, tutorial
from render.wendake.words.lexicon import Lexicon, own
from rules.game import Pack, View
from rules.wendake import WendakePack


@lru_cache(maxsize=16)
def _topics(pack: WendakePack, rules: str, locale: str) -> tuple[Topic, ...]:
    """Autocomplete asks for them at every keystroke."""
    return tuple(rulebook.Rulebook(Lexicon(pack, Voice(locale)), rules).topics())


class WendakeManual:
    tutorial_seed = tutorial.SEED

    def topics(self, pack: Pack, options: Mapping[str, str], voice: Voice) -> Sequence[Topic]:
        if not isinstance(pack, WendakePack):
            raise ValueError(f"'{pack.id}' is not a pack for Wendake")
        return _topics(pack, options.get("rules", "published"), voice.locale)

    def lesson(self, view: View, focus: str, turns_played: int, voice: Voice) -> str | None:
        return tutorial.lesson(own(view), focus, turns_played, Lexicon(own(view).pack, voice))


MANUAL: Manual = WendakeManual()

__all__ = ["MANUAL"]
