"""An entry of a table's log."""

from typing import Literal

from pydantic import BaseModel

from bot.model.seat import Clock
from rules import Event
from rules.chance import Draw

# What a move let people see: a draw in mid-turn, or what follows a turn (a refill, the die).
Seen = Literal["draw", "refill"]
# A person's move made in their absence: they planned it, or it held no choice.
Unattended = Literal["planned", "forced"]


class Move(BaseModel):
    """One confirmed part of a turn."""

    turn: int
    seat: int
    by_person: bool
    unattended: Unattended | None = None
    steps: list[tuple[str, list[Draw]]]
    events: list[Event]
    scores: list[int]
    seen: Seen | None = None
    ends_turn: bool = True
    # The seat's clock as it then stood, for an undo. Schema 1 did not keep it.
    clock: Clock | None = None
