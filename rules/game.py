"""What every game offers. The host, the records and the computer players know nothing more."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from rules.chance import Chance, Draw
from rules.steps import Event, Json, Step

# A game without a coach has only the first three.
PLAIN_LEVELS = ("easy", "normal", "hard")
MASTER = "master"
LEVELS = (*PLAIN_LEVELS, MASTER)


class Option(NamedTuple):
    """A choice that a table makes before it starts. The first value is the default."""

    id: str
    values: tuple[str, ...]


class Budget(NamedTuple):
    """Limits on one call of `Game.plan`. None means the level's own.

    Search stops at `nodes`, which repeats exactly. `seconds` of CPU is a safety net.
    """

    nodes: int | None = None
    seconds: float | None = None


class Pack(Protocol):
    """A game's components: checked, immutable and picklable."""

    @property
    def id(self) -> str: ...

    @property
    def player_counts(self) -> tuple[int, ...]: ...

    def title(self, locale: str) -> str: ...

    def to_json(self) -> Json: ...


class View(Protocol):
    """What one seat, or a spectator, may know. Picklable, and unaffected by later steps."""

    @property
    def game(self) -> str: ...

    @property
    def seat(self) -> int | None: ...

    @property
    def players(self) -> int: ...

    @property
    def pack(self) -> Pack: ...

    @property
    def to_move(self) -> int: ...

    @property
    def turn(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def scores(self) -> Sequence[int]:
        """The running score on public information; the final score once the game is over."""

    @property
    def projected(self) -> Sequence[int]:
        """The scores, with what public information says is on its way. They are the scores at the end."""

    @property
    def places(self) -> Sequence[int]:
        """Each seat's place from 1, by its score and the tie-breaks."""

    @property
    def version(self) -> int:
        """The version of the rules that this game is played by."""

    def legal_steps(self) -> Sequence[Step]:
        """What the mover can play now. A game may leave them out of the views of others."""

    def to_json(self) -> Json:
        """Everything in the view but the pack."""


class State(Protocol):
    """A whole position, secrets included."""

    chance: Chance

    @property
    def players(self) -> int: ...

    @property
    def to_move(self) -> int: ...

    @property
    def turn(self) -> int:
        """How many turns players have finished. It rises by one with a turn's last step."""

    @property
    def over(self) -> bool: ...

    @property
    def scores(self) -> Sequence[int]:
        """Final points by seat; before the end, the running score on public information."""

    @property
    def winners(self) -> Sequence[int]:
        """The winning seats; empty before the end."""

    @property
    def places(self) -> Sequence[int]:
        """Each seat's place from 1, after tie-breaks. Seats that are still tied share a place."""

    def legal_steps(self) -> Sequence[Step]:
        """Every step that can be played now: never empty before the end, and no dead ends."""

    def apply(self, step: Step) -> Sequence[Event]:
        """Play a step in place, or raise IllegalStep and change nothing."""

    def reveals(self, step: Step) -> bool:
        """Whether this legal step would use chance or show anyone something hidden."""

    def ends_turn(self, step: Step) -> bool:
        """Whether this legal step is the last of its turn."""

    def copy(self) -> "State": ...

    def view(self, seat: int | None) -> View: ...

    def to_json(self, *, with_pack: bool = True) -> Json: ...

    def check(self) -> None:
        """Raise ValueError if an invariant of the rules is broken."""


class Planner(Protocol):
    """What a game must know for people to decide their turns beforehand. See `rules.kit.planning`."""

    # Whether `attacks` is ever true.
    has_attacks: bool

    def next_turn(self, view: View) -> View | None:
        """The next turn of a seat that is not to move, if nothing else changes. Nothing is drawn."""

    def turn_after(self, view: View) -> View | None:
        """The mover's turn after the one that they are about to end, if it can be planned already."""

    def most_ranked(self, view: View) -> int:
        """How many alternatives may be ranked for the turn that starts here."""

    def rules(self, view: View, draw: Step) -> Sequence[str]:
        """The fixed rules by which a plan can go on after this legal step, which reveals something."""

    def cross(self, view: View, draw: Step, rule: str) -> tuple[View, Sequence[Event]]:
        """The position after a draw and its rule, and their events, with only what no outcome changes."""

    def answer(self, view: View, rule: str) -> Step | None:
        """The step that a rule plays once its draw is made, if any is needed."""

    def gains(self, view: View, events: Sequence[Event]) -> Counter[str]:
        """What the events that led to `view` give the mover, less what they cost."""

    def attacks(self, event: Event, seat: int) -> bool: ...

    def is_idle(self, view: View, legal_step: Step) -> bool:
        """Whether a step that may be left out can no longer help its player, or touch the others."""


class Verdict(NamedTuple):
    """The best steps found, and what those played gave up beside them: in chance of winning, and in VP."""

    best: tuple[Step, ...]
    loss: float
    points: float
    # False if there was nothing to set the steps beside.
    had_choice: bool = True


class Coach(Protocol):
    """A game's value model, and what is built on it. Everything comes from the view alone."""

    def knows(self, view: View) -> bool:
        """Whether the pack is like the one trained on. If not, rules of thumb stand in for the model."""

    def chances(self, view: View) -> list[float]:
        """Each seat's chance of winning."""

    def plan(self, view: View, seed: int, budget: Budget | None) -> Sequence[Step]:
        """As `Game.plan`, for MASTER."""

    def judge(self, view: View, played: Sequence[Step], seed: int) -> Verdict:
        """Judge the mover's steps, of which the last, and no other, reveals something or ends the turn."""


class Game(Protocol):
    """A title: its declared data, and the ways to get a position."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def version(self) -> int:
        """The version of the rules, which tables and records keep."""

    @property
    def options(self) -> tuple[Option, ...]: ...

    @property
    def default_pack(self) -> Pack: ...

    @property
    def planner(self) -> Planner | None:
        """None if the game's turns cannot be planned."""

    @property
    def levels(self) -> tuple[str, ...]:
        """Those of LEVELS that it has. With MASTER, it has a coach."""

    @property
    def coach(self) -> Coach | None:
        """Asking for it loads NumPy, which the host's main process leaves to its workers."""

    def start(
        self,
        players: int,
        seed: int | None,
        options: Mapping[str, str] | None = None,
        *,
        pack: Pack | None = None,
        script: Iterable[Draw] = (),
        version: int | None = None,
    ) -> State:
        """Set a game up, or raise ValueError. Seat 0 is the first to play; hosts shuffle people.

        The position keeps its `version` of the rules, the latest by default.
        """

    def parse(self, text: str) -> Step:
        """Read a step's text, or raise IllegalStep("unreadable", text=...)."""

    def load(self, data: Json, *, pack: Pack | None = None) -> State:
        """Rebuild a position from `to_json`, or raise ValueError. `pack` stands in for one left out."""

    def sample(self, view: View, seed: int) -> State:
        """Return a whole position that agrees with the view, with what is hidden made up."""

    def plan(self, view: View, level: str, seed: int, budget: Budget | None = None) -> Sequence[Step]:
        """Choose the mover's steps, up to and including the first that reveals or ends the turn."""

    def assets(self, view: View, steps: Sequence[Step]) -> Mapping[str, int]:
        """What the mover would have after steps such as `plan` gives, whatever the last one draws."""

    def read_pack(self, folder: Path) -> Pack:
        """Read and check a pack's files, or raise PackError with every fault."""

    def load_pack(self, data: Json) -> Pack:
        """Rebuild and check a pack from its `to_json`, or raise PackError."""

    def export_pack(self, folder: Path) -> None:
        """Write the default pack's files, for editing, into an existing folder."""


def settle_version(latest: int, chosen: object) -> int:
    """Return the version of the rules to play by, and raise ValueError on one that we do not have."""
    if chosen is None:
        return latest
    if type(chosen) is not int or not 1 <= chosen <= latest:
        raise ValueError(f"there is no version {chosen} of these rules: the latest is {latest}")
    return chosen


def settle_options(declared: Sequence[Option], chosen: Mapping[str, str] | None) -> dict[str, str]:
    """Fill in the defaults, and raise ValueError on an option or a value that is not declared."""
    settled = {option.id: option.values[0] for option in declared}
    values = {option.id: option.values for option in declared}
    for name, value in (chosen or {}).items():
        if name not in values:
            raise ValueError(f"unknown option '{name}': choose from {', '.join(values)}")
        if value not in values[name]:
            raise ValueError(f"'{name}' cannot be '{value}': choose from {', '.join(values[name])}")
        settled[name] = value
    return settled
