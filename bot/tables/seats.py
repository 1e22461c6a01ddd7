"""Seats changing hands while a game runs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model import Person, Seat
from bot.refusal import Refusal
from bot.tables import clocks, notices, shelf
from bot.tables.change import Change

STAND_IN = "normal"


@asynccontextmanager
async def _reseating(change: Change, index: int, key: str, **people: Person) -> AsyncIterator[Seat]:
    table = change.table
    moving = index == table.to_move
    if moving:
        clocks.end_wait(table, change.uptime)
        change.drop_draft()
    yield table.seats[index]
    change.advance()
    # Those who were asked are no longer the people at the table.
    table.votes = []
    post = change.notice(key, colour=index, **people)
    if not any(seat.person for seat in table.seats):
        shelf.abandon(change)
    elif moving:
        await notices.await_mover(change, post, silently=True)


async def give_away(change: Change, index: int, newcomer: Person | None, key: str) -> None:
    """The seat goes for good to a newcomer, or else to the computer. Its first holder ranks last."""
    table = change.table
    if newcomer and table.seat_of(newcomer.id) is not None:
        raise Refusal("has-a-seat")
    old = table.seats[index].person or Person(id=0, name="")
    async with _reseating(change, index, key, old=old, **({"new": newcomer} if newcomer else {})) as seat:
        seat.person, seat.computer = newcomer, None if newcomer else STAND_IN
        seat.forfeited, seat.since_turn = seat.first is not None, table.turn
        seat.bank = clocks.tempo(table).bank


async def resign(change: Change, person: Person) -> None:
    change.require("running", "shelved")
    await give_away(change, change.seat_of(person), None, "notice-resigned")


async def lend(change: Change, person: Person, key: str = "notice-lent") -> None:
    change.require("running")
    async with _reseating(change, change.seat_held_by(person), key, old=person) as seat:
        seat.computer = STAND_IN


async def take_back(change: Change, person: Person) -> None:
    change.require("running")
    index = change.seat_of(person)
    if not change.table.seats[index].computer:
        raise Refusal("seat-not-lent")
    async with _reseating(change, index, "notice-back", old=person) as seat:
        seat.person, seat.computer = person, None
