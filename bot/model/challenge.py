"""One server's challenge of one week."""

from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from bot.model.people import Person

# Weeks are counted from this Monday.
FIRST_WEEK = datetime(1970, 1, 5, tzinfo=UTC).timestamp()
WEEK = timedelta(weeks=1).total_seconds()
# The person's seat. The computer has the others.
CHALLENGER = 0


def week_of(time: float) -> int:
    return int((time - FIRST_WEEK) // WEEK)


def end_of(week: int) -> float:
    return FIRST_WEEK + (week + 1) * WEEK


class Challenge(BaseModel):
    """Its terms are fixed by the week's first attempt, so that no upgrade changes them."""

    # 0 until then.
    id: int = 0
    guild_id: int
    week: int
    game: str
    version: int
    options: dict[str, str]
    # The levels of the computer's seats.
    opponents: list[str]
    # For the results, if the server has no language of its own.
    locale: str

    @property
    def closes_at(self) -> float:
        return end_of(self.week)


class Secrets(BaseModel):
    """What an attempt is made from, kept until the week closes."""

    seed: int = Field(repr=False)
    # For the hashes of people's ids. It is not the seed, which outlives the week in each attempt's table.
    key: str = Field(repr=False)
    pack: dict[str, Any] = Field(repr=False)


class Finish(NamedTuple):
    """A finished attempt. Equal margins share a place."""

    place: int
    table_id: int
    person: Person
    score: int
    # The score, less the best of the computer's.
    margin: int
