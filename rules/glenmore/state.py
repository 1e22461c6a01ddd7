"""A game being played: the position, behind the calls of `rules.game.State`."""

from dataclasses import dataclass, field

from rules.chance import Chance
from rules.glenmore import invariants, legal, scoring
from rules.glenmore.actions import perform
from rules.glenmore.notation import END
from rules.glenmore.pack.files import Pack
from rules.glenmore.position import Position, Turn
from rules.glenmore.refusals import refusal
from rules.glenmore.saving import dump
from rules.glenmore.view import View
from rules.steps import Event, Json, Step


@dataclass(slots=True, eq=False, repr=False)
class State(Position):
    _legal: tuple[Step, ...] | None = field(default=None, init=False)

    @classmethod
    def empty(cls, pack: Pack, rules: str, chance: Chance) -> "State":
        return cls(pack, rules, chance, [], [], [], {}, Turn())

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def scores(self) -> tuple[int, ...]:
        return scoring.scores(self)

    @property
    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self)

    @property
    def places(self) -> tuple[int, ...]:
        return scoring.places(self)

    def legal_steps(self) -> tuple[Step, ...]:
        if self._legal is None:
            self._legal = legal.legal_steps(self)
        return self._legal

    def apply(self, step: Step) -> list[Event]:
        if step not in (self._legal or self.legal_steps()):
            raise refusal(self, step)
        self._legal = None
        return perform(self, step)

    def reveals(self, step: Step) -> bool:
        return step == END

    def ends_turn(self, step: Step) -> bool:
        return step == END

    def copy(self, chance: Chance | None = None) -> "State":
        """Return an independent twin, with another source of chance if one is given."""
        twin = State(
            self.pack,
            self.rules,
            chance or self.chance.copy(),
            [player.copy() for player in self.seats],
            self.track.copy(),
            self.stacks.copy(),
            self.levels.copy(),
            self.current.copy(),
            self.to_move,
            self.turn,
            self.discarded,
            self.scorings,
            self.version,
        )
        twin._legal = self._legal
        return twin

    def view(self, seat: int | None) -> View:
        if seat is not None and seat not in range(self.players):
            raise ValueError(f"there is no seat {seat} among {self.players} players")
        return View(self.copy(Chance(None)), seat)

    def to_json(self, *, with_pack: bool = True) -> Json:
        data = dump(self) | {"chance": self.chance.to_json()}
        return data | {"pack": self.pack.to_json()} if with_pack else data

    def check(self) -> None:
        invariants.check(self)
