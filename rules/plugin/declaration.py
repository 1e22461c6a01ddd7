"""What a plug-in writes. Plug-ins rely on all of it, so whatever is added here needs a default."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, Self

from rules.chance import Chance
from rules.steps import Event, Step


@dataclass(frozen=True, kw_only=True)
class Setup:
    """What a table has settled before its game starts."""

    players: int
    options: Mapping[str, str]
    components: Any  # an instance of `Rules.components`, from the table's pack
    version: int


class Position(Protocol):
    """A dataclass that holds a whole game in progress.

    It may also have `ends_turn`, `why_not`, `check` and `choose`, and for secrets all three of
    SECRET_METHODS. `rules.plugin.state` and `rules.plugin.computer` have the defaults.
    """

    @classmethod
    def start(cls, setup: Setup, chance: Chance) -> Self: ...

    @property
    def to_move(self) -> int: ...

    @property
    def scores(self) -> Sequence[int]:
        """Points by seat, on public information. At the end, the highest wins."""

    def legal_steps(self) -> Sequence[Step]:
        """The game is over when there are none."""

    def apply(self, step: Step, chance: Chance) -> Sequence[Event]:
        """Play a legal step in place."""


SECRET_METHODS = ("hide", "guess", "reveals")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The object that a `longtable.games` entry point names. The entry point's name is the game's id."""

    title: str
    position: type[Position]
    player_counts: tuple[int, ...]
    # The first word of each kind of step. Each becomes a slash command.
    verbs: tuple[str, ...]
    # The values of each option, the default first.
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # A frozen dataclass of the figures that a pack may change. Its defaults are the default pack.
    components: type | None = None
    version: int = 1
