"""A position behind the checked interface of `rules.game.State`."""

from rules.chance import Chance
from rules.kit.checks import check_seat
from rules.kit.steps import Events
from rules.steps import Json, Step
from rules.wendake import actions, invariants, legal, saving, scoring
from rules.wendake.position import Position
from rules.wendake.refusals import refuse
from rules.wendake.view import View, view_of


class State:
    __slots__ = ("_legal", "_position")

    def __init__(self, position: Position, legal_steps: tuple[Step, ...] | None = None) -> None:
        self._position = position
        self._legal = legal_steps

    @property
    def position(self) -> Position:
        """The data itself, for tests and tools to read or arrange. Ask again after a change."""
        self._legal = None
        return self._position

    @property
    def chance(self) -> Chance:
        return self._position.chance

    @chance.setter
    def chance(self, chance: Chance) -> None:
        self._position.chance = chance

    @property
    def players(self) -> int:
        return len(self._position.seats)

    @property
    def to_move(self) -> int:
        return self._position.to_move

    @property
    def turn(self) -> int:
        return self._position.turn

    @property
    def over(self) -> bool:
        return self._position.phase == "over"

    @property
    def scores(self) -> tuple[int, ...]:
        return scoring.scores(self._position)

    @property
    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self._position)

    @property
    def places(self) -> tuple[int, ...]:
        return scoring.places(self._position)

    def legal_steps(self) -> tuple[Step, ...]:
        if self._legal is None:
            self._legal = legal.legal_steps(self._position)
        return self._legal

    def apply(self, step: Step) -> Events:
        if step not in (self._legal or self.legal_steps()):
            refuse(self._position, step)
        self._legal = None
        return actions.perform(self._position, step)

    def reveals(self, step: Step) -> bool:
        return actions.reveals(self._position, step)

    def ends_turn(self, step: Step) -> bool:
        return actions.ends_turn(step)

    def copy(self) -> "State":
        return State(self._position.copy(), self._legal)

    def view(self, seat: int | None) -> View:
        check_seat(seat, self.players)
        return view_of(self._position, seat)

    def to_json(self, *, with_pack: bool = True) -> Json:
        return saving.save(self._position, with_pack=with_pack)

    def check(self) -> None:
        invariants.check(self._position)
