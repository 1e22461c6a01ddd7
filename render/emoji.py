"""The games' own emoji, and the Unicode characters that stand in for them.

A game's words and choices hold only stand-ins. Each is one game's alone and means one thing, so the host
can replace it in any message once the picture is uploaded. Text that is not ours is `kept` as it is.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from rules.registry import BUILT_IN

# Invisible. A stand-in after one is never replaced.
KEEP = "\u200b"
_JOINER = "\u200d"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"


class OwnEmoji(NamedTuple):
    stand_in: str
    game: str
    # Its name in the game's art folder.
    drawing: str

    @property
    def art(self) -> Path:
        return Path(__file__).parent / self.game / "picture" / "art"

    @property
    def path(self) -> Path:
        """Made by `scripts/build_emoji.py`."""
        return self.art / "emoji" / f"{self.drawing}.png"


@cache
def own_emoji() -> tuple[OwnEmoji, ...]:
    return tuple(
        OwnEmoji(stand_in, game, drawing)
        for game in BUILT_IN
        for drawing, stand_in in import_module(f"render.{game}.vocabulary").STAND_INS.items()
    )


@cache
def _stand_in() -> re.Pattern[str]:
    """One that is not kept, nor a part of a longer emoji."""
    anyone = "|".join(re.escape(each.stand_in) for each in own_emoji())
    return re.compile(f"(?<![{KEEP}{_JOINER}])(?:{anyone})\ufe0f?+(?![{_JOINER}{_SKIN_TONES}])")


@cache
def _code_or_stand_in() -> re.Pattern[str]:
    """Discord shows no application emoji in code."""
    return re.compile(rf"(?s)\\[\\`]|```.*?```|`[^`]*`|({_stand_in().pattern})")


def kept(text: str) -> str:
    """Make any stand-in in the text stay Unicode."""
    return text if text.isascii() else _stand_in().sub(lambda found: KEEP + found[0], text)


def replaced(markdown: str, markup: Mapping[str, str]) -> str:
    """`markup` is by stand-in, and may lack some."""
    return _code_or_stand_in().sub(lambda found: markup.get(found[1], found[0]), markdown)
