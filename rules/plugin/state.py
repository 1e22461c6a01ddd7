"""A plug-in's position, behind the calls of `rules.game.State` and `rules.game.View`."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, Protocol

from rules.chance import Chance, ChanceError
from rules.kit.checks import check_seat, invariant
from rules.kit.ranking import in_first_place, places_by
from rules.kit.saving import Format
from rules.plugin import saving
from rules.plugin.declaration import Position
from rules.plugin.pack import Pack
from rules.steps import Event, IllegalStep, Json, Step


class Game(Protocol):
    """What a state needs of its game."""

    id: str
    saved_format: Format[saving.SavedPosition[Position], Pack]


def optional(position: object, method: str) -> Callable[..., Any] | None:
    """One of the methods that a position may leave out."""
    return getattr(position, method, None)


def places(scores: Sequence[int]) -> tuple[int, ...]:
    return places_by([(score,) for score in scores])


@dataclass(frozen=True)
class View:
    game: str
    version: int
    pack: Pack
    seat: int | None
    turn: int
    to_move: int
    over: bool
    scores: tuple[int, ...]
    # A copy, without what the seat may not know.
    position: Position
    legal: tuple[Step, ...]

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def projected(self) -> tuple[int, ...]:
        return self.scores

    @property
    def places(self) -> tuple[int, ...]:
        return places(self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return in_first_place(self.places) if self.over else ()

    def legal_steps(self) -> tuple[Step, ...]:
        """In a game with secrets, only the mover's view has any."""
        return self.legal

    def to_json(self) -> Json:
        about = {"game": self.game, "version": self.version, "seat": self.seat}
        return about | saving.fields(self.position, self.turn)


@dataclass(eq=False, repr=False)
class State:
    game: Game
    version: int
    pack: Pack
    position: Position
    chance: Chance
    turn: int = 0

    @property
    def players(self) -> int:
        return len(self.position.scores)

    @property
    def to_move(self) -> int:
        return self.position.to_move

    @property
    def over(self) -> bool:
        return not self.position.legal_steps()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.position.scores)

    @property
    def places(self) -> tuple[int, ...]:
        return places(self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return in_first_place(self.places) if self.over else ()

    def legal_steps(self) -> tuple[Step, ...]:
        return tuple(self.position.legal_steps())

    def apply(self, step: Step) -> list[Event]:
        if step not in self.legal_steps():
            raise self._refusal(step)
        ends_turn = self.ends_turn(step)
        events = list(self.position.apply(step, self.chance))
        self.turn += ends_turn
        return events

    def _refusal(self, step: Step) -> IllegalStep:
        if self.over:
            return IllegalStep("game-over")
        why_not = optional(self.position, "why_not")
        return (why_not and why_not(step)) or IllegalStep("not-legal", text=str(step))

    def reveals(self, step: Step) -> bool:
        shows_a_secret = optional(self.position, "reveals")
        if shows_a_secret and shows_a_secret(step):
            return True
        try:
            # Without a seed, any use of chance raises.
            deepcopy(self.position).apply(step, Chance(None))
        except ChanceError:
            return True
        return False

    def ends_turn(self, step: Step) -> bool:
        ends_turn = optional(self.position, "ends_turn")
        return bool(ends_turn(step)) if ends_turn else True

    def copy(self) -> "State":
        return replace(self, position=deepcopy(self.position), chance=self.chance.copy())

    def view(self, seat: int | None) -> View:
        check_seat(seat, self.players)
        seen, legal = deepcopy(self.position), self.legal_steps()
        hide = optional(seen, "hide")
        if hide:
            hide(seat)
        return View(
            game=self.game.id,
            version=self.version,
            pack=self.pack,
            seat=seat,
            turn=self.turn,
            to_move=self.to_move,
            over=not legal,
            scores=self.scores,
            position=seen,
            legal=() if hide and seat != self.to_move else legal,
        )

    def to_json(self, *, with_pack: bool = True) -> Json:
        fields = saving.fields(self.position, self.turn)
        return self.game.saved_format.write(
            self.version, fields, self.chance, self.pack if with_pack else None
        )

    def check(self) -> None:
        invariant(self.players in self.pack.player_counts, f"there are scores for {self.players} players")
        invariant(self.to_move in range(self.players), f"there is no seat {self.to_move} to move")
        if check := optional(self.position, "check"):
            check()
