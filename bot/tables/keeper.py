"""Opens tables, and is the one place where they are saved."""

import asyncio
import json
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from hashlib import sha256
from weakref import WeakValueDictionary

from bot.model import Table
from bot.refusal import Refusal
from bot.store import Database, StoreError, Transaction, moves, posts, tables
from bot.tables import clocks
from bot.tables.change import Change, Opened
from bot.tables.replay import position_after
from bot.uptime import Uptime, now
from rules import GAMES, State
from rules.game import Pack

log = logging.getLogger(__name__)

PACKS_IN_MEMORY = 32


class Keeper:
    """Positions are not cached: a snapshot loads in well under a millisecond, and cannot go stale."""

    def __init__(self, db: Database, uptime: Uptime) -> None:
        self.db = db
        self.uptime = uptime
        # Called after each saved change, with the time at which the table next needs attention.
        self.on_saved: Callable[[Change, float | None], None] = lambda change, due_at: None
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._packs: OrderedDict[str, Pack] = OrderedDict()

    async def open(self, table_id: int) -> Opened:
        """Read a table without taking its lock. A corrupt one is set aside."""
        row = await tables.read(self.db, table_id)
        if row is None:
            raise Refusal("table-gone")
        if row.status == tables.SET_ASIDE:
            raise Refusal("table-set-aside", table=str(table_id))
        try:
            table = tables.parse(table_id, row.document)
            if table.version > GAMES[table.game].version:
                raise Refusal("table-newer")
            pack = await self._pack(table)
            position = await self._position(table, pack, row.snapshot) if table.seed is not None else None
        except (Refusal, StoreError):
            raise
        except Exception as error:
            # The error's text may quote the document, which holds secrets.
            log.error("Table %s is corrupt (%s), and is set aside", table_id, type(error).__name__)
            async with self.db.transaction() as tx:
                await tables.set_aside(tx, table_id)
                await posts.remove_all(tx, table_id)
            raise Refusal("table-set-aside", table=str(table_id)) from None
        return Opened(table, pack, position, row.message_id)

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Change]:
        """Lock and open a table, and save it when the block ends without raising."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            change = self._begin(await self.open(table_id))
            members, channel = change.table.user_ids(), _channel_held(change.table)
            yield change
            await self._save(change, members, channel)

    @asynccontextmanager
    async def create(self, table: Table, pack: Pack) -> AsyncIterator[Change]:
        """As `change`, for a new table, which keeps its own copy of the pack."""
        data = json.dumps(pack.to_json(), separators=(",", ":"))
        table.pack = sha256(f"{table.game} {data}".encode()).hexdigest()
        change = self._begin(Opened(table, pack, None))
        table.active_at = change.now
        change.writes.append(lambda tx: tables.keep_pack(tx, table.pack, data))
        yield change
        await self._save(change, set(), None)

    def _begin(self, opened: Opened) -> Change:
        time = now()
        return Change(**vars(opened), db=self.db, now=time, uptime=time - self.uptime.offset)

    async def _save(self, change: Change, members: set[int], channel: int | None) -> None:
        table = change.table
        due_at = clocks.next_due(table, self.uptime.offset)
        async with self.db.transaction() as tx:
            wanted = _channel_held(table)
            if wanted and wanted != channel and await tables.active_in(tx, wanted):
                raise Refusal("channel-busy")
            table.id = table.id or await tables.insert(tx, table)
            for write in change.writes:
                await write(tx)
            await _write(tx, change)
            if table.user_ids() != members:
                await tables.set_members(tx, table.id, table.user_ids())
            await tables.set_timer(tx, table.id, due_at)
        self.on_saved(change, due_at)

    async def _pack(self, table: Table) -> Pack:
        pack = self._packs.pop(table.pack, None)
        if pack is None:
            data = await tables.read_pack(self.db, table.pack)
            pack = await asyncio.to_thread(GAMES[table.game].load_pack, json.loads(data or ""))
        self._packs[table.pack] = pack
        if len(self._packs) > PACKS_IN_MEMORY:
            self._packs.popitem(last=False)
        return pack

    async def _position(self, table: Table, pack: Pack, snapshot: str | None) -> State:
        try:
            state = GAMES[table.game].load(json.loads(snapshot or ""), pack=pack)
        except ValueError:
            log.warning("The snapshot of table %s cannot be read; its log is replayed instead", table.id)
            state = await asyncio.to_thread(position_after, table, pack, await moves.since(self.db, table.id))
        if state.turn != table.turn:
            raise ValueError("the position is not the table's")
        return state


def _channel_held(table: Table) -> int | None:
    return table.channel_id if table.status in ("lobby", "running") else None


async def _write(tx: Transaction, change: Change) -> None:
    table = change.table
    snapshot = (
        change.position.to_json(with_pack=False) if change.position and change.position_changed else None
    )
    await tables.update(tx, table, snapshot)
    if change.undo_from is not None:
        await moves.undo_from(tx, table.id, change.undo_from)
    for move in change.moves:
        await moves.append(tx, table.id, move)
    for post in change.posts:
        await posts.add(tx, table.id, post)
