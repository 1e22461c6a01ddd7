"""What the passing of time does to a table. However late it comes, it says each thing once."""

from bot.model import Person, Table
from bot.tables import clocks, lobby, notices, seats, shelf, votes
from bot.tables.change import Change


def laggard(table: Table, now: float, offset: float) -> Person | None:
    """The mover, if a reminder or their deadline is due."""
    times = (table.wait.remind_at, clocks.deadline(table, offset))
    return table.mover.holder if any(time is not None and time <= now for time in times) else None


async def catch_up(change: Change, gone: Person | None) -> None:
    """`gone` is a player who was found to have left the server."""
    table = change.table
    if change.has_come(table.tell_at):
        change.board()
    await votes.settle_lapsed(change)
    if gone and gone == laggard(table, change.now, change.offset):
        await seats.stand_in(change, "notice-left-server")
    elif change.has_come(clocks.expiry(table, change.offset)):
        if table.status == "lobby":
            lobby.close(change)
        elif table.channel_id:
            shelf.shelve(change)
    elif change.has_come(clocks.deadline(table, change.offset)):
        await _time_out(change)
    elif change.has_come(table.wait.remind_at):
        await notices.remind(change)
    await notices.release_held_back(change)


async def _time_out(change: Change) -> None:
    table, wait = change.table, change.table.wait
    if table.mover.missed >= seats.MISSED_TURNS:
        await seats.stand_in(change, "notice-missed")
        return
    wait.timed_out = True
    post = change.notice(f"notice-timeout-{table.customs['timeout']}", seat=table.to_move)
    if table.computer_level:
        wait.remind_at = None
        change.drop_draft()
    elif table.mover.holder:
        until = await notices.call(change, post, table.mover.holder.id, "reminder")
        # This notice stands for every reminder but the last.
        gaps = clocks.tempo(table).reminders
        wait.reminders, wait.notice_owed = len(gaps) - 1, until is not None
        wait.remind_at = until or change.now + gaps[-1]
