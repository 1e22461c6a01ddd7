"""Taking a turn back."""

import asyncio
from typing import NamedTuple

from bot.model import Move, Person
from bot.refusal import Refusal
from bot.store import moves
from bot.tables import clocks, notices
from bot.tables.change import Change
from bot.tables.replay import position_after


class Undo(NamedTuple):
    seat: int
    turn: int
    # The kinds of things seen since: draw, refill, computer, people.
    seen: list[str]
    kept: list[Move]
    dropped: list[Move]


async def find(change: Change, person: Person) -> Undo:
    """What undoing this person's last confirmed turn would take back."""
    change.require("running")
    seat = change.seat_held_by(person)
    log = await moves.since(change.db, change.table.id)
    since = change.table.seats[seat].since_turn
    own = [move.turn for move in log if move.seat == seat and move.by_person and move.turn >= since]
    if not own:
        raise Refusal("nothing-to-undo")
    dropped = [move for move in log if move.turn >= own[-1]]
    seen: set[str] = set()
    for move in dropped:
        if not move.by_person:
            seen.add("computer")
        elif move.seat != seat:
            seen.add("people")
        if move.seen and move.by_person:
            seen.add(move.seen)
    return Undo(seat, own[-1], sorted(seen), log[: len(log) - len(dropped)], dropped)


def needs_agreement(change: Change, undo: Undo) -> bool:
    custom = change.table.customs["undo"]
    lenient = custom == "lenient" or (custom == "auto" and len(change.table.players) == 1)
    return bool(set(undo.seen) - ({"refill", "computer"} if lenient else set()))


async def perform(change: Change, undo: Undo) -> None:
    """The seed stays, so the same tiles and rolls come again."""
    table = change.table
    state = await asyncio.to_thread(position_after, table, change.pack, undo.kept)
    clocks.end_wait(table, change.uptime)
    increment = clocks.tempo(table).increment
    for move in undo.dropped:
        seat = table.seats[move.seat]
        if move.ends_turn and seat.bank >= 2 * increment:
            seat.bank -= increment
    change.undo_from = undo.turn
    change.set_position(state)
    table.events, table.told, table.mid_turn = [], 0, False
    table.last_person_seat = undo.seat
    table.votes = [vote for vote in table.votes if vote.kind != "undo"]
    count = len({move.turn for move in undo.dropped})
    await notices.await_mover(change, change.board("post-undone", seat=undo.seat, turns=count), silently=True)
