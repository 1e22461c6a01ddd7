"""One SQLite connection with a thread of its own. The only place that uses aiosqlite's private names."""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.model.errors import StoreError

# Longer would hold up every table behind a database that another program has locked.
BUSY_SECONDS = 2


class Connection:
    """Its thread does the work submitted in order, so the event loop never waits for the disk."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection = aiosqlite.Connection(self._connect, iter_chunk_size=64)
        # A program that drops the bot without closing it must still be able to exit.
        self._connection._thread.daemon = True
        # How often a transaction could not begin.
        self.lockouts = 0

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, timeout=BUSY_SECONDS, isolation_level=None)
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

    def submit(self, work: Callable[[sqlite3.Connection], Any]) -> asyncio.Future[Any]:
        """Queue work, which is then done even if whoever waits for it is cancelled."""
        return asyncio.shield(self.run(work))

    async def run(self, work: Callable[[sqlite3.Connection], Any]) -> Any:
        """As `submit`, but cheaper, for work that nobody needs once its caller is cancelled."""
        if not self._connection._running:
            raise StoreError("the database is closed")
        try:
            # aiosqlite's public calls make a trip for each statement, which a busy loop makes slow.
            return await self._connection._execute(work, self._sqlite)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def close(self) -> None:
        # As a task, so that it queues behind the work already submitted.
        await asyncio.shield(self._connection.close())


def _decode(data: bytes) -> str:
    """Damaged text becomes text that no document's reader accepts."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return "\0" + data.decode(errors="replace")
