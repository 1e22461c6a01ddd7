"""A seat, and all that it owns."""

from typing import Any

from pydantic import BaseModel, Field

from bot.model.people import Person
from bot.model.plans import Plans


class Clock(BaseModel):
    """The seat's time and, while it is awaited, how its turn stands."""

    bank: float = 0
    # Turns running that the computer played because time ran out.
    missed: int = 0

    # The bank when the turn opened, and the time that the turn had taken when the clock last stopped.
    granted: float = 0
    waited: float = 0
    # When the clock started, in uptime, so that outages cost nobody. None while it is stopped.
    since: float | None = None
    timed_out: bool = False
    # The bot failed this player, and the clock waits for their next choice.
    excused: bool = False
    reminders: int = 0
    remind_at: float | None = None
    # `remind_at` is the end of the player's quiet hours.
    held_back: bool = False
    # The player has yet to be told of the turn: quiet hours held the notice back, or the turn came late.
    notice_owed: bool = False
    # When the turn opened, if its post has no ping.
    unpinged_at: float | None = None


class SavedDraft(BaseModel):
    # Each is a `render.draft.Tap`.
    taps: list[dict[str, Any]] = []
    revision: int = 0
    # The revisions that the last Confirm was pressed on, and its turn, so that a second tap is known.
    confirmed: tuple[int, int, int] | None = None

    def replace(self, taps: list[dict[str, Any]]) -> None:
        self.taps = taps
        self.revision += 1


class Tenure(BaseModel):
    """Who had a seat from a turn on, until they gave it up. With neither field set, that is not known."""

    person: Person | None = None
    computer: str | None = None
    since_turn: int = 0


class Seat(Tenure):
    """The present tenure, and the rest. With both a person and a computer, the seat is on loan."""

    # Those who had the seat before, in order.
    earlier: list[Tenure] = []
    # The host lent the seat, because its person left the server or kept missing turns.
    deserted: bool = False
    # Whoever began the game here ranks last, for leaving it to others.
    forfeited: bool = False
    # Set at the finish: the seat's person let the computer play too much of it. See `credit.py`.
    left_to_computer: bool = False
    # The rating of whoever began here, before and after the game.
    rating: tuple[int, int] | None = None
    provisional: bool = False
    # In a lobby: whether its person opened it; the settings that they accepted, and when; and whether they
    # have been asked to accept anew. See `bot/tables/consent.py`.
    is_creator: bool = False
    accepted: str = ""
    accepted_at: float | None = None
    asked: bool = False
    clock: Clock = Field(default_factory=Clock)
    draft: SavedDraft = Field(default_factory=SavedDraft)
    plans: Plans = Field(default_factory=Plans, repr=False)

    @property
    def holder(self) -> Person | None:
        """The person who plays the seat now, and may see its secrets."""
        return None if self.computer else self.person

    @property
    def first(self) -> Person | None:
        """The person who began the game here: ratings go by this."""
        return self.earlier[0].person if self.earlier else self.person

    @property
    def everyone(self) -> list[Person]:
        """Each person who has had the seat, and so has seen its secrets, in order."""
        people = [*(tenure.person for tenure in self.earlier), self.person]
        return [person for person in people if person]

    def has_had(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.everyone)

    def pass_to(self, person: Person | None, computer: str | None, turn: int) -> None:
        own_computer = None if self.person else self.computer
        self.earlier.append(Tenure(person=self.person, computer=own_computer, since_turn=self.since_turn))
        self.person, self.computer, self.since_turn = person, computer, turn
        self.plans = Plans(revision=self.plans.revision + 1)

    def replace_person(self, user_id: int, by: Person) -> None:
        """Name someone anew, wherever the seat names them."""
        for each in (*self.earlier, self):
            if each.person and each.person.id == user_id:
                each.person = by
