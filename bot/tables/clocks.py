"""Each pace's clocks and reminders, and when a table next needs attention.

A turn is opened and closed from outside, but only `sync` starts a clock.
"""

from typing import NamedTuple

from bot.model import Clock, Question, Table

MINUTE, HOUR, DAY = 60, 3600, 86400

LOBBY_LIFE = 7 * DAY
PRIVATE_LIFE = 2 * DAY
# For an attempt at a challenge, from the close of its week.
CHALLENGE_LIFE = 28 * DAY
SILENCE_BEFORE_SHELVING = 30 * DAY
QUESTION_LIFE = 3 * DAY
# Without a clock, how long someone may keep the table waiting before the others can replace them.
PATIENCE = 4 * DAY
# Someone who has let the computer play this many turns running counts as absent.
MISSED_TURNS = 2
# How long a draw made in mid-turn may wait for the rest of its turn before the channel is told.
TELL_AFTER = 2 * MINUTE
# How long a post that Discord would not take waits, if nobody taps, before it is tried again.
POST_AGAIN_AFTER = 2 * HOUR
# For how long someone who has just acted is taken to be still looking, and needs no ping.
STILL_LOOKING = 2 * MINUTE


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
    """A table's own hours for a turn scale the daily pace's bank and reminders with them."""
    usual = PACES[table.table_options["pace"]]
    if table.turn_hours is None or table.table_options["pace"] != "daily":
        return usual
    scale = table.turn_hours * HOUR / usual.increment
    return Pace(usual.bank * scale, usual.increment * scale, tuple(gap * scale for gap in usual.reminders))


def awaits_person(table: Table) -> bool:
    return (
        table.kind == "game" and table.status == "running" and not table.paused and bool(table.mover.holder)
    )


def should_run(table: Table) -> bool:
    """The mover's clock runs only once the turn's post is out, and while the bot can take the move."""
    if not awaits_person(table) or table.away_at(table.to_move):
        return False
    return not (table.awaiting_post or table.blocked or table.mover.clock.excused)


def sync(table: Table, steady: float, uptime: float) -> None:
    """Start or stop each clock as the table now requires. Every change ends with this."""
    for index, seat in enumerate(table.seats):
        if index != table.to_move or not should_run(table):
            stop(seat.clock, uptime)
        elif seat.clock.since is None:
            _start(table, seat.clock, steady, uptime)


def _start(table: Table, clock: Clock, steady: float, uptime: float) -> None:
    clock.since = uptime
    if clock.unpinged_at is not None and steady - clock.unpinged_at > STILL_LOOKING:
        clock.notice_owed = True
    clock.unpinged_at = None
    gaps = pace(table).reminders
    if clock.notice_owed:
        clock.remind_at = steady
    elif clock.reminders < len(gaps):
        clock.remind_at = steady + gaps[clock.reminders]


def stop(clock: Clock, uptime: float) -> None:
    """Charge the time taken so far. The turn stays open, and the clock can go on from here."""
    clock.bank, clock.waited = time_left(clock, uptime), time_taken(clock, uptime)
    clock.since = clock.remind_at = None


def open_turn(table: Table) -> None:
    """Give the mover a turn that begins afresh."""
    clock = table.mover.clock
    # After a pause the bank may be empty, and such a turn must not begin out of time.
    bank = max(clock.bank, pace(table).increment / 2)
    table.mover.clock = Clock(bank=bank, missed=clock.missed, granted=bank)


def close_turn(table: Table, uptime: float) -> None:
    """Charge whoever was awaited, and forget how their turn went."""
    for seat in table.seats:
        seat.clock = Clock(bank=time_left(seat.clock, uptime), missed=seat.clock.missed)


def _running_for(clock: Clock, uptime: float) -> float:
    return 0 if clock.since is None else max(0, uptime - clock.since)


def time_left(clock: Clock, uptime: float) -> float:
    return max(0, clock.bank - _running_for(clock, uptime))


def time_taken(clock: Clock, uptime: float) -> float:
    """How long the present turn has kept the table waiting."""
    return clock.waited + _running_for(clock, uptime)


def add_increment(table: Table, seat: int) -> None:
    bank, increment, _ = pace(table)
    clock = table.seats[seat].clock
    clock.bank = min(clock.bank + increment, 2 * bank)


def is_overdue(table: Table, clock: Clock, uptime: float) -> bool:
    """Whether a seat keeps the table waiting for longer than its pace allows."""
    if pace(table).bank:
        return clock.timed_out and table.table_options["timeout"] == "wait"
    return time_taken(clock, uptime) >= PATIENCE


def is_absent(table: Table, index: int, uptime: float) -> bool:
    """Only then may the others replace someone; else one of two players could beat the other by asking."""
    if table.away_at(index):
        return False
    seat = table.seats[index]
    return seat.deserted or seat.clock.missed >= MISSED_TURNS or is_overdue(table, seat.clock, uptime)


def deadline_once_posted(table: Table, wall: float, uptime: float) -> float | None:
    """The time of day at which the mover's time will run out, for the post that starts their clock."""
    if not awaits_person(table) or not pace(table).bank or table.mover.clock.timed_out:
        return None
    return None if table.away_at(table.to_move) else wall + time_left(table.mover.clock, uptime)


# What follows adds `offset` to readings of the uptime clock, to give the time of day or steady time.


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
    if table.kind == "challenge":
        life = None if table.sealed else CHALLENGE_LIFE
    return None if life is None or table.away else table.active_at + life + offset


def next_due(table: Table, offset: float) -> float | None:
    times = [expiry(table, offset), deadline(table, offset), next_reminder(table), table.tell_at]
    times += [lapse(question, offset) for question in table.questions]
    times += [call.at for call in table.held_calls]
    times += [away.ends_at for away in table.away.values()]
    return min((time for time in times if time is not None), default=None)
