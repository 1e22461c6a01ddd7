"""People, and the settings of a person or a server."""

from typing import Literal

from pydantic import BaseModel

Pace = Literal["relaxed", "daily", "live"]


class Person(BaseModel, frozen=True):
    id: int
    name: str
    account: str = ""


# Stands for someone who asked to be forgotten.
NOBODY = Person(id=0, name="")


class Preferences(BaseModel):
    notices: Literal["mention", "direct", "none"] = "mention"
    time_zone: str = "UTC"
    # Hours of the day; equal hours mean no quiet time.
    quiet_from: int = 0
    quiet_until: int = 0
    locale: str | None = None


class ServerSettings(BaseModel):
    locale: str | None = None
    pace: Pace = "relaxed"
    # Where games may be opened. Empty means anywhere.
    channels: list[int] = []
