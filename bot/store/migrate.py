"""Brings a database up to this release, through the numbered files in `migrations`."""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path

from bot.store import library
from bot.store.backups import copy_database

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
# "LTBL", so that another program's database is never taken for ours.
APPLICATION_ID = 0x4C54424C


class DatabaseRefused(Exception):
    """The database cannot be used, and was left as it was."""


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """Return the database's version, or raise DatabaseRefused if it is not one that we can open."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DatabaseRefused(f"{path} is not a Longtable database.")
    if version > len(MIGRATIONS):
        raise DatabaseRefused(
            f"{path} was written by a newer Longtable (database version {version}; this one knows "
            f"{len(MIGRATIONS)}). Upgrade Longtable, or restore a backup."
        )
    return version


def migrate(path: Path, stop: threading.Event | None = None) -> None:
    """Apply the missing migrations, all or none, after a backup that `stop` can cut short."""
    if fault := library.fault():
        raise DatabaseRefused(f"{path} cannot be opened: {fault}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = version_of(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
            if version == len(MIGRATIONS):
                return
            if version:
                copy_database(path, path.parent / "backups" / f"before-upgrade-from-{version}.db", stop)
            script = "\n".join(file.read_text(encoding="utf-8") for file in MIGRATIONS[version:])
            # Closing the connection rolls back a script that fails part-way.
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}\nPRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
            )
    except (sqlite3.Error, OSError) as error:
        raise DatabaseRefused(f"{path} cannot be opened: {error}.") from error
