"""A plug-in's position, behind the calls of `rules.game.State` and `rules.game.View`."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from rules.chance import Chance, ChanceError
from rules.plugin.declaration import Position
from rules.plugin.pack import Pack
from rules.steps import Event, IllegalStep, Json, Step


def optional(position: object, method: str) -> Callable[..., Any] | None:
    """One of the methods that a position may leave out."""
    return getattr(position, method, None)


@cache
def json_adapter(position: type) -> TypeAdapter[Position]:
    return TypeAdapter(position)


def places(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(1 + sum(other > score for other in scores) for score in scores)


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
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(places(self.scores)) if self.over and place == 1)

    def legal_steps(self) -> tuple[Step, ...]:
        """In a game with secrets, only the mover's view has any."""
        return self.legal

    def to_json(self) -> Json:
        return _saved(self) | {"seat": self.seat}


@dataclass(eq=False, repr=False)
class State:
    game: str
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
        return self.view(None).winners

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
        refusal = optional(self.position, "refusal")
        return (refusal and refusal(step)) or IllegalStep("not-legal", text=str(step))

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
        if seat is not None and seat not in range(self.players):
            raise ValueError(f"there is no seat {seat} among {self.players} players")
        seen, legal = deepcopy(self.position), self.legal_steps()
        hide = optional(seen, "hide")
        if hide:
            hide(seat)
        return View(
            game=self.game,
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
        data = _saved(self) | {"chance": self.chance.to_json()}
        return data | {"pack": self.pack.to_json()} if with_pack else data

    def check(self) -> None:
        if self.players not in self.pack.player_counts:
            raise ValueError(f"there are scores for {self.players} players")
        if self.to_move not in range(self.players):
            raise ValueError(f"seat {self.to_move} is to move, among {self.players} players")
        if check := optional(self.position, "check"):
            check()


def _saved(source: State | View) -> Json:
    position = json_adapter(type(source.position)).dump_python(source.position, mode="json")
    return {"game": source.game, "version": source.version, "turn": source.turn, "position": position}
