"""Taking a turn back."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from bot.model import Clock, Move, Person, Table
from bot.model.errors import Refusal
from bot.tables import clocks, notices, plans, question_states
from bot.tables.change import Change
from bot.tables.replay import position_after

# The kinds of things that can have been seen since a turn.
KINDS = ("draw", "refill", "computer", "people")
# How many times running one turn can be taken back without asking.
FREE_UNDOS = 3


class Undo(NamedTuple):
    seat: int
    turn: int
    seen: list[str]
    kept: list[Move]
    dropped: list[Move]

    @property
    def erases(self) -> dict[int, int]:
        """By turn, the seat that played it."""
        return {move.turn: move.seat for move in self.dropped}

    @property
    def last_confirmed(self) -> Move:
        return [move for move in self.dropped if move.turn == self.turn and move.by_person][-1]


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


def reveals_too_much(table: Table, undo: Undo) -> bool:
    policy = table.table_options["undo"]
    lenient = policy == "lenient" or (policy == "auto" and len(table.people) == 1)
    return bool(set(undo.seen) - ({"refill", "computer"} if lenient else set()))


def could_stall(table: Table, undo: Undo) -> bool:
    """A turn that was played late, or is taken back again and again, keeps the others waiting."""
    clock = undo.last_confirmed.clock
    was_late = clock is not None and clocks.is_overdue(table, clock, 0)
    return was_late or _times_undone(table, undo) >= FREE_UNDOS


def _times_undone(table: Table, undo: Undo) -> int:
    turn, times = table.undone
    return times if turn == undo.turn else 0


def leaves_no_time(change: Change, undo: Undo) -> bool:
    """Whether the computer would at once play the turn that is taken back."""
    table = change.table
    computer_steps_in = clocks.pace(table).bank and table.table_options["timeout"] == "computer"
    return bool(computer_steps_in) and not _askers_clock(change, undo).bank


def _askers_clock(change: Change, undo: Undo) -> Clock:
    """As it stood when they confirmed, less the time that they have taken since."""
    table = change.table
    present = table.seats[undo.seat].clock.model_copy()
    clocks.stop(present, change.uptime)
    if table.turn == undo.turn:
        return present
    then = undo.last_confirmed.clock
    if then is None:
        bank = max(clocks.pace(table).increment / 2, present.bank - clocks.pace(table).increment)
        return Clock(bank=bank, granted=bank)
    own_turns = [
        move.clock for move in undo.dropped if move.seat == undo.seat and move.ends_turn and move.clock
    ]
    taken = max(then.waited, present.waited + sum(clock.waited for clock in own_turns))
    bank = max(0, then.bank - (taken - then.waited))
    return Clock(
        bank=bank, granted=then.granted, waited=taken, timed_out=then.timed_out, reminders=then.reminders
    )


def _restore_clocks(change: Change, undo: Undo) -> None:
    """The asker gains no time. The others' thinking was for nothing, so they get back what it cost."""
    table, askers = change.table, _askers_clock(change, undo)
    table.mover.clock = Clock(
        bank=table.mover.clock.granted or table.mover.clock.bank, missed=table.mover.clock.missed
    )
    for move in reversed(undo.dropped):
        seat = table.seats[move.seat]
        # Someone who has taken the seat since has a bank of their own.
        if move.ends_turn and move.turn >= seat.since_turn and move.clock:
            seat.clock = Clock(bank=move.clock.granted, missed=min(move.clock.missed, seat.clock.missed))
    table.seats[undo.seat].clock = askers


async def perform(change: Change, undo: Undo, *, at_once: bool) -> None:
    """The seed stays, so the same tiles and rolls come again."""
    table = change.table
    state = await asyncio.to_thread(position_after, table, change.pack, undo.kept)
    _restore_clocks(change, undo)
    change.undo_from = undo.turn
    change.set_position(state)
    table.events, table.told, table.mid_turn, table.tell_at = [], 0, False, None
    table.undone = undo.turn, _times_undone(table, undo) + 1
    notices.note_presence(change, undo.seat)
    question_states.drop(change, [each for each in table.questions if each.kind == "undo"], "played")
    for seat in table.seats:
        seat.draft.confirmed = None
        for holder in (*seat.earlier, seat):
            holder.since_turn = min(holder.since_turn, undo.turn)
    plans.hold_after_undo(change, undo.erases)
    post = change.board("post-undone", seat=undo.seat, turns=len(undo.erases))
    await notices.await_mover(change, post, silently=at_once)
