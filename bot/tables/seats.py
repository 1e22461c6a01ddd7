"""Seats changing hands while a game runs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model import NOBODY, Person, Seat, Table
from bot.refusal import Refusal
from bot.tables import clocks, notices, shelf
from bot.tables.change import Change

STAND_IN = "normal"
# Someone who has let the computer play this many turns running counts as absent.
MISSED_TURNS = 2


def is_absent(table: Table, index: int, uptime: float) -> bool:
    """Only then may the others replace someone; else one of two players could beat the other by asking."""
    seat = table.seats[index]
    overdue = index == table.to_move and clocks.is_overdue(table, uptime)
    return overdue or seat.deserted or seat.missed >= MISSED_TURNS


def require_absent(table: Table, index: int, uptime: float) -> None:
    if table.seats[index].person and not is_absent(table, index, uptime):
        raise Refusal("not-absent")


def require_free_to_sit(table: Table, index: int, newcomer: Person) -> None:
    if table.seat_of(newcomer.id) is not None:
        raise Refusal("has-a-seat")
    if any(newcomer.id in seat.former for n, seat in enumerate(table.seats) if n != index):
        raise Refusal("had-a-seat")


@asynccontextmanager
async def _reseating(change: Change, index: int, key: str, new: Person | None = None) -> AsyncIterator[Seat]:
    table, seat = change.table, change.table.seats[index]
    old, moving = seat.person or NOBODY, index == table.to_move
    if moving:
        clocks.end_wait(table, change.uptime)
        change.drop_draft()
    yield seat
    seat.missed = 0
    change.advance()
    if table.last_person_seat == index:
        table.last_person_seat = None
    # A question stands only if it is about another seat, and involves neither person.
    concerned = {old.id, (new or old).id}
    table.votes = [
        vote
        for vote in table.votes
        if vote.seat not in (None, index)
        and not concerned & {vote.by.id, *vote.awaited, *([vote.newcomer.id] if vote.newcomer else [])}
    ]
    # A newcomer who is to play needs the board, and may have accepted hours ago.
    welcome = moving and new is not None
    post = (change.board if welcome else change.notice)(key, colour=index, old=old, new=new or NOBODY)
    if moving:
        await notices.await_mover(change, post, silently=not welcome)


async def give_away(change: Change, index: int, newcomer: Person | None, key: str) -> None:
    """The seat goes for good to a newcomer, or else to the computer. Its first holder ranks last."""
    table = change.table
    if newcomer:
        require_free_to_sit(table, index, newcomer)
    elif not any(seat.person for n, seat in enumerate(table.seats) if n != index):
        await shelf.abandon(change)
        return
    async with _reseating(change, index, key, newcomer) as seat:
        seat.former += [seat.person.id] if seat.person else []
        seat.person, seat.computer = newcomer, None if newcomer else STAND_IN
        seat.forfeited, seat.deserted, seat.since_turn = seat.first is not None, False, table.turn
        seat.bank = clocks.tempo(table).bank


async def resign(change: Change, person: Person) -> None:
    change.require("running", "shelved")
    await give_away(change, change.seat_of(person), None, "notice-resigned")


async def lend(change: Change, person: Person) -> None:
    change.require("running")
    async with _reseating(change, change.seat_held_by(person), "notice-lent") as seat:
        seat.computer = STAND_IN


async def stand_in(change: Change, key: str) -> None:
    """Lend the mover's seat for them. With nobody left to play against, the game waits on the shelf."""
    table = change.table
    others = (seat for seat in table.seats if seat is not table.mover)
    if not any(seat.holder and not seat.missed for seat in others):
        shelf.shelve(change, "notice-deserted")
        return
    async with _reseating(change, table.to_move, key) as seat:
        seat.computer, seat.deserted = STAND_IN, True


async def take_back(change: Change, person: Person) -> None:
    change.require("running", "shelved")
    index = change.seat_of(person)
    if not change.table.seats[index].computer:
        raise Refusal("seat-not-lent")
    async with _reseating(change, index, "notice-back") as seat:
        seat.person, seat.computer, seat.deserted = person, None, False
