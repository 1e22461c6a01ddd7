"""What the host keeps about a league. Its times are in uptime, so that an outage costs nobody."""

from typing import Literal

from pydantic import BaseModel

from bot.model.people import Pace, Person

Status = Literal["signup", "running", "finished", "cancelled"]
Departure = Literal["withdrew", "removed", "left", "absent", "forgotten"]
Ending = Literal["finished", "deadline", "abandoned", "walkover", "bye"]

# The place of someone who left their game.
FORFEIT = 0


class Entrant(BaseModel):
    person: Person
    departure: Departure | None = None


class Result(BaseModel):
    ending: Ending
    # By seat. Equal places are shared.
    places: list[int]
    scores: list[int] = []
    corrected: bool = False


class Match(BaseModel):
    """One table of one round, or a bye."""

    round: int
    number: int
    # By seat, an index into the league's entrants.
    entrants: list[int]
    table_id: int | None = None
    result: Result | None = None


class Stall(BaseModel):
    """Why tables cannot be opened or played at: a variant of the message `league-stall`."""

    cause: str
    since: float


class League(BaseModel):
    id: int = 0
    guild_id: int
    channel_id: int
    name: str = ""
    organiser: Person
    game: str
    options: dict[str, str] = {}
    locale: str
    table_size: int
    rounds: int
    pace: Pace
    round_hours: int

    status: Status = "signup"
    # From Start on, nobody is added or taken out, so an index keeps its meaning.
    entrants: list[Entrant] = []
    # Seeds the order from which every round is paired.
    draw: int = 0
    round: int = 0
    matches: list[Match] = []
    # Of the sign-up, or of the round.
    deadline: float = 0
    # The round and the time of day that the channel was last given for it.
    announced: tuple[int, float] = (0, 0)
    stall: Stall | None = None
    news_count: int = 0

    @property
    def active(self) -> bool:
        return self.status in ("signup", "running")

    @property
    def remaining(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if not entrant.departure]

    @property
    def undecided(self) -> list[Match]:
        return [match for match in self.matches if match.result is None]

    def index_of(self, user_id: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.person.id == user_id), None)

    def match(self, round_number: int, number: int) -> Match | None:
        return next((m for m in self.matches if (m.round, m.number) == (round_number, number)), None)

    def user_ids(self) -> set[int]:
        return {self.organiser.id, *(entrant.person.id for entrant in self.entrants)} - {0}


class Fixture(BaseModel):
    """What a league's table keeps about its part in the league."""

    league_id: int
    opened_at: float
    # By seat, how long the table has waited for its person; and for whom it waits now, since when.
    waited: list[float]
    waiting: tuple[int, float] | None = None
    # When the round's deadline stopped the game.
    stopped_at: float | None = None
