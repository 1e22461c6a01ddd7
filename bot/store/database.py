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
        # aiosqlite raises ValueError once it is closed.
        except (sqlite3.Error, ValueError) as error:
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
        self._lockouts = 0

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Create or upgrade the database and connect, or raise DatabaseRefused."""
        await asyncio.to_thread(migrate, path)
        try:
            return cls(path, await _connect(path), await _connect(path))
        except sqlite3.Error as error:
            raise DatabaseRefused(f"{path} cannot be opened: {error}.") from error

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        lockouts = self._lockouts
        async with self._writing:
            # Those queued behind a write that could not begin would each wait as long again.
            if self._lockouts != lockouts:
                raise StoreError("the write before this one could not begin")
            transaction = Transaction(self._writer)
            try:
                await self._begin(transaction)
                yield transaction
                await transaction.run("COMMIT")
            except BaseException:
                # After some faults SQLite has already rolled back.
                with suppress(StoreError):
                    await asyncio.shield(transaction.run("ROLLBACK"))
                raise

    async def _begin(self, transaction: Transaction) -> None:
        try:
            await transaction.run("BEGIN IMMEDIATE")
        except StoreError:
            self._lockouts += 1
            raise

    async def purge_journal(self) -> None:
        """Leave nothing that was deleted in the write-ahead log."""
        async with self._writing:
            await Transaction(self._writer).run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        async with self._writing:
            await self._connection.close()
            await self._writer.close()


def _decode(data: bytes) -> str:
    """Damaged text becomes text that no document's reader accepts."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "\0" + data.decode(errors="replace")


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    # A program that drops the bot without closing it must still be able to exit.
    getattr(connection, "_thread", connection).daemon = True  # type: ignore[union-attr]
    await connection
    # By default, damaged text fails the whole query, with an error that quotes it.
    connection.text_factory = _decode
    await connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    return connection
