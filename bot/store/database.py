"""Connections and transactions. Each connection has a thread, so the event loop never waits for the disk."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, Self

import aiosqlite

from bot.store.migrate import DatabaseRefused, migrate

__all__ = ["Database", "DatabaseRefused", "Reader", "StoreError", "Transaction"]

# Longer would hold up every table behind a database that another program has locked.
BUSY_SECONDS = 2

Statement = tuple[str, Sequence[Any]]


class StoreError(Exception):
    """The database could not be read or written. A transaction that raises it changed nothing."""


class Reader(Protocol):
    async def rows(self, sql: str, *values: Any) -> Sequence[Any]: ...

    async def row(self, sql: str, *values: Any) -> Any:
        rows = await self.rows(sql, *values)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: Any) -> Any:
        row = await self.row(sql, *values)
        return row[0] if row else None


class _Line:
    """An aiosqlite connection, whose thread does what it is handed in order."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection = aiosqlite.Connection(self._connect, iter_chunk_size=64)
        # A program that drops the bot without closing it must still be able to exit.
        self._connection._thread.daemon = True
        # How often a transaction could not begin.
        self.lockouts = 0

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, BUSY_SECONDS, isolation_level=None)
        # By default, damaged text fails the whole query, with an error that quotes it.
        connection.text_factory = _decode
        connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        self._sqlite = connection
        return connection

    async def open(self) -> Self:
        await self._connection
        return self

    def hand(self, work: Callable[[sqlite3.Connection], Any]) -> asyncio.Future[Any]:
        """Queue work, which is then done even if whoever waits for it is cancelled."""
        return asyncio.shield(self._do(work))

    async def _do(self, work: Callable[[sqlite3.Connection], Any]) -> Any:
        if not self._connection._running:
            raise StoreError("the database is closed")
        try:
            # aiosqlite's public calls make a trip for each statement, which a busy loop makes slow.
            return await self._connection._execute(work, self._sqlite)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def close(self) -> None:
        # As a task, so that it queues behind the work already handed over.
        await asyncio.shield(self._connection.close())


class Transaction(Reader):
    """Writes are gathered, and go to the database with the next read or at the end.

    Most transactions are then one trip to the thread, and hold nobody up while the event loop is busy.
    """

    def __init__(self, line: _Line, turn: asyncio.Lock) -> None:
        self._line = line
        self._turn = turn
        self._lockouts = line.lockouts
        self._gathered: list[Statement] = []
        self._begun = False

    async def run(self, sql: str, *values: Any) -> None:
        """A write's fault is raised later in the transaction."""
        self._gathered.append((sql, values))

    async def rows(self, sql: str, *values: Any) -> Sequence[Any]:
        rows: Sequence[Any] = await (await self._send(sql, values))
        return rows

    async def _commit(self) -> None:
        outcome = await self._send("COMMIT", ())
        self._give_up_turn()
        await outcome

    def _abandon(self) -> None:
        if self._begun:
            # On a closed database there is nothing left to roll back.
            self._line.hand(_roll_back).add_done_callback(lambda done: done.cancelled() or done.exception())
            self._give_up_turn()

    def _give_up_turn(self) -> None:
        self._begun = False
        self._turn.release()

    async def _send(self, sql: str, values: Sequence[Any]) -> asyncio.Future[Any]:
        if first := not self._begun:
            await self._turn.acquire()
            self._begun = True
        statements, self._gathered = [*self._gathered, (sql, values)], []
        return self._line.hand(lambda connection: self._execute(connection, statements, first))

    def _execute(self, connection: sqlite3.Connection, statements: list[Statement], first: bool) -> Any:
        if first:
            self._begin(connection)
        elif not connection.in_transaction:
            raise StoreError("the transaction has already failed")
        try:
            return [connection.execute(*statement).fetchall() for statement in statements][-1]
        except BaseException:
            _roll_back(connection)
            raise

    def _begin(self, connection: sqlite3.Connection) -> None:
        # Those queued behind a write that could not begin would each wait as long again.
        if self._line.lockouts != self._lockouts:
            raise StoreError("the write before this one could not begin")
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.Error:
            self._line.lockouts += 1
            raise


class Database(Reader):
    """Reads have a connection of their own, so that they never wait for a write."""

    def __init__(self, path: Path, reader: _Line, writer: _Line) -> None:
        self.path = path
        self._reader, self._writer = reader, writer
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Create or upgrade the database and connect, or raise DatabaseRefused."""
        await asyncio.to_thread(migrate, path)
        try:
            return cls(path, await _Line(path).open(), await _Line(path).open())
        except sqlite3.Error as error:
            raise DatabaseRefused(f"{path} cannot be opened: {error}.") from error

    async def rows(self, sql: str, *values: Any) -> Sequence[Any]:
        rows: Sequence[Any] = await self._reader.hand(lambda each: each.execute(sql, values).fetchall())
        return rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        transaction = Transaction(self._writer, self._turn)
        try:
            yield transaction
            await transaction._commit()
        finally:
            transaction._abandon()

    async def purge_journal(self) -> None:
        """Leave nothing that was deleted in the write-ahead log."""
        async with self._turn:
            await self._writer.hand(lambda each: each.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    async def close(self) -> None:
        async with self._turn:
            await self._reader.close()
            await self._writer.close()


def _roll_back(connection: sqlite3.Connection) -> None:
    # After some faults SQLite has already rolled back.
    with suppress(sqlite3.Error):
        connection.rollback()


def _decode(data: bytes) -> str:
    """Damaged text becomes text that no document's reader accepts."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "\0" + data.decode(errors="replace")
