"""Players who are away, as a table knows them. The dates themselves are among each person's settings."""

from bot import store
from bot.model import Table
from bot.model.table import Away
from bot.tables.change import Change
from render.markdown import timestamp


def concerned(table: Table) -> list[int]:
    """Those whose being away matters to the table. A live game waits for nobody."""
    is_slow = table.kind == "game" and table.status == "running" and table.table_options["pace"] != "live"
    return [person.id for person in table.players] if is_slow else []


async def refresh(change: Change) -> None:
    """Bring the table into line with its players' dates, and tell it what has changed."""
    table, before = change.table, change.table.away
    if before:
        # Silence did not count meanwhile. It goes on from where it was.
        since = min(each.noted_at for each in before.values())
        table.active_at += change.uptime - max(table.active_at, since)
    table.away = {}
    for user_id in concerned(table):
        until = (await store.preferences.of_person(change.db, user_id)).away_until(change.now)
        if until is not None:
            ends_at = change.steady + (until - change.now)
            table.away[user_id] = Away(until=until, ends_at=ends_at, noted_at=change.uptime)
        _tell(change, user_id, before.get(user_id), table.away.get(user_id))


def _tell(change: Change, user_id: int, old: Away | None, new: Away | None) -> None:
    table = change.table
    seat = table.held_by(user_id)
    assert seat is not None
    has_company = table.owner is None
    if new and (old is None or old.until != new.until) and has_company:
        change.notice("notice-away", seat=seat, until=timestamp(new.until, "f"))
    elif old and not new:
        if has_company:
            change.notice("notice-no-longer-away", seat=seat)
        if seat == table.to_move:
            # Someone who comes back early has just been shown what waits for them.
            clock = table.mover.clock
            clock.notice_owed, clock.unpinged_at = change.has_come(old.ends_at), None
