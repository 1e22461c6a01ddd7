"""When a thread is closed, a day after its game, and when its title loses its creator's name."""

from bot import store
from bot.model.table import Status
from bot.store import Database
from bot.store.delayed import Work
from bot.tables import Change, clocks

CLOSE, UNNAME = "close-thread", "unname-thread"
CLOSES_AFTER = clocks.DAY
_OVER = ("finished", "abandoned", "closed")


def watch(change: Change, before: Status | None) -> None:
    table = change.table
    if table.place.kind == "thread" and table.status in _OVER and before not in _OVER:
        work = Work(CLOSE, table.place.channel_id, change.steady + CLOSES_AFTER)
        change.writes.append(lambda tx: store.delayed.put(tx, work))


def forget(change: Change, user_id: int) -> None:
    named = change.table.named_thread
    if named and named.user_id == user_id:
        change.table.named_thread = None
        change.writes.append(lambda tx: store.delayed.put(tx, Work(UNNAME, named.thread_id, change.steady)))


async def is_idle(db: Database, thread_id: int) -> bool:
    return await store.tables.active_in(db, thread_id) is None
