"""Taking a turn back."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from bot.model import Move, Person, Table
from bot.model.errors import Refusal
from bot.tables import clocks, notices
from bot.tables.change import Change
from bot.tables.replay import position_after

# The kinds of things that can have been seen since a turn.
KINDS = ("draw", "refill", "computer", "people")


class Undo(NamedTuple):
    seat: int
    turn: int
    seen: list[str]
    kept: list[Move]
    dropped: list[Move]


def last_turn(table: Table, seat: int, log: Iterable[Move]) -> int | None:
    """The last turn in which the seat's present holder confirmed something."""
    since = table.seats[seat].since_turn
    return max((m.turn for m in log if m.seat == seat and m.by_person and m.turn >= since), default=None)


async def find(change: Change, person: Person) -> Undo:
    """What undoing this person's last confirmed turn would take back."""
    change.require("running")
    seat = change.seat_held_by(person)
    if change.table.paused:
        raise Refusal("paused")
    log = await change.log()
    turn = last_turn(change.table, seat, log)
    if turn is None:
        raise Refusal("nothing-to-undo")
    dropped = [move for move in log if move.turn >= turn]
    seen: set[str] = set()
    for move in dropped:
        if not move.by_person:
            seen.add("computer")
        elif move.seat != seat:
            seen.add("people")
        # What the computer drew for this seat is in its holder's hand too.
        if move.seen and move.seat == seat:
            seen.add(move.seen)
    return Undo(seat, turn, [kind for kind in KINDS if kind in seen], log[: -len(dropped)], dropped)


def needs_agreement(table: Table, undo: Undo) -> bool:
    policy = table.table_options["undo"]
    lenient = policy == "lenient" or (policy == "auto" and len(table.people) == 1)
    return bool(set(undo.seen) - ({"refill", "computer"} if lenient else set()))


async def perform(change: Change, undo: Undo, *, at_once: bool) -> None:
    """The seed stays, so the same tiles and rolls come again."""
    table = change.table
    state = await asyncio.to_thread(position_after, table, change.pack, undo.kept)
    # Someone else's thinking was for nothing, and is not charged.
    if table.to_move == undo.seat:
        clocks.end_wait(table, change.uptime)
    for move in undo.dropped:
        if move.ends_turn:
            clock = table.seats[move.seat].clock
            clock.bank = max(0, clock.bank - clocks.pace(table).increment)
    change.undo_from = undo.turn
    change.set_position(state)
    table.events, table.told, table.mid_turn = [], 0, False
    table.last_person_seat = undo.seat
    table.questions = [question for question in table.questions if question.kind != "undo"]
    for seat in table.seats:
        for holder in (*seat.earlier, seat):
            holder.since_turn = min(holder.since_turn, undo.turn)
    post = change.board("post-undone", seat=undo.seat, turns=len({move.turn for move in undo.dropped}))
    await notices.await_mover(change, post, silently=at_once)
