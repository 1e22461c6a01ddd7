"""The rules of Nim."""

from dataclasses import dataclass
from typing import Self

from rules.plugin import Chance, Event, IllegalStep, Rules, Setup, Step

LETTERS = "abcde"


@dataclass(frozen=True)
class Components:
    heaps: tuple[int, ...] = (3, 4, 5)

    def __post_init__(self) -> None:
        if not 1 <= len(self.heaps) <= len(LETTERS) or not all(1 <= heap <= 9 for heap in self.heaps):
            raise ValueError("there must be 1 to 5 heaps, each of 1 to 9 counters")


@dataclass
class Nim:
    heaps: dict[str, int]
    last_wins: bool
    scores: list[int]
    to_move: int = 0

    @classmethod
    def start(cls, setup: Setup, chance: Chance) -> Self:
        heaps = dict(zip(LETTERS, setup.components.heaps, strict=False))
        return cls(heaps, last_wins=setup.options["rules"] == "normal", scores=[0, 0])

    def legal_steps(self) -> list[Step]:
        return [Step("take", (heap, str(n + 1))) for heap, left in self.heaps.items() for n in range(left)]

    def apply(self, step: Step, chance: Chance) -> list[Event]:
        heap, count = step.args
        seat, self.to_move = self.to_move, 1 - self.to_move
        self.heaps[heap] -= int(count)
        if not any(self.heaps.values()):
            self.scores[seat if self.last_wins else 1 - seat] = 1
        return [Event("take", seat, {"heap": heap, "count": int(count)})]

    def why_not(self, step: Step) -> IllegalStep | None:
        match step.args:
            case (heap, count) if count.isdecimal() and heap in self.heaps and int(count) > self.heaps[heap]:
                return IllegalStep("too-few", heap=heap, left=self.heaps[heap])
        return None


RULES = Rules(
    title="Nim",
    position=Nim,
    player_counts=(2,),
    verbs=("take",),
    options={"rules": ("normal", "misere")},
    components=Components,
)
