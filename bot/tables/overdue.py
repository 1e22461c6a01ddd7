"""What the passing of time does to a table. However late it comes, it says each thing once."""

import asyncio
import logging

from bot import store
from bot.model import Person, Table
from bot.model.directory import Directory
from bot.model.errors import Refusal, StoreError
from bot.tables import availability, away, clocks, lobby, notices, questions, seats, stopping
from bot.tables.change import Change
from bot.tables.storage import Tables

log = logging.getLogger(__name__)

BATCH = 50


class TableTimers:
    """Each table has one timer, for the earliest thing that it waits for."""

    def __init__(self, tables: Tables, directory: Directory) -> None:
        self._tables = tables
        self._directory = directory

    async def run_due(self) -> float | None:
        db = self._tables.db
        await asyncio.gather(
            *map(self._run, await store.tables.due(db, self._tables.uptime.read().steady, BATCH))
        )
        return await store.tables.next_due(db)

    async def _run(self, table_id: int) -> None:
        try:
            await self._catch_up(table_id)
        except StoreError:
            raise
        except Refusal:
            await self._set_timer(table_id, None)
        except Exception:
            log.exception("The timer of table %s failed", table_id)
            await self._set_timer(table_id, self._tables.uptime.read().steady + clocks.HOUR)

    async def _catch_up(self, table_id: int) -> None:
        table = (await self._tables.open(table_id)).table
        _, steady, uptime = self._tables.uptime.read()
        expiry = clocks.expiry(table, steady - uptime)
        if table.kind != "game" and expiry is not None and expiry <= steady:
            await self._tables.delete(table_id)
            return
        # Without the members intent, a reminder is the moment to find that someone has gone.
        late = late_player(table, steady, steady - uptime)
        gone = late if late and await self._directory.has_left(table.guild_id, late.id) else None
        async with self._tables.change(table_id) as change:
            await away.refresh(change)
            if not self._stopped_by_its_place(change):
                await catch_up(change, gone)

    def _stopped_by_its_place(self, change: Change) -> bool:
        """For when no event told of it. How long it has lasted is not known, so none of it is charged."""
        table, place = change.table, change.table.place
        if not clocks.should_run(table):
            return False
        found = self._directory.availability(table.guild_id, place.channel_id, place.parent_id)
        if found != "open":
            table.mover.clock.since = None
            availability.apply(change, found)
        return found != "open"

    async def _set_timer(self, table_id: int, due_at: float | None) -> None:
        async with self._tables.db.transaction() as tx:
            await store.tables.set_timer(tx, table_id, due_at)


def late_player(table: Table, now: float, offset: float) -> Person | None:
    """The mover, if a reminder or their deadline is due."""
    if not clocks.awaits_person(table):
        return None
    times = (clocks.next_reminder(table), clocks.deadline(table, offset))
    return table.mover.holder if any(time is not None and time <= now for time in times) else None


async def catch_up(change: Change, gone: Person | None) -> None:
    """`gone` is a player who was found to have left the server."""
    table = change.table
    if table.status == "running" and table.away_at(table.to_move):
        clocks.stop(table.mover.clock, change.uptime)
    if change.has_come(table.tell_at):
        change.board()
    await questions.settle_lapsed(change)
    if gone and gone == late_player(table, change.steady, change.offset):
        await seats.stand_in(change, "notice-left-server")
    elif change.has_come(clocks.expiry(table, change.offset)):
        if table.status == "lobby":
            lobby.close(change)
        elif table.kind == "game":
            stopping.shelve(change)
    elif change.has_come(clocks.deadline(table, change.offset)):
        await _time_out(change)
    elif change.has_come(clocks.next_reminder(table)):
        await notices.remind(change)
    await notices.release_held_calls(change)


async def _time_out(change: Change) -> None:
    table, clock = change.table, change.table.mover.clock
    if clock.missed >= clocks.MISSED_TURNS:
        await seats.stand_in(change, "notice-missed", tell=True)
        return
    clock.timed_out = True
    post = change.notice(f"notice-timeout-{table.table_options['timeout']}", seat=table.to_move)
    if table.computer_level:
        clock.remind_at = None
        table.mover.draft.replace([])
    elif table.mover.holder:
        until = await notices.call(change, post, table.mover.holder.id, "reminder")
        # This notice stands for every reminder but the last.
        gaps = clocks.pace(table).reminders
        clock.reminders, clock.notice_owed = len(gaps) - 1, until is not None
        clock.remind_at = until or change.steady + gaps[-1]
        clock.held_back = until is not None
