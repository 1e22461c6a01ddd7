"""Each pace's clocks and reminders, and when a table next needs attention."""

from typing import NamedTuple

from bot.model import Table, Wait

MINUTE, HOUR, DAY = 60, 3600, 86400

LOBBY_LIFE = 7 * DAY
PRIVATE_LIFE = 2 * DAY
SILENCE_BEFORE_SHELVING = 30 * DAY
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
        table.wait.remind_at = now + tempo(table).reminders[0]
        table.wait.clock_since = uptime if tempo(table).bank else None


def end_wait(table: Table, uptime: float) -> None:
    """Charge the mover for the time taken."""
    if table.wait.clock_since is not None:
        table.mover.bank = max(0, table.mover.bank - max(0, uptime - table.wait.clock_since))
    table.wait = Wait()


def add_increment(table: Table, seat: int) -> None:
    bank, increment, _ = tempo(table)
    table.seats[seat].bank = min(table.seats[seat].bank + increment, 2 * bank)


def deadline(table: Table, offset: float) -> float | None:
    """The time of day at which the mover's time runs out; `offset` is the uptime clock's."""
    if table.wait.clock_since is None or table.wait.timed_out:
        return None
    return table.wait.clock_since + table.mover.bank + offset


def expiry(table: Table) -> float | None:
    """When silence closes, shelves or drops the table."""
    if table.channel_id is None:
        return table.active_at + PRIVATE_LIFE
    life = {"lobby": LOBBY_LIFE, "running": SILENCE_BEFORE_SHELVING}.get(table.status)
    return None if life is None else table.active_at + life


def next_due(table: Table, offset: float) -> float | None:
    times = (expiry(table), deadline(table, offset), table.wait.remind_at, table.tell_at)
    return min((time for time in times if time is not None), default=None)
