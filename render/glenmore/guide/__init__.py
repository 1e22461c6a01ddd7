"""A turn of Glen More in few taps, or by commands. Offers GUIDE."""

from collections.abc import Sequence

from render.glenmore.guide import commands, confirms, defaults, prompts, reading
from render.glenmore.guide.choices import Chooser
from render.presentation import Choice, Guide, Held, Prompt
from render.voice import Voice
from rules.game import View
from rules.glenmore import own_view
from rules.steps import Step


class GlenMoreGuide:
    commands = tuple(commands.OFFERS)
    bare_commands = ()
    main_verbs = ("take", "discard")
    has_secrets = False

    def prompt(self, view: View, focus: str, voice: Voice) -> Prompt:
        return prompts.prompt(_chooser(view, voice), focus)

    def default(self, view: View, manual: bool) -> Step | None:
        return defaults.default(own_view(view), manual)

    def held(self, view: View, step: Step, voice: Voice) -> Held:
        """Only `end` is ever held."""
        return Held(voice("held-end"), confirms.by_hand(_chooser(view, voice)).warnings)

    def offers(self, view: View, command: str, voice: Voice) -> Sequence[Choice]:
        return commands.offers(_chooser(view, voice), command)

    def read(self, view: View, command: str, text: str, voice: Voice) -> Choice:
        return reading.read(_chooser(view, voice), command, text)


def _chooser(view: View, voice: Voice) -> Chooser:
    return Chooser(own_view(view), voice)


GUIDE: Guide = GlenMoreGuide()

__all__ = ["GUIDE"]
