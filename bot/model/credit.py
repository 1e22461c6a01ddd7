"""Who is credited with a seat's game. The podium, results, ratings and a rematch all go by this."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.move import Move
from bot.model.people import Person
from bot.model.seat import Seat
from bot.model.table import Table


class Credit(NamedTuple):
    # Has the seat's place and score. None for the computer.
    finisher: Person | None
    # Everyone else who had the seat, in order. They have no place and no score.
    leavers: list[Person]
    # Whoever began the game here. Only their rating is at stake.
    starter: Person | None
    # The starter gave the seat up at some point, and is rated as last.
    forfeited: bool

    @property
    def last_person(self) -> Person | None:
        """Whom a rematch invites."""
        return self.finisher or (self.leavers[-1] if self.leavers else None)


def credit_for(seat: Seat) -> Credit:
    finisher = None if seat.left_to_computer else seat.person
    latest = {person.id: person for person in reversed(seat.everyone)}
    leavers = [person for person in reversed(latest.values()) if not finisher or person.id != finisher.id]
    forfeited = seat.first is not None and (seat.forfeited or seat.left_to_computer)
    return Credit(finisher, leavers, seat.first, forfeited)


def mark_left_to_computer(table: Table, log: Sequence[Move]) -> None:
    """At the finish: a person who let the computer play over a third of their turns did not finish."""
    for index, seat in enumerate(table.seats):
        own = [move for move in log if move.seat == index and move.turn >= seat.since_turn]
        turns = {move.turn for move in own}
        by_the_computer = {move.turn for move in own if not move.by_person}
        seat.left_to_computer = seat.person is not None and 3 * len(by_the_computer) > len(turns)
