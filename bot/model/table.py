"""What the host keeps about a table."""

from typing import Literal

from pydantic import BaseModel, Field

from bot.model.league import Fixture
from bot.model.people import Person
from bot.model.place import Place
from bot.model.question import Question
from bot.model.review import Practice
from bot.model.seat import Seat
from rules import Event
from rules.chance import Draw

Kind = Literal["game", "tutorial", "record", "challenge", "practice"]
Status = Literal["lobby", "running", "shelved", "finished", "abandoned", "closed"]
Unrated = Literal["computer", "hint", "record", "friendly"]

# The host's own options for a table, beside the game's. The first value is the default.
TABLE_OPTIONS = {
    "pace": ("relaxed", "daily", "live"),
    "timeout": ("wait", "computer"),
    "undo": ("auto", "strict", "lenient"),
    "hints": ("on", "off"),
}
# The level that plays for a person.
STAND_IN = "normal"
MOST_TURN_HOURS = 168


def default_table_options() -> dict[str, str]:
    return {name: values[0] for name, values in TABLE_OPTIONS.items()}


class HeldCall(BaseModel):
    """A notice that waits for the end of someone's quiet hours."""

    to: int
    about: str
    at: float


class Away(BaseModel):
    """A player's time away, as a table knows it."""

    # Its end, as the time of day and in steady time.
    until: float
    ends_at: float
    # In uptime.
    noted_at: float


class NamedThread(BaseModel):
    """A thread that the bot opened, and whose name its title has."""

    thread_id: int
    user_id: int


class Table(BaseModel):
    id: int = 0
    kind: Kind = "game"
    # 0 outside any server.
    guild_id: int
    place: Place
    # The one person who can reach the table, if it is not for everyone in its place.
    owner: int | None = None

    game: str
    version: int
    pack: str = ""
    options: dict[str, str]
    table_options: dict[str, str] = Field(default_factory=default_table_options)
    locale: str = "en"
    seed: int | None = Field(default=None, repr=False)
    setup: list[Draw] = Field(default=[], repr=False)
    # Set when the game goes on from a record, which fixes the number of seats.
    fixed_seats: int | None = None
    # Set at a league's table.
    fixture: Fixture | None = None
    # Set where a turn of another game is tried again.
    practice: Practice | None = None
    rematch_of: int | None = None
    named_thread: NamedThread | None = None
    # With a size, the game starts by itself once that many are seated and all have accepted.
    size: int | None = None
    # Only those invited may join.
    private: bool = False
    # The hours that a turn adds at the daily pace, if not 24.
    turn_hours: int | None = None

    status: Status = "lobby"
    revision: int = 1
    seats: list[Seat] = []
    invited: list[int] = []
    # Those whom the lobby's creator has sent away.
    removed: list[int] = []
    # Start was pressed, and the game waits for someone to accept it.
    starting: bool = False
    # When the creator was last told that the lobby is full.
    called_at: float | None = None
    followers: list[int] = []
    questions: list[Question] = []
    closed_questions: list[Question] = []
    questions_asked: int = 0
    # When each kind of question from each seat was last turned down.
    refused: dict[str, float] = {}
    held_calls: list[HeldCall] = []
    # By user id. See `bot/tables/away.py`.
    away: dict[int, Away] = {}
    unrated: Unrated | None = None
    paused: bool = False
    # The bot lacks a permission here, or the server is out of service.
    blocked: bool = False
    # In uptime.
    active_at: float = 0

    turn: int = 0
    to_move: int = 0
    # The last seat played by a person, who needs no ping if the turn comes straight back.
    last_person_seat: int | None = None
    last_person_at: float = 0
    # The post that opens the present turn is not out yet.
    awaiting_post: bool = False
    # The turn that was last taken back, and how many times running.
    undone: tuple[int, int] = (-1, 0)
    # The public events of the latest turn, how many the channel has heard, and when to tell the rest.
    events: list[Event] = []
    told: int = 0
    tell_at: float | None = None
    mid_turn: bool = False
    # In a tutorial, the screens that its owner has gone past.
    screens_read: list[str] = []
    # In a challenge, the time of day at which its week ends. None once the week has been closed.
    sealed_until: float | None = None

    @property
    def mover(self) -> Seat:
        return self.seats[self.to_move]

    @property
    def active(self) -> bool:
        """Whether the table takes up its place, where there is room for one."""
        return self.status in ("lobby", "running")

    @property
    def ended(self) -> bool:
        """Whether the game is over for good, so that its secrets may be shown."""
        return self.status in ("finished", "abandoned")

    @property
    def sealed(self) -> bool:
        """Whether others play the same deal: it allows no aid, and the computer's replies must repeat."""
        return self.sealed_until is not None

    @property
    def rated(self) -> bool:
        return self.kind == "game" and self.unrated is None

    @property
    def unrated_at_start(self) -> Unrated | None:
        """Why a lobby's game would be unrated, if it began with the seats as they stand."""
        return self.unrated or ("computer" if any(seat.computer for seat in self.seats) else None)

    @property
    def computer_level(self) -> str | None:
        """The level that should play now, if the turn is the computer's. It never plays on by itself."""
        if self.status != "running" or self.paused or not self.players:
            return None
        stands_in = self.mover.clock.timed_out and self.table_options["timeout"] == "computer"
        return self.mover.computer or (STAND_IN if stands_in else None)

    @property
    def players(self) -> list[Person]:
        return [seat.holder for seat in self.seats if seat.holder]

    @property
    def creator(self) -> Person | None:
        """Whom a lobby belongs to: whoever opened it, or else the person who sat down first."""
        opener = next((seat.person for seat in self.seats if seat.is_creator), None)
        return opener or next(iter(self.players), None)

    @property
    def people(self) -> list[Person]:
        """The players, and those who have lent their seat and mean to come back."""
        return [seat.person for seat in self.seats if seat.person and not seat.deserted]

    def seat_of(self, user_id: int) -> int | None:
        """The seat that is this person's, even on loan."""
        for index, seat in enumerate(self.seats):
            if seat.person and seat.person.id == user_id:
                return index
        return None

    def held_by(self, user_id: int) -> int | None:
        seat = self.seat_of(user_id)
        return None if seat is None or self.seats[seat].computer else seat

    def awaits(self, user_id: int) -> bool:
        """Whether this person can play a turn now."""
        is_playing = self.status == "running" and not self.paused and not self.computer_level
        return is_playing and self.held_by(user_id) == self.to_move

    def away_at(self, seat: int) -> Away | None:
        holder = self.seats[seat].holder
        return self.away.get(holder.id) if holder else None

    def has_seated(self, user_id: int) -> bool:
        """Whether this person has a seat, or has had one."""
        return any(seat.has_had(user_id) for seat in self.seats)

    @property
    def all_questions(self) -> list[Question]:
        return self.questions + self.closed_questions

    def question(self, question_id: int) -> Question | None:
        """An open question, or one that ended lately."""
        return next((each for each in self.all_questions if each.id == question_id), None)

    def user_ids(self) -> set[int]:
        """Everyone whom the table names."""
        ids = {self.owner or 0, *self.invited, *self.removed, *self.followers}
        ids |= {person.id for seat in self.seats for person in seat.everyone}
        ids |= {user_id for question in self.all_questions for user_id in question.user_ids}
        ids |= {call.to for call in self.held_calls}
        ids |= {self.named_thread.user_id} if self.named_thread else set()
        return ids - {0}
