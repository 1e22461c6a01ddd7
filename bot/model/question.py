"""A question put to a table."""

from typing import Literal

from pydantic import BaseModel

from bot.model.people import Person

QuestionKind = Literal["end", "undo", "pause", "seat", "hints"]


class Question(BaseModel):
    """It passes when nobody is left in `awaited`."""

    id: int = 0
    kind: QuestionKind
    by: Person
    awaited: list[int]
    seat: int | None = None
    newcomer: Person | None = None
    seen: list[str] = []
    # In uptime.
    asked_at: float = 0

    @property
    def user_ids(self) -> set[int]:
        """Everyone whom it involves."""
        newcomer = [self.newcomer.id] if self.newcomer else []
        return {self.by.id, *self.awaited, *newcomer}
