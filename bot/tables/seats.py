"""Seats changing hands while a game runs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model import NOBODY, Clock, Person, Seat, Table
from bot.model.errors import Refusal
from bot.model.table import STAND_IN
from bot.tables import clocks, fixtures, notices, question_states, stopping
from bot.tables.change import Change
from render.markdown import timestamp


def require_absent(table: Table, index: int, uptime: float) -> None:
    if away := table.away_at(index):
        raise Refusal("is-away", until=timestamp(away.until, "f"))
    if table.seats[index].person and not clocks.is_absent(table, index, uptime):
        raise Refusal("not-absent")


def require_free_to_sit(table: Table, index: int, newcomer: Person) -> None:
    fixtures.require_open_to_newcomers(table)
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
    # Stopped, not reset: lending a seat and taking it back must gain nothing.
    clocks.stop(seat.clock, change.uptime)
    seat.draft.replace([])
    seat.draft.confirmed = None
    seat.plans.drop_all()
    yield seat
    seat.clock.missed = 0
    change.advance()
    if table.last_person_seat == index:
        table.last_person_seat = None
    _drop_questions(change, index, {old.id, (new or old).id})
    # A newcomer who is to play needs the board, and may have accepted hours ago.
    needs_board = is_mover and new is not None
    announce = change.board if needs_board else change.notice
    post = announce(key, colour=index, old=old, new=new or NOBODY)
    if is_mover:
        await notices.await_mover(change, post, silently=not needs_board)
    if table.status == "running" and not table.players:
        change.notice("notice-nobody-plays")


def _drop_questions(change: Change, index: int, user_ids: set[int]) -> None:
    """A question stands only if it is about another seat, and involves none of these people."""
    questions = change.table.questions
    fallen = [each for each in questions if each.seat in (None, index) or user_ids & each.user_ids]
    question_states.drop(change, fallen, "seats")


def is_last_person(table: Table, index: int) -> bool:
    """Whether giving this seat to the computer would abandon the game."""
    return not any(seat.person for seat in _others(table, index))


async def _give_away(change: Change, index: int, newcomer: Person | None, key: str) -> None:
    """The seat goes for good to a newcomer, or else to the computer. Its first holder ranks last."""
    table = change.table
    if newcomer:
        require_free_to_sit(table, index, newcomer)
    elif is_last_person(table, index):
        await stopping.abandon(change)
        return
    async with _reseating(change, index, key, newcomer) as seat:
        seat.pass_to(newcomer, None if newcomer else STAND_IN, table.turn)
        seat.forfeited = seat.first is not None
        seat.deserted = False
        seat.clock = Clock(bank=clocks.pace(table).bank, granted=clocks.pace(table).bank)


async def replace(change: Change, index: int, newcomer: Person | None, *, unasked: bool) -> None:
    """Whoever loses their seat `unasked` is told."""
    old = change.table.seats[index].person
    to_a_person = "notice-seat-taken" if old else "notice-seat-filled"
    await _give_away(change, index, newcomer, to_a_person if newcomer else "notice-replaced")
    if unasked and old and not change.table.ended:
        await notices.tell(change, [old.id], "seat-lost")


async def resign(change: Change, person: Person) -> None:
    change.require("running", "shelved")
    await _give_away(change, change.seat_of(person), None, "notice-resigned")


async def lend(change: Change, person: Person) -> None:
    change.require("running")
    async with _reseating(change, change.seat_held_by(person), "notice-lent") as seat:
        seat.computer = STAND_IN


async def stand_in(change: Change, key: str, *, tell: bool = False) -> None:
    """Lend the mover's seat for them. With nobody left to play against, the game is shelved."""
    table = change.table
    if not any(seat.holder and not seat.clock.missed for seat in _others(table, table.to_move)):
        stopping.shelve(change, "notice-deserted")
        return
    async with _reseating(change, table.to_move, key) as seat:
        seat.computer, seat.deserted = STAND_IN, True
    if tell and seat.person:
        await notices.tell(change, [seat.person.id], "seat-lent")


async def reclaim(change: Change, person: Person) -> None:
    """Take a lent seat back."""
    change.require("running", "shelved")
    index = change.seat_of(person)
    if not change.table.seats[index].computer:
        raise Refusal("seat-not-lent")
    async with _reseating(change, index, "notice-back") as seat:
        was_deserted = seat.deserted
        seat.person, seat.computer, seat.deserted = person, None, False
        is_new_turn = was_deserted or not seat.clock.waited
        if index == change.table.to_move and is_new_turn:
            clocks.open_turn(change.table)
