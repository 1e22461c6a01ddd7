"""Tells a backup from any other file, and puts one in the database's place."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.backups import COMPANIONS, clear_partial_copies, copy_database, remove_database
from bot.store.migrate import APPLICATION_ID, DatabaseRefused, version_of


def is_backup(path: Path) -> bool:
    """By the file's header. A database that a bot has run on is ours too, but in write-ahead mode."""
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:19] == b"\x01" and header[68:] == APPLICATION_ID.to_bytes(4)


def checked_copy(source: Path, target: Path) -> int:
    """Copy a sound database that this release can open, and return its version; or raise DatabaseRefused."""
    try:
        copy_database(source, target)
        with closing(sqlite3.connect(target)) as copy:
            return version_of(copy, source)
    except sqlite3.Error as error:
        raise DatabaseRefused(f"{source} cannot be used: {error}.") from error


def restore(backup: Path, database: Path, keep_as: Path) -> None:
    """Replace the database, which nobody may have open. If there is one, it is kept as `keep_as`."""
    incoming = _incoming(database)
    remove_database(incoming)
    try:
        if not checked_copy(backup, incoming):
            raise DatabaseRefused(f"{backup} is empty.")
        if database.exists():
            _keep(database, keep_as, incoming)
        for ending in COMPANIONS:
            Path(f"{database}{ending}").unlink(missing_ok=True)
        incoming.replace(database)
    finally:
        remove_database(incoming)


def _incoming(database: Path) -> Path:
    return database.with_name(database.name + ".incoming")


def clear_leftovers(database: Path, backups: Path) -> None:
    """Remove what a killed backup, upgrade or restore left. No restore may be under way."""
    clear_partial_copies(backups)
    clear_partial_copies(database.parent, f"{database.name}.*partial")
    with suppress(OSError):
        remove_database(_incoming(database))


def _keep(database: Path, keep_as: Path, incoming: Path) -> None:
    try:
        copy_database(database, keep_as)
        _carry_counters(keep_as, incoming)
    except sqlite3.Error:
        # Damaged, which is often why it is being replaced: keep the bytes for whoever can mend them.
        for ending in ("", *COMPANIONS):
            if Path(f"{database}{ending}").exists():
                shutil.copy(f"{database}{ending}", f"{keep_as}{ending}")


def _carry_counters(replaced: Path, incoming: Path) -> None:
    """Buttons in Discord still carry the ids of tables that the backup lacks, so these must not come back."""
    with closing(sqlite3.connect(replaced)) as old, closing(sqlite3.connect(incoming)) as new, new:
        counters = dict(new.execute("SELECT name, seq FROM sqlite_sequence"))
        for name, last in old.execute("SELECT name, seq FROM sqlite_sequence"):
            counters[name] = max(last, counters.get(name, 0))
        new.execute("DELETE FROM sqlite_sequence")
        new.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", counters.items())
