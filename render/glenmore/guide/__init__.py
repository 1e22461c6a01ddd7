"""A turn of Glen More in few taps, or by commands. Offers GUIDE."""

from collections.abc import Sequence
from typing import cast

from render.glenmore.guide import commands, defaults, prompts, reading
from render.presentation import Choice, Guide, Prompt
from render.voice import Voice
from rules import glenmore
from rules.game import View
from rules.steps import Step

__all__ = ["GUIDE"]


class _Guide:
    commands = tuple(commands.OFFERS)
    has_secrets = False

    def prompt(self, view: View, focus: str, voice: Voice) -> Prompt:
        return prompts.prompt(cast(glenmore.View, view), focus, voice)

    def default(self, view: View, manual: bool) -> Step | None:
        return defaults.default(cast(glenmore.View, view), manual)

    def offers(self, view: View, command: str, voice: Voice) -> Sequence[Choice]:
        return commands.offers(cast(glenmore.View, view), command, voice)

    def read(self, view: View, command: str, text: str, voice: Voice) -> Choice:
        return reading.read(cast(glenmore.View, view), command, text, voice)


GUIDE: Guide = _Guide()
