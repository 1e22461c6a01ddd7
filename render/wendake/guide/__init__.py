"""A turn of Wendake in few taps, or by commands. Offers GUIDE."""

from collections.abc import Sequence

from render.presentation import Choice, Guide, Held, Prompt
from render.voice import Voice
from render.wendake.guide import commands, confirms, defaults, prompts, reading
from render.wendake.guide.choices import Chooser
from rules.game import View
from rules.steps import Step
from rules.wendake import END, own_view


class WendakeGuide:
    commands = tuple(commands.VERBS)
    bare_commands = ("skip",)
    main_verbs = ("mark", "order", "take", "keep", "tribe")
    has_secrets = True

    def prompt(self, view: View, focus: str, voice: Voice) -> Prompt:
        return prompts.prompt(_chooser(view, voice), focus)

    def default(self, view: View, manual: bool) -> Step | None:
        return defaults.default(own_view(view), manual)

    def held(self, view: View, step: Step, voice: Voice) -> Held:
        chooser = _chooser(view, voice)
        if step == END:
            return Held(voice("held-end"), confirms.by_hand(chooser).warnings)
        label, _ = chooser.labels.text(step)
        return Held(voice("wendake-held", verb=step.verb, label=label))

    def offers(self, view: View, command: str, voice: Voice) -> Sequence[Choice]:
        return commands.offers(_chooser(view, voice), command)

    def read(self, view: View, command: str, text: str, voice: Voice) -> Choice:
        return reading.read(_chooser(view, voice), command, text)


def _chooser(view: View, voice: Voice) -> Chooser:
    return Chooser(own_view(view), voice)


GUIDE: Guide = WendakeGuide()

__all__ = ["GUIDE"]
