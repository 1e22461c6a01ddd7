"""When a thread is closed: a day after its game, unless another has begun there."""

from bot import store
from bot.model.table import Status
from bot.store import Database
from bot.store.delayed import Work
from bot.tables import Change, clocks

WORK = "close-thread"
CLOSES_AFTER = clocks.DAY
_OVER = ("finished", "abandoned", "closed")


def watch(change: Change, before: Status | None) -> None:
    table = change.table
    if table.place.kind == "thread" and table.status in _OVER and before not in _OVER:
        work = Work(WORK, table.place.channel_id, change.steady + CLOSES_AFTER)
        change.writes.append(lambda tx: store.delayed.put(tx, work))


async def is_idle(db: Database, thread_id: int) -> bool:
    return await store.tables.active_in(db, thread_id) is None
