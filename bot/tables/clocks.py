"""Each pace's clocks and reminders, and when a table next needs attention."""

from typing import NamedTuple

from bot.model import Table, Vote, Wait

MINUTE, HOUR, DAY = 60, 3600, 86400

LOBBY_LIFE = 7 * DAY
PRIVATE_LIFE = 2 * DAY
SILENCE_BEFORE_SHELVING = 30 * DAY
VOTE_LIFE = 3 * DAY
# Without a clock, how long someone may keep the table waiting before the others can replace them.
PATIENCE = 4 * DAY
# How long a draw made in mid-turn may wait for the rest of its turn before the channel is told.
TELL_AFTER = 2 * MINUTE


class Tempo(NamedTuple):
    bank: float
    increment: float
    # The gap before each reminder. After the last one the bot keeps quiet.
    reminders: tuple[float, ...]


TEMPOS = {
    "relaxed": Tempo(0, 0, (2 * DAY, 4 * DAY, 8 * DAY)),
    "daily": Tempo(2 * DAY, DAY, (12 * HOUR, DAY, 2 * DAY)),
    "live": Tempo(10 * MINUTE, 2 * MINUTE, (5 * MINUTE, 15 * MINUTE, HOUR)),
}


def tempo(table: Table) -> Tempo:
    return TEMPOS[table.customs["pace"]]


def begin_wait(table: Table, now: float, uptime: float) -> None:
    """Start the mover's clock and reminders, if a person is to play."""
    table.wait = Wait()
    if table.status == "running" and not table.paused and table.mover.holder and table.channel_id:
        table.wait.since, table.wait.remind_at = uptime, now + tempo(table).reminders[0]
        # After an undo or a pause the bank may be empty, and a turn must never begin out of time.
        table.mover.bank = max(table.mover.bank, tempo(table).increment / 2)


def time_left(table: Table, seat: int, uptime: float) -> float:
    since = table.wait.since if seat == table.to_move else None
    return max(0, table.seats[seat].bank - (0 if since is None else max(0, uptime - since)))


def end_wait(table: Table, uptime: float) -> None:
    """Charge the mover for the time taken."""
    if table.wait.since is not None:
        table.mover.bank = time_left(table, table.to_move, uptime)
    table.wait = Wait()


def add_increment(table: Table, seat: int) -> None:
    bank, increment, _ = tempo(table)
    table.seats[seat].bank = min(table.seats[seat].bank + increment, 2 * bank)


def is_overdue(table: Table, uptime: float) -> bool:
    """Whether the mover keeps the table waiting for longer than its pace allows."""
    if tempo(table).bank:
        return table.wait.timed_out and table.customs["timeout"] == "wait"
    return table.wait.since is not None and uptime - table.wait.since >= PATIENCE


# What follows gives times of day; `offset` is the uptime clock's.


def deadline(table: Table, offset: float) -> float | None:
    """When the mover's time runs out."""
    if table.wait.since is None or table.wait.timed_out or not tempo(table).bank:
        return None
    return table.wait.since + table.mover.bank + offset


def lapse(vote: Vote, offset: float) -> float:
    return vote.asked_at + VOTE_LIFE + offset


def expiry(table: Table, offset: float) -> float | None:
    """When silence closes, shelves or drops the table."""
    lives = {"lobby": LOBBY_LIFE, "running": SILENCE_BEFORE_SHELVING}
    life = PRIVATE_LIFE if table.channel_id is None else lives.get(table.status)
    return None if life is None else table.active_at + life + offset


def next_due(table: Table, offset: float) -> float | None:
    times = [expiry(table, offset), deadline(table, offset), table.wait.remind_at, table.tell_at]
    times += [lapse(vote, offset) for vote in table.votes] + [call.at for call in table.held_back]
    return min((time for time in times if time is not None), default=None)
