"""A turn in the making: the player's choices so far, with the default steps that follow each."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from render.presentation import Choice, Prompt
from render.registry import guide
from render.voice import Voice
from rules import GAMES
from rules.game import State, View
from rules.kit.trial import needs_confirm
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

    @classmethod
    def of(cls, choice: Choice) -> "Tap":
        return cls(choice.steps, choice.focus, choice.manual, choice.label)

    def to_json(self) -> Json:
        return vars(self) | {"steps": [str(step) for step in self.steps]}

    @classmethod
    def from_json(cls, game: str, data: Json) -> "Tap":
        return replace(cls(**data), steps=tuple(map(GAMES[game].parse, data["steps"])))


@dataclass
class Draft:
    """Taps played out on a position made from the mover's view, so nothing hidden can show.

    A step that reveals something or ends the turn is `held`: checked, and left for Confirm.
    """

    start: View
    taps: list[Tap] = field(default_factory=list, init=False)
    steps: list[Step] = field(default_factory=list, init=False)
    events: list[Event] = field(default_factory=list, init=False)
    held: Step | None = field(default=None, init=False)
    _state: State = field(init=False)

    def __post_init__(self) -> None:
        self._state = GAMES[self.start.game].sample(self.start, 0)
        self._add_defaults()

    @classmethod
    def replayed(cls, start: View, taps: Iterable[Tap]) -> "Draft":
        draft = cls(start)
        for tap in taps:
            draft.add(tap)
        return draft

    @property
    def view(self) -> View:
        return self._state.view(self.start.seat)

    @property
    def focus(self) -> str:
        return self.taps[-1].focus if self.taps else ""

    @property
    def ends_turn(self) -> bool:
        return self.held is not None and self._state.ends_turn(self.held)

    def prompt(self, voice: Voice) -> Prompt:
        return guide(self.start.game).prompt(self.view, self.focus, voice)

    def add(self, tap: Tap) -> None:
        """Add a tap and its defaults, or raise IllegalStep and stay as before."""
        if len(self.taps) >= MAX_TAPS:
            raise IllegalStep("draft-too-long")
        state, held = self._state.copy(), self.held
        if tap.afresh:
            state = GAMES[self.start.game].sample(self.start, 0)
        steps: list[Step] = []
        events: list[Event] = []
        if held is not None:
            raise IllegalStep("confirm-first")
        for step in tap.steps:
            if held is not None:
                raise IllegalStep("confirm-first")
            if needs_confirm(state, step):
                held = step
            else:
                events += state.apply(step)
                steps.append(step)
        self._state, self.held = state, held
        if tap.afresh:
            self.steps, self.events = [], []
        self.taps.append(tap)
        self.steps += steps
        self.events += events
        if tap.steps or tap.manual:
            self._add_defaults()

    def back(self) -> "Draft":
        """Return the draft as it was before the player's last own choice."""
        return Draft.replayed(self.start, self.taps[:-1])

    def _add_defaults(self) -> None:
        manual = any(tap.manual for tap in self.taps)
        while self.held is None and (step := guide(self.start.game).default(self.view, manual)):
            self.events += self._state.apply(step)
            self.steps.append(step)
