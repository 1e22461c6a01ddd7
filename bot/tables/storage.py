"""Opens tables, and is the one place where they are saved."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence, Set
from contextlib import asynccontextmanager
from hashlib import sha256
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot import store
from bot.model import TABLE_OPTIONS, Move, Table
from bot.model.errors import Refusal, StoreError
from bot.model.table import Status, default_table_options
from bot.runtime.uptime import Uptime
from bot.store import Database, Transaction
from bot.tables import away, clocks, fixtures, question_states, stopping
from bot.tables.change import Change, Opened
from bot.tables.replay import position_after
from render.draft import Tap
from render.markdown import escape
from render.registry import playable_games
from render.text import LOCALES
from rules import GAMES, State
from rules.game import Pack

log = logging.getLogger(__name__)

PACKS_IN_MEMORY, POSITIONS_IN_MEMORY = 32, 128


class _Before(NamedTuple):
    """What a table was when its change began."""

    user_ids: Set[int] = frozenset()
    channel_id: int | None = None
    ended: bool = False
    # None for a table that is not stored yet.
    status: Status | None = None
    may_be_away: Sequence[int] = ()


class Tables:
    """Every opening reads the table's row, so nothing that is kept in memory can go stale."""

    def __init__(self, db: Database, uptime: Uptime, most_per_server: int = 1000) -> None:
        self.db = db
        self.uptime = uptime
        self.most_per_server = most_per_server
        # Each is called when a game ends, and may add to the change that ends it.
        self.on_end: list[Callable[[Change], Awaitable[None]]] = []
        # Each is called with every change and the table's status before it, and may add writes to it.
        self.on_change: list[Callable[[Change, Status | None], None]] = []
        # Called after each saved change, with the time at which the table next needs attention.
        self.on_saved: Callable[[Change, float | None], None] = lambda change, due_at: None
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._packs: LRUCache[str, Pack] = LRUCache(PACKS_IN_MEMORY)
        # By pack and snapshot, since a turn opens the same position a dozen times.
        self._positions: LRUCache[tuple[str, str], State] = LRUCache(POSITIONS_IN_MEMORY)

    async def open(self, table_id: int) -> Opened:
        """Read a table without taking its lock. A corrupt one is set aside."""
        row = await store.tables.read(self.db, table_id)
        if row is None:
            raise Refusal("table-gone")
        if row.status == store.tables.SET_ASIDE:
            raise Refusal("table-set-aside", table=str(table_id))
        try:
            return await self._load(table_id, row)
        except (Refusal, StoreError, MemoryError):
            raise
        except Exception as error:
            cause = type(error).__name__
        # Out here, so that no traceback quotes the document, which holds secrets.
        raise await self.set_aside(table_id, cause)

    async def log(self, table_id: int, since_turn: int = 0) -> list[Move]:
        """The moves that stand. A table whose log is corrupt is set aside."""
        try:
            return await store.moves.since(self.db, table_id, since_turn)
        except store.moves.CorruptLog:
            raise await self.set_aside(table_id, "its log") from None

    async def latest_in(self, channel_id: int) -> int:
        """The id of the channel's open or running table, or else of its last game."""
        table_id = await store.tables.latest_in(self.db, channel_id)
        if table_id is None:
            raise Refusal("no-game")
        return table_id

    async def reserve_id(self, table: Table) -> None:
        """Number a new table ahead of its creation, for the title of its thread."""
        if not table.id:
            async with self.db.transaction() as tx:
                table.id = await store.tables.reserve_id(tx, table)

    async def delete(self, table_id: int) -> None:
        async with self.db.transaction() as tx:
            await store.tables.delete(tx, table_id)

    async def set_aside(self, table_id: int, cause: str) -> Refusal:
        """Take a corrupt table out of play, keeping all its data. Return what to tell its players."""
        log.error("Table %s is corrupt (%s), and is set aside", table_id, cause)
        async with self.db.transaction() as tx:
            await store.tables.set_aside(tx, table_id)
            await store.posts.remove_all(tx, table_id)
        return Refusal("table-set-aside", table=str(table_id))

    async def bring_back(self) -> None:
        """Shelve the tables set aside that a repair or an upgrade has made readable again."""
        for table_id in await store.tables.all_set_aside(self.db):
            row = await store.tables.read(self.db, table_id)
            assert row
            try:
                change = self._begin(await self._load(table_id, row))
                await store.moves.since(self.db, table_id)
            except Exception as error:
                log.warning("Table %s stays set aside (%s)", table_id, type(error).__name__)
                continue
            # Another game may have taken its channel meanwhile.
            for seat in change.table.seats:
                # Nobody could play meanwhile.
                seat.clock.since = None
            if change.table.place.gets_posts:
                stopping.lose_place(change)
            await self._save(change, _Before(ended=change.table.ended, status=change.table.status))
            log.info("Table %s can be read again, and is now %s", table_id, change.table.status)

    async def shelve_missing_games(self) -> None:
        """Keep the tables of a game that is no longer installed, with clocks stopped and channels free."""
        for table in await store.tables.active_of_other_games(self.db, list(playable_games())):
            log.warning("Table %s is shelved: its game, %r, is not installed", table.id, table.game)
            clocks.close_turn(table, self.uptime.reading)
            table.status = "closed" if table.status == "lobby" else "shelved"
            async with self.db.transaction() as tx:
                await store.tables.update(tx, table, None)
                await store.tables.set_timer(tx, table.id, None)

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Change]:
        """Lock and open a table, and save it when the block ends without raising."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            change = self._begin(await self.open(table_id))
            table = change.table
            before = _Before(
                table.user_ids(), _channel_held(table), table.ended, table.status, away.concerned(table)
            )
            yield change
            await self._save(change, before)

    @asynccontextmanager
    async def create(self, table: Table, pack: Pack) -> AsyncIterator[Change]:
        """As `change`, for a new table, which keeps its own copy of the pack."""
        data = json.dumps(pack.to_json(), separators=(",", ":"))
        table.pack = sha256(f"{table.game} {data}".encode()).hexdigest()
        change = self._begin(Opened(table, pack, None))
        table.active_at = change.uptime
        change.writes.append(lambda tx: store.tables.keep_pack(tx, table.pack, data))
        yield change
        await self._save(change, _Before(ended=table.ended))

    def _begin(self, opened: Opened) -> Change:
        wall, steady, uptime = self.uptime.read()
        return Change(**vars(opened), db=self.db, read_log=self.log, now=wall, steady=steady, uptime=uptime)

    async def _save(self, change: Change, before: _Before) -> None:
        table = change.table
        if table.ended and not before.ended:
            for listener in self.on_end:
                await listener(change)
        for watcher in self.on_change:
            watcher(change, before.status)
        if away.concerned(table) != list(before.may_be_away):
            await away.refresh(change)
        question_states.drop_groundless(change)
        clocks.sync(table, change.steady, change.uptime)
        fixtures.note_waiting(table, change.uptime)
        due_at = clocks.next_due(table, change.offset)
        async with self.db.transaction() as tx:
            wanted = _channel_held(table)
            if wanted and wanted != before.channel_id and await store.tables.active_in(tx, wanted):
                raise Refusal("direct-busy" if table.place.kind == "direct" else "channel-busy")
            if before.status is None:
                table.id = await store.tables.insert(tx, table)
            for write in change.writes:
                await write(tx)
            await _write(tx, change)
            if table.user_ids() != before.user_ids:
                await store.tables.set_members(tx, table.id, table.user_ids())
            await store.tables.set_timer(tx, table.id, due_at)
        self.on_saved(change, due_at)

    async def _load(self, table_id: int, row: store.tables.TableRow) -> Opened:
        table = store.tables.parse(table_id, row.document)
        if table.game not in playable_games():
            raise Refusal("game-missing", game=escape(table.game))
        if table.version > GAMES[table.game].version:
            raise Refusal("table-newer")
        _check(table)
        pack = await self._pack(table)
        position = await self._position(table, pack, row.snapshot) if table.seed is not None else None
        return Opened(table, pack, position, row.message_id)

    async def _pack(self, table: Table) -> Pack:
        pack = self._packs.get(table.pack)
        if pack is None:
            data = await store.tables.read_pack(self.db, table.pack)
            pack = await asyncio.to_thread(GAMES[table.game].load_pack, json.loads(data or ""))
            self._packs[table.pack] = pack
        return pack

    async def _position(self, table: Table, pack: Pack, snapshot: str | None) -> State:
        try:
            return _fitting(table, self._from_snapshot(table, pack, snapshot or ""))
        except Exception:
            log.warning("The snapshot of table %s cannot be read; its log is replayed instead", table.id)
        played = await store.moves.since(self.db, table.id)
        return _fitting(table, await asyncio.to_thread(position_after, table, pack, played))

    def _from_snapshot(self, table: Table, pack: Pack, snapshot: str) -> State:
        state = self._positions.get((table.pack, snapshot))
        if state is None:
            state = GAMES[table.game].load(json.loads(snapshot), pack=pack)
            self._positions[table.pack, snapshot] = state
        return state.copy()


def _check(table: Table) -> None:
    """Raise if the document, though well-formed, would fail at every later tap."""
    # A table from an earlier release lacks the options added since.
    table.table_options = default_table_options() | table.table_options
    if table.locale not in LOCALES or any(
        table.table_options[name] not in TABLE_OPTIONS[name] for name in TABLE_OPTIONS
    ):
        raise ValueError("a setting has no meaning")
    if table.seed is None and table.status not in ("lobby", "closed"):
        raise ValueError("the game has no seed")
    for seat in table.seats:
        try:
            for tap in seat.draft.taps:
                Tap.from_json(table.game, tap)
        except Exception:
            log.warning("A draft of table %s cannot be read, and is dropped", table.id)
            seat.draft.taps = []


def _fitting(table: Table, state: State) -> State:
    seats = table.fixed_seats or len(table.seats)
    if (state.turn, state.to_move, state.players) != (table.turn, table.to_move, seats):
        raise ValueError("the position is not the table's")
    return state


def _channel_held(table: Table) -> int | None:
    return table.place.channel_id if table.active and table.place.gets_posts else None


async def _write(tx: Transaction, change: Change) -> None:
    table = change.table
    snapshot = (
        change.position.to_json(with_pack=False) if change.position and change.position_changed else None
    )
    await store.tables.update(tx, table, snapshot)
    if change.undo_from is not None:
        await store.moves.undo_from(tx, table.id, change.undo_from)
    for move in change.moves:
        await store.moves.append(tx, table.id, move)
    for post in change.posts:
        await store.posts.add(tx, table.id, post)
