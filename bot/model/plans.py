"""What a seat's holder has decided beforehand. Nobody else may learn of any of it."""

from typing import Any, Literal

from pydantic import BaseModel

# Why a plan waits for its author's word: an undo touched it, or the plan before it was stopped.
Hold = Literal["undo", "earlier"]


class SavedPart(BaseModel):
    """A `rules.kit.planning.Part`, with the taps that made it."""

    steps: list[str]
    rule: str = ""
    promise: dict[str, int] = {}
    taps: list[dict[str, Any]] = []


class PlannedTurn(BaseModel):
    # The alternatives, best first. An undo leaves none for a turn that was played by hand.
    ranked: list[list[SavedPart]] = []
    # How many turns had begun to be played when it was saved, and the turn of the first attack since.
    saved_at: int = 0
    attacked_at: int | None = None
    hold: Hold | None = None


class Stop(BaseModel):
    """Why the present turn was left to its player, and what they had planned for the rest of it."""

    reason: Hold | Literal["changed", "attacked", "asked"]
    ranked: list[list[SavedPart]] = []


class Note(BaseModel):
    by: int
    text: str


class Plans(BaseModel):
    # Rises with every change here. The table's own revision never does, since others can see it.
    revision: int = 0
    turns: list[PlannedTurn] = []
    # By turn, the last few plans whose turn came, for an undo to give back.
    past: dict[int, PlannedTurn] = {}
    stop: Stop | None = None
    despite_attacks: bool = False
    note: Note | None = None

    # The plan in the making: its place among `turns` and its rank there, its parts, and the taps since.
    target: tuple[int, int] | None = None
    parts: list[SavedPart] = []
    taps: list[dict[str, Any]] = []
    # The revision of the seat's draft when its turn opened, until which `stop` and `note` are shown.
    opened_with: int = -1

    def drop_draft(self) -> None:
        self.target, self.parts, self.taps = None, [], []
        self.revision += 1

    def drop_all(self) -> None:
        self.turns, self.past, self.stop = [], {}, None
        self.drop_draft()
