"""A turn of Wendake in few taps: GUIDE.

The defaults ride on the choice that leads to them (see `trial`), and the proposals on Confirm (see
`confirms`). So a draft never opens with a step that its player would have liked to decline.
"""

from collections.abc import Sequence

from render.presentation import Choice, Guide, Prompt
from render.voice import Voice
from render.wendake.guide import commands, prompts
from render.wendake.guide.choices import Chooser
from render.wendake.words.lexicon import own
from rules.game import View
from rules.steps import Step
from rules.wendake import DONE, END


class WendakeGuide:
    commands = tuple(commands.VERBS)
    has_secrets = True

    def prompt(self, view: View, focus: str, voice: Voice) -> Prompt:
        return prompts.ask(Chooser(own(view), voice), focus)

    def default(self, view: View, manual: bool) -> Step | None:
        steps, task = own(view).legal_steps(), own(view).task
        if task and task.stage == "show":  # even with nothing to show, the player should read why
            return None
        if len(steps) == 1 and steps[0].verb in ("lose", "done"):
            return steps[0]
        return DONE if not manual and set(steps) == {DONE, END} else None

    def offers(self, view: View, command: str, voice: Voice) -> Sequence[Choice]:
        return commands.offers(Chooser(own(view), voice), command)

    def read(self, view: View, command: str, text: str, voice: Voice) -> Choice:
        return commands.read(Chooser(own(view), voice), command, text)


GUIDE: Guide = WendakeGuide()

__all__ = ["GUIDE"]
