"""People, and the settings of a person or a server."""

from datetime import datetime, tzinfo
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

Pace = Literal["relaxed", "daily", "live"]


class Person(BaseModel, frozen=True):
    id: int
    name: str
    account: str = ""

    @property
    def known_as(self) -> str:
        return self.name or self.account


# Stands for someone who asked to be forgotten.
NOBODY = Person(id=0, name="")


class OtherTable(BaseModel, frozen=True):
    """The private table, or game from elsewhere, that someone last had before them in a channel."""

    id: int
    # False once they have gone back to the channel's game.
    in_view: bool
    is_game: bool = False


class TimeAway(BaseModel, frozen=True):
    """Both are times of day."""

    since: float
    until: float


class Preferences(BaseModel):
    notices: Literal["mention", "direct", "none"] = "mention"
    # A name of the zone database, or a fixed offset such as `UTC+05:30`.
    time_zone: str = "UTC"
    # Hours of the day; equal hours mean no quiet time.
    quiet_from: int = 0
    quiet_until: int = 0
    # What to do with a turn in which nothing can change the result.
    forced_turns: Literal["play", "call"] = "play"
    # The table and the turn after which they were told that turns can be planned.
    told_of_plans: tuple[int, int] | None = None
    locale: str | None = None
    # By channel. See `bot/tables/looking.py`.
    other_tables: dict[int, OtherTable] = {}
    # Those that still count against the allowance, oldest first.
    times_away: list[TimeAway] = []

    def away_until(self, now: float) -> float | None:
        return self.times_away[-1].until if self.times_away and now < self.times_away[-1].until else None

    @property
    def has_fixed_offset(self) -> bool:
        return self.time_zone.startswith(("UTC+", "UTC-"))

    @property
    def zone(self) -> tzinfo | None:
        if self.has_fixed_offset:
            return datetime.strptime(self.time_zone, "UTC%z").tzinfo
        return ZoneInfo(self.time_zone)


class ServerSettings(BaseModel):
    locale: str | None = None
    pace: Pace = "relaxed"
    # Where games may be opened. Empty means anywhere.
    channels: list[int] = []
    threads_only: bool = False
    # Where the open tables are listed, and the role that is told of them there.
    list_channel: int | None = None
    ping_role: int | None = None
    # Where the weekly challenge's results are posted.
    challenge_channel: int | None = None
