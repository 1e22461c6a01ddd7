"""A question put to a table."""

from typing import Literal

from pydantic import BaseModel

from bot.model.people import Person

QuestionKind = Literal["end", "undo", "pause", "seat", "hints"]
QuestionState = Literal["open", "agreed", "refused", "withdrawn", "dropped"]


class Question(BaseModel):
    """It passes when nobody is left in `awaited`. Its message follows these fields."""

    id: int = 0
    kind: QuestionKind
    by: Person
    as_moderator: bool = False
    awaited: list[int]
    # In uptime: when it was first posted, or when the bot could take moves again.
    asked_at: float = 0

    # About a seat: who had it when the question was put, and who would get it. None is the computer.
    seat: int | None = None
    holder: Person | None = None
    newcomer: Person | None = None
    # About an undo: kinds of things seen since, and by turn, the seat of each that it would erase.
    seen: list[str] = []
    erases: dict[int, int] = {}

    state: QuestionState = "open"
    refused_by: Person | None = None
    # Why it was dropped, or passed without every answer: a variant of the message `question-<state>`.
    reason: str = ""
    # Its message, once posted. Of a question from schema 1, only the channel is known.
    channel_id: int = 0
    message_id: int | None = None

    @property
    def is_offer(self) -> bool:
        """Whether someone proposes to give their own seat away."""
        return self.holder is not None and self.holder.id == self.by.id

    @property
    def user_ids(self) -> set[int]:
        """Everyone whom it involves."""
        people = (self.by, self.holder, self.newcomer, self.refused_by)
        return {*self.awaited, *(person.id for person in people if person)}

    def replace_person(self, user_id: int, by: Person) -> None:
        for field in ("by", "holder", "newcomer", "refused_by"):
            if (person := getattr(self, field)) and person.id == user_id:
                setattr(self, field, by)
