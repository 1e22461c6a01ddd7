"""Seats changing hands while a game runs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model import NOBODY, Person, Seat, Table
from bot.model.errors import Refusal
from bot.model.table import STAND_IN
from bot.tables import clocks, notices, stopping
from bot.tables.change import Change

# Someone who has let the computer play this many turns running counts as absent.
MISSED_TURNS = 2


def is_absent(table: Table, index: int, uptime: float) -> bool:
    """Only then may the others replace someone; else one of two players could beat the other by asking."""
    seat = table.seats[index]
    return seat.deserted or seat.clock.missed >= MISSED_TURNS or clocks.is_overdue(table, seat.clock, uptime)


def require_absent(table: Table, index: int, uptime: float) -> None:
    if table.seats[index].person and not is_absent(table, index, uptime):
        raise Refusal("not-absent")


def require_free_to_sit(table: Table, index: int, newcomer: Person) -> None:
    if table.seat_of(newcomer.id) is not None:
        raise Refusal("has-a-seat")
    if any(seat.has_had(newcomer.id) for seat in _others(table, index)):
        raise Refusal("had-a-seat")


def _others(table: Table, index: int) -> list[Seat]:
    return [seat for other, seat in enumerate(table.seats) if other != index]


@asynccontextmanager
async def _reseating(change: Change, index: int, key: str, new: Person | None = None) -> AsyncIterator[Seat]:
    """Around any change of who plays a seat: stop its clock, then tell the table and start it again."""
    table, seat = change.table, change.table.seats[index]
    old, is_mover = seat.person or NOBODY, index == table.to_move
    if is_mover:
        clocks.end_wait(table, change.uptime)
    seat.draft.replace([])
    yield seat
    seat.clock.missed = 0
    change.advance()
    if table.last_person_seat == index:
        table.last_person_seat = None
    _drop_questions(table, index, {old.id, (new or old).id})
    # A newcomer who is to play needs the board, and may have accepted hours ago.
    needs_board = is_mover and new is not None
    announce = change.board if needs_board else change.notice
    post = announce(key, colour=index, old=old, new=new or NOBODY)
    if is_mover:
        await notices.await_mover(change, post, silently=not needs_board)


def _drop_questions(table: Table, index: int, user_ids: set[int]) -> None:
    """A question stands only if it is about another seat, and involves none of these people."""
    about_another_seat = [question for question in table.questions if question.seat not in (None, index)]
    table.questions = [question for question in about_another_seat if not user_ids & question.user_ids]


async def give_away(change: Change, index: int, newcomer: Person | None, key: str) -> None:
    """The seat goes for good to a newcomer, or else to the computer. Its first holder ranks last."""
    table = change.table
    if newcomer:
        require_free_to_sit(table, index, newcomer)
    elif not any(seat.person for seat in _others(table, index)):
        await stopping.abandon(change)
        return
    async with _reseating(change, index, key, newcomer) as seat:
        seat.pass_to(newcomer, None if newcomer else STAND_IN, table.turn)
        seat.forfeited = seat.first is not None
        seat.deserted = False
        seat.clock.bank = clocks.pace(table).bank


async def resign(change: Change, person: Person) -> None:
    change.require("running", "shelved")
    await give_away(change, change.seat_of(person), None, "notice-resigned")


async def lend(change: Change, person: Person) -> None:
    change.require("running")
    async with _reseating(change, change.seat_held_by(person), "notice-lent") as seat:
        seat.computer = STAND_IN


async def stand_in(change: Change, key: str) -> None:
    """Lend the mover's seat for them. With nobody left to play against, the game is shelved."""
    table = change.table
    if not any(seat.holder and not seat.clock.missed for seat in _others(table, table.to_move)):
        stopping.shelve(change, "notice-deserted")
        return
    async with _reseating(change, table.to_move, key) as seat:
        seat.computer, seat.deserted = STAND_IN, True


async def reclaim(change: Change, person: Person) -> None:
    """Take a lent seat back."""
    change.require("running", "shelved")
    index = change.seat_of(person)
    if not change.table.seats[index].computer:
        raise Refusal("seat-not-lent")
    async with _reseating(change, index, "notice-back") as seat:
        seat.person, seat.computer, seat.deserted = person, None, False
