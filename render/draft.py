"""A turn in the making: the player's choices so far, with the default steps that follow each."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace

from render.presentation import Choice, Prompt
from render.registry import guide
from render.voice import Voice
from rules import GAMES
from rules.game import View
from rules.kit.trial import Trial
from rules.steps import Event, IllegalStep, Json, Step

MAX_TAPS = 300


@dataclass(frozen=True)
class Tap:
    """One of the player's own choices."""

    steps: tuple[Step, ...] = ()
    focus: str = ""
    manual: bool = False
    label: str = ""
    # The steps run from the start of the draft, in place of the defaults that it opens with.
    afresh: bool = False
    # The choice's key, which tells its own steps from the defaults that ride on it.
    key: str = ""

    @classmethod
    def of(cls, choice: Choice) -> "Tap":
        return cls(choice.steps, choice.focus, choice.manual, choice.label, key=choice.key)

    def to_json(self) -> Json:
        return vars(self) | {"steps": [str(step) for step in self.steps]}

    @classmethod
    def from_json(cls, game: str, data: Json) -> "Tap":
        return replace(cls(**data), steps=tuple(map(GAMES[game].parse, data["steps"])))


class Draft:
    """Taps tried on the mover's view, so that nothing hidden can show.

    A step that reveals something or ends the turn is `held`: checked, and left for Confirm.
    """

    def __init__(self, start: View) -> None:
        self.start = start
        self.taps: list[Tap] = []
        self._untouched = Trial.of(GAMES[start.game], start)
        self._trial = self._with_defaults(self._untouched, self.taps)

    @classmethod
    def replayed(cls, start: View, taps: Iterable[Tap]) -> "Draft":
        draft = cls(start)
        for tap in taps:
            draft.add(tap)
        return draft

    @classmethod
    def as_far_as_legal(cls, start: View, taps: Iterable[Tap]) -> "Draft":
        """Replay taps that were made on another position, up to the first step that is not legal here."""
        draft = cls(start)
        for tap in taps:
            for count in range(len(tap.steps), 0, -1) if tap.steps else (0,):
                with suppress(IllegalStep):
                    draft.add(replace(tap, steps=tap.steps[:count]))
                    break
            if draft.taps[-1:] != [tap]:
                break
        return draft

    @property
    def steps(self) -> list[Step]:
        """Those played so far, the defaults included. The held one is not."""
        return list(self._trial.steps[:-1] if self.held else self._trial.steps)

    @property
    def events(self) -> list[Event]:
        return list(self._trial.events)

    @property
    def held(self) -> Step | None:
        return self._trial.held

    @property
    def view(self) -> View:
        return self._trial.view

    @property
    def focus(self) -> str:
        return self.taps[-1].focus if self.taps else ""

    @property
    def ends_turn(self) -> bool:
        return self._trial.ends_turn

    def prompt(self, voice: Voice) -> Prompt:
        prompt = guide(self.start.game).prompt(self.view, self.focus, voice)
        return replace(prompt, warnings=self.warnings(voice)) if self.held else prompt

    def warnings(self, voice: Voice) -> tuple[str, ...]:
        """What confirming would waste or set off. A prompt's own Confirm may play more than a held step."""
        if self.held:
            return guide(self.start.game).held(self.view, self.held, voice).warnings
        return self.prompt(voice).warnings

    def held_name(self, voice: Voice) -> str:
        """The held step in words, as plain text, however it was chosen."""
        assert self.held
        return guide(self.start.game).held(self.view, self.held, voice).name

    def add(self, tap: Tap) -> None:
        """Add a tap and its defaults, or raise IllegalStep and stay as before."""
        if len(self.taps) >= MAX_TAPS:
            raise IllegalStep("draft-too-long")
        if self.held:
            raise IllegalStep("confirm-first")
        taps = [*self.taps, tap]
        trial = (self._untouched if tap.afresh else self._trial).then(*tap.steps)
        if tap.steps or tap.manual:
            trial = self._with_defaults(trial, taps)
        self.taps, self._trial = taps, trial

    def then(self, tap: Tap) -> "Draft":
        """Return a draft with one more tap, and leave this one as it is."""
        longer = copy(self)
        longer.add(tap)
        return longer

    def back(self) -> "Draft":
        """Return the draft as it was before the player's last own choice."""
        return Draft.replayed(self.start, self.taps[:-1])

    def _with_defaults(self, trial: Trial[View], taps: Iterable[Tap]) -> Trial[View]:
        manual = any(tap.manual for tap in taps)
        default = guide(self.start.game).default
        return trial.follow(lambda so_far: default(so_far.view, manual))
