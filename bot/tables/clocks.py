"""Each pace's clocks and reminders, and when a table next needs attention."""

from typing import NamedTuple

from bot.model import Clock, Question, Table

MINUTE, HOUR, DAY = 60, 3600, 86400

LOBBY_LIFE = 7 * DAY
PRIVATE_LIFE = 2 * DAY
SILENCE_BEFORE_SHELVING = 30 * DAY
QUESTION_LIFE = 3 * DAY
# Without a clock, how long someone may keep the table waiting before the others can replace them.
PATIENCE = 4 * DAY
# How long a draw made in mid-turn may wait for the rest of its turn before the channel is told.
TELL_AFTER = 2 * MINUTE


class Pace(NamedTuple):
    bank: float
    increment: float
    # The gap before each reminder. After the last one the bot keeps quiet.
    reminders: tuple[float, ...]


PACES = {
    "relaxed": Pace(0, 0, (2 * DAY, 4 * DAY, 8 * DAY)),
    "daily": Pace(2 * DAY, DAY, (12 * HOUR, DAY, 2 * DAY)),
    "live": Pace(10 * MINUTE, 2 * MINUTE, (5 * MINUTE, 15 * MINUTE, HOUR)),
}


def pace(table: Table) -> Pace:
    return PACES[table.table_options["pace"]]


def begin_wait(table: Table, now: float, uptime: float) -> None:
    """Start the mover's clock and reminders, if a person is to play."""
    for seat in table.seats:
        seat.clock = Clock(bank=seat.clock.bank, missed=seat.clock.missed)
    if table.status == "running" and not table.paused and table.mover.holder and table.kind == "game":
        clock = table.mover.clock
        clock.since, clock.remind_at = uptime, now + pace(table).reminders[0]
        # After an undo or a pause the bank may be empty, and a turn must never begin out of time.
        clock.bank = max(clock.bank, pace(table).increment / 2)


def time_left(clock: Clock, uptime: float) -> float:
    spent = 0 if clock.since is None else max(0, uptime - clock.since)
    return max(0, clock.bank - spent)


def end_wait(table: Table, uptime: float) -> None:
    """Charge whoever was awaited for the time taken."""
    for seat in table.seats:
        seat.clock = Clock(bank=time_left(seat.clock, uptime), missed=seat.clock.missed)


def add_increment(table: Table, seat: int) -> None:
    bank, increment, _ = pace(table)
    clock = table.seats[seat].clock
    clock.bank = min(clock.bank + increment, 2 * bank)


def is_overdue(table: Table, clock: Clock, uptime: float) -> bool:
    """Whether a seat keeps the table waiting for longer than its pace allows."""
    if pace(table).bank:
        return clock.timed_out and table.table_options["timeout"] == "wait"
    return clock.since is not None and uptime - clock.since >= PATIENCE


# What follows gives times of day; `offset` is the uptime clock's.


def deadline(table: Table, offset: float) -> float | None:
    """When the mover's time runs out."""
    if table.status != "running" or not pace(table).bank:
        return None
    clock = table.mover.clock
    if clock.since is None or clock.timed_out:
        return None
    return clock.since + clock.bank + offset


def next_reminder(table: Table) -> float | None:
    return table.mover.clock.remind_at if table.status == "running" else None


def lapse(question: Question, offset: float) -> float:
    return question.asked_at + QUESTION_LIFE + offset


def expiry(table: Table, offset: float) -> float | None:
    """When silence closes, shelves or drops the table."""
    lives = {"lobby": LOBBY_LIFE, "running": SILENCE_BEFORE_SHELVING}
    life = lives.get(table.status) if table.kind == "game" else PRIVATE_LIFE
    return None if life is None else table.active_at + life + offset


def next_due(table: Table, offset: float) -> float | None:
    times = [expiry(table, offset), deadline(table, offset), next_reminder(table), table.tell_at]
    times += [lapse(question, offset) for question in table.questions]
    times += [call.at for call in table.held_calls]
    return min((time for time in times if time is not None), default=None)
