"""The database and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, Self

from bot.model.errors import StoreError
from bot.store.connection import BUSY_SECONDS, Connection
from bot.store.migrate import DatabaseRefused, migrate
from bot.store.stoppable import run_stoppable

__all__ = ["Database", "DatabaseRefused", "Reader", "Transaction"]

# Seconds between tries to empty the write-ahead log while it is being read.
PURGE_RETRY = 5

Statement = tuple[str, Sequence[Any]]


class Reader(Protocol):
    async def rows(self, sql: str, *values: Any) -> Sequence[Any]: ...

    async def row(self, sql: str, *values: Any) -> Any:
        rows = await self.rows(sql, *values)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: Any) -> Any:
        row = await self.row(sql, *values)
        return row[0] if row else None


class Transaction(Reader):
    """Writes are gathered, and go to the database with the next read or at the end.

    Most transactions are then one trip to the thread, and hold nobody up while the event loop is busy.
    """

    def __init__(self, connection: Connection, write_lock: asyncio.Lock) -> None:
        self._connection = connection
        self._write_lock = write_lock
        self._lockouts = connection.lockouts
        self._gathered: list[Statement] = []
        self._begun = False
        self.signals: set[str] = set()

    def signal(self, name: str) -> None:
        """Have the database's listener of that name called, if the transaction is committed."""
        self.signals.add(name)

    async def run(self, sql: str, *values: Any) -> None:
        """A write's fault is raised later in the transaction."""
        self._gathered.append((sql, values))

    async def rows(self, sql: str, *values: Any) -> Sequence[Any]:
        rows: Sequence[Any] = await (await self._send(sql, values))
        return rows

    async def _commit(self) -> None:
        outcome = await self._send("COMMIT", ())
        self._release()
        await outcome

    def _abandon(self) -> None:
        if self._begun:
            # On a closed database there is nothing left to roll back.
            self._connection.submit(_roll_back).add_done_callback(
                lambda done: done.cancelled() or done.exception()
            )
            self._release()

    def _release(self) -> None:
        self._begun = False
        self._write_lock.release()

    async def _send(self, sql: str, values: Sequence[Any]) -> asyncio.Future[Any]:
        if first := not self._begun:
            await self._write_lock.acquire()
            self._begun = True
        statements, self._gathered = [*self._gathered, (sql, values)], []
        return self._connection.submit(lambda connection: self._execute(connection, statements, first))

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
        if self._connection.lockouts != self._lockouts:
            raise StoreError("the write before this one could not begin")
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.Error:
            self._connection.lockouts += 1
            raise


class Database(Reader):
    """Reads have a connection of their own, so that they never wait for a write."""

    def __init__(self, path: Path, reader: Connection, writer: Connection) -> None:
        self.path = path
        self._reader, self._writer = reader, writer
        self._write_lock = asyncio.Lock()
        self._purging: asyncio.Task[None] | None = None
        # Told whether each transaction could be written.
        self.on_write: Callable[[bool], None] = lambda succeeded: None
        self.listeners: dict[str, Callable[[], None]] = {}

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Create or upgrade the database and connect, or raise DatabaseRefused."""
        await run_stoppable(lambda stop: migrate(path, stop))
        try:
            return cls(path, await Connection(path).open(), await Connection(path).open())
        except sqlite3.Error as error:
            raise DatabaseRefused(f"{path} cannot be opened: {error}.") from error

    async def rows(self, sql: str, *values: Any) -> Sequence[Any]:
        rows: Sequence[Any] = await self._reader.run(lambda each: each.execute(sql, values).fetchall())
        return rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        transaction = Transaction(self._writer, self._write_lock)
        try:
            yield transaction
            await transaction._commit()
            self.on_write(True)
            for name in transaction.signals & self.listeners.keys():
                self.listeners[name]()
        except StoreError:
            self.on_write(False)
            raise
        finally:
            transaction._abandon()

    async def purge_journal(self) -> None:
        """Leave nothing that was deleted in the write-ahead log: now, or once no backup is reading it."""
        if not await self._purged() and (self._purging is None or self._purging.done()):
            self._purging = asyncio.create_task(self._purge_later())

    async def _purged(self) -> bool:
        async with self._write_lock:
            return bool(await self._writer.submit(_empty_journal))

    async def _purge_later(self) -> None:
        while True:
            await asyncio.sleep(PURGE_RETRY)
            with suppress(StoreError):
                if await self._purged():
                    return

    async def close(self) -> None:
        # Closing empties the log, or else the next start does.
        if self._purging:
            self._purging.cancel()
        async with self._write_lock:
            await self._reader.close()
            await self._writer.close()


def _empty_journal(connection: sqlite3.Connection) -> bool:
    """Return whether it could. It waits for no reader, since every write would wait with it."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")


def _roll_back(connection: sqlite3.Connection) -> None:
    # After some faults SQLite has already rolled back.
    with suppress(sqlite3.Error):
        connection.rollback()
