"""A plug-in's `render.presentation.Guide`: a choice for each legal step, and a command for each verb."""

from collections.abc import Sequence
from contextlib import suppress

from render.catalogs import plugin_catalog
from render.plugin.words import position_facts
from render.presentation import Choice, Held, Menu, Prompt
from render.text import LOCALES, clip, fold, has
from render.voice import Voice
from rules.game import View
from rules.kit.trial import needs_confirm
from rules.plugin.game import PluginGame
from rules.steps import IllegalStep, Step

MAX_BUTTONS = 10
MAX_LABEL = 80


class PluginGuide:
    main_verbs = ()

    def __init__(self, game: PluginGame) -> None:
        self._game = game
        self.commands = game.verbs
        self.has_secrets = game.has_secrets

    @property
    def bare_commands(self) -> tuple[str, ...]:
        """A verb may need no argument, unless the plug-in has given its argument a name."""
        own = plugin_catalog(self._game, LOCALES[0]).keys
        return tuple(verb for verb in self.commands if f"{self._game.id}-command-{verb}.argument" not in own)

    def prompt(self, view: View, focus: str, voice: Voice) -> Prompt:
        choices = tuple(self._choice(step, voice) for step in self._game.sample(view, 0).legal_steps())
        menu = Menu(voice("plugin-choices"), choices, buttons=len(choices) <= MAX_BUTTONS)
        return Prompt(voice(f"{self._game.id}-prompt", **position_facts(view)), (menu,))

    def default(self, view: View, manual: bool) -> Step | None:
        state = self._game.sample(view, 0)
        legal = state.legal_steps()
        return legal[0] if len(legal) == 1 and not needs_confirm(state, legal[0]) else None

    def held(self, view: View, step: Step, voice: Voice) -> Held:
        return Held(self._choice(step, voice).label)

    def offers(self, view: View, command: str, voice: Voice) -> Sequence[Choice]:
        legal = self._game.sample(view, 0).legal_steps()
        return [self._choice(step, voice) for step in legal if step.verb == command]

    def read(self, view: View, command: str, text: str, voice: Voice) -> Choice:
        for locale in (voice.locale, *LOCALES):
            for offer in self.offers(view, command, Voice(locale)):
                if fold(text) == fold(offer.label):
                    return self._choice(offer.steps[0], voice)
        step = self._step(command, text)
        # The rules refuse a step that is not legal, with the cause.
        self._game.sample(view, 0).apply(step)
        return self._choice(step, voice)

    def _step(self, command: str, text: str) -> Step:
        """The text is a whole step, or what follows its verb."""
        with suppress(IllegalStep):
            step = self._game.parse(text)
            if step.verb == command:
                return step
        return self._game.parse(f"{command} {text}")

    def _choice(self, step: Step, voice: Voice) -> Choice:
        key = f"{self._game.id}-step-{step.verb}"
        if has(key):
            words = (int(word) if word.isdecimal() else word for word in step.args)
            label = voice(key, **{f"arg{number}": word for number, word in enumerate(words, 1)})
        else:
            verb = voice(f"{self._game.id}-command-{step.verb}.name")
            label = " ".join((verb.capitalize(), *step.args))
        return Choice(str(step), clip(label, MAX_LABEL), steps=(step,))
