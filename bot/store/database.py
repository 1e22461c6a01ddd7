"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.store.migrate import DatabaseRefused, migrate

__all__ = ["Database", "DatabaseRefused", "Reader", "StoreError", "Transaction"]

# Longer would hold up every table behind a database that another program has locked.
BUSY_SECONDS = 2


class StoreError(Exception):
    """The database could not be read or written. A transaction that raises it changed nothing."""


class Reader:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: Any) -> Sequence[Any]:
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def row(self, sql: str, *values: Any) -> Any:
        rows = await self.rows(sql, *values)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: Any) -> Any:
        row = await self.row(sql, *values)
        return row[0] if row else None


class Transaction(Reader):
    async def run(self, sql: str, *values: Any) -> None:
        await self.rows(sql, *values)


class Database(Reader):
    """Reads have a connection of their own, so that they never wait for a write."""

    def __init__(self, path: Path, reader: aiosqlite.Connection, writer: aiosqlite.Connection) -> None:
        super().__init__(reader)
        self.path = path
        self._writer = writer
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Create or upgrade the database and connect, or raise DatabaseRefused."""
        await asyncio.to_thread(migrate, path)
        return cls(path, await _connect(path), await _connect(path))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._writing:
            transaction = Transaction(self._writer)
            try:
                await transaction.run("BEGIN IMMEDIATE")
                yield transaction
                await transaction.run("COMMIT")
            except BaseException:
                # After some faults SQLite has already rolled back.
                with suppress(StoreError):
                    await asyncio.shield(transaction.run("ROLLBACK"))
                raise

    async def purge_journal(self) -> None:
        """Leave nothing that was deleted in the write-ahead log."""
        async with self._writing:
            await Transaction(self._writer).run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        async with self._writing:
            await self._connection.close()
            await self._writer.close()


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    # A program that drops the bot without closing it must still be able to exit.
    getattr(connection, "_thread", connection).daemon = True  # type: ignore[union-attr]
    await connection
    await connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    return connection
