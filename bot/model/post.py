"""What waits in the outbox."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from bot.model.people import Person
from rules import Event

PostKind = Literal["lobby", "turn", "notice", "question", "direct", "chart", "replay", "podium", "review"]


class Post(BaseModel):
    """Something that the channel, or one person, has yet to be told. It becomes a message when it is sent."""

    id: int = 0
    kind: PostKind
    # The text that opens the post, with its facts. Seats and people become names when it is sent.
    key: str = ""
    facts: dict[str, str | int] = {}
    seats: dict[str, int] = {}
    people: dict[str, Person] = {}
    ping: list[int] = []
    # Another turn follows at once, so this one notifies nobody.
    silent: bool = False
    # For a turn: the position, the events to mark, and how many of them were already told.
    snapshot: dict[str, Any] | None = Field(default=None, repr=False)
    events: list[Event] = []
    told: int = 0
    question: int = 0
    # For a direct message: who gets it. If it cannot be sent, those in `ping` hear in the channel.
    to: int = 0
