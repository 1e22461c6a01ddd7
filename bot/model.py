"""What the host keeps about a table. Stored as JSON, so a new field needs a default."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from rules import Event
from rules.chance import Draw

Status = Literal["lobby", "running", "shelved", "finished", "abandoned", "closed"]
Pace = Literal["relaxed", "daily", "live"]
VoteKind = Literal["end", "undo", "pause", "seat", "hints"]
# What a move let people see: a draw in mid-turn, or what follows a turn (a refill, the die).
Seen = Literal["draw", "refill"]

# The host's own choices for a table, beside the game's options. The first value is the default.
CUSTOMS = {
    "pace": ("relaxed", "daily", "live"),
    "timeout": ("wait", "computer"),
    "undo": ("auto", "strict", "lenient"),
    "hints": ("on", "off"),
}


class Person(BaseModel, frozen=True):
    id: int
    name: str
    account: str = ""


# Stands for someone who asked to be forgotten.
NOBODY = Person(id=0, name="")


class Seat(BaseModel):
    """With both a person and a computer, the seat is on loan."""

    person: Person | None = None
    computer: str | None = None
    # Who began the game here, and whether they gave the seat up: ratings go by this.
    first: Person | None = None
    forfeited: bool = False
    # Everyone who has given the seat up. They saw its secrets, so they may take no other.
    former: list[int] = []
    since_turn: int = 0
    bank: float = 0
    # Turns running that the computer played because time ran out.
    missed: int = 0
    # The host lent the seat, because its person left the server or kept missing turns.
    deserted: bool = False
    # The rating of `first` before and after the game.
    rating: tuple[int, int] | None = None

    @property
    def holder(self) -> Person | None:
        """The person who plays the seat now, and may see its secrets."""
        return None if self.computer else self.person


class Vote(BaseModel):
    """A proposal that passes when nobody is left in `awaited`."""

    id: int = 0
    kind: VoteKind
    by: Person
    awaited: list[int]
    seat: int | None = None
    newcomer: Person | None = None
    seen: list[str] = []
    # In uptime.
    asked_at: float = 0


class Call(BaseModel):
    """A notice that waits for the end of someone's quiet hours."""

    to: int
    about: str
    at: float


class Wait(BaseModel):
    """The present turn's clock and reminders."""

    # In uptime, so that outages cost nobody. None while no person is awaited.
    since: float | None = None
    timed_out: bool = False
    reminders: int = 0
    remind_at: float | None = None
    # The turn's first notice was held back by quiet hours.
    notice_owed: bool = False


class Table(BaseModel):
    id: int = 0
    guild_id: int
    # None for a private table: a tutorial, or a record under review.
    channel_id: int | None
    parent_id: int | None = None
    private_thread: bool = False
    owner: int | None = None
    tutorial: bool = False

    game: str
    version: int
    pack: str
    options: dict[str, str]
    customs: dict[str, str] = Field(default_factory=lambda: {k: v[0] for k, v in CUSTOMS.items()})
    locale: str = "en"
    seed: int | None = Field(default=None, repr=False)
    setup: list[Draw] = Field(default=[], repr=False)
    # Set when the game goes on from a record, which fixes the number of seats.
    fixed_seats: int | None = None
    rematch_of: int | None = None

    status: Status = "lobby"
    revision: int = 1
    seats: list[Seat] = []
    invited: list[int] = []
    followers: list[int] = []
    votes: list[Vote] = []
    votes_held: int = 0
    # When each kind of question from each seat was last turned down.
    refused: dict[str, float] = {}
    held_back: list[Call] = []
    unrated: Literal["computer", "hint", "record"] | None = None
    paused: bool = False
    # In uptime.
    active_at: float = 0

    turn: int = 0
    to_move: int = 0
    wait: Wait = Wait()
    # The last seat played by a person, who needs no ping if the turn comes straight back.
    last_person_seat: int | None = None
    draft: list[dict[str, Any]] = []
    draft_revision: int = 0
    # The public events of the latest turn, how many the channel has heard, and when to tell the rest.
    events: list[Event] = []
    told: int = 0
    tell_at: float | None = None
    mid_turn: bool = False

    @property
    def mover(self) -> Seat:
        return self.seats[self.to_move]

    @property
    def ended(self) -> bool:
        """Whether the game is over for good, so that its secrets may be shown."""
        return self.status in ("finished", "abandoned")

    @property
    def computer_level(self) -> str | None:
        """The level that should play now, if the turn is the computer's."""
        if self.status != "running" or self.paused:
            return None
        stands_in = self.wait.timed_out and self.customs["timeout"] == "computer"
        return self.mover.computer or ("normal" if stands_in else None)

    @property
    def players(self) -> list[Person]:
        return [seat.holder for seat in self.seats if seat.holder]

    @property
    def people(self) -> list[Person]:
        """The players, and those who have lent their seat and mean to come back."""
        return [seat.person for seat in self.seats if seat.person and not seat.deserted]

    def seat_of(self, user_id: int) -> int | None:
        """The seat that is this person's, even on loan."""
        return next(
            (n for n, seat in enumerate(self.seats) if seat.person and seat.person.id == user_id), None
        )

    def held_by(self, user_id: int) -> int | None:
        seat = self.seat_of(user_id)
        return None if seat is None or self.seats[seat].computer else seat

    def is_offer(self, vote: Vote) -> bool:
        """Whether someone proposes to give their own seat away."""
        return vote.kind == "seat" and self.seat_of(vote.by.id) == vote.seat

    def user_ids(self) -> set[int]:
        """Everyone whom the table names."""
        people = [p for seat in self.seats for p in (seat.person, seat.first)]
        people += [p for vote in self.votes for p in (vote.by, vote.newcomer)]
        ids = {person.id for person in people if person} | {*self.invited, *self.followers, self.owner or 0}
        ids |= {user_id for seat in self.seats for user_id in seat.former}
        return (ids | {call.to for call in self.held_back}) - {0}


class Move(BaseModel):
    """One confirmed part of a turn, in the log."""

    turn: int
    seat: int
    by_person: bool
    steps: list[tuple[str, list[Draw]]]
    events: list[Event]
    scores: list[int]
    seen: Seen | None = None
    ends_turn: bool = True


class Post(BaseModel):
    """Something that the channel, or one person, has yet to be told."""

    id: int = 0
    kind: Literal["lobby", "turn", "notice", "vote", "direct"]
    # A message that opens the post, with its facts. Seats and people become names when it is sent.
    key: str = ""
    facts: dict[str, str | int] = {}
    seats: dict[str, int] = {}
    people: dict[str, Person] = {}
    ping: list[int] = []
    # For a turn: the position, the events to mark, and how many of them were already told.
    snapshot: dict[str, Any] | None = Field(default=None, repr=False)
    events: list[Event] = []
    told: int = 0
    vote: int = 0
    # For a direct message: who gets it. If it cannot be sent, those in `ping` hear in the channel.
    to: int = 0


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
