"""Copies of the database that are safe to take while games run."""

import os
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

# In seconds: the coarsest that a file system keeps.
FILE_TIME_STEP = 2
# The files that SQLite keeps beside a database, and would apply to whichever database has that name.
COMPANIONS = ("-wal", "-shm", "-journal")
# Ends the name of an unfinished copy, which may lie among another program's files.
PARTIAL = ".longtable.partial"
# How much is copied, and how much checked, between two looks at whether to stop.
PAGES_AT_ONCE, CHECK_STEPS_AT_ONCE = 1000, 100_000


def copy_database(source: Path, target: Path, stop: threading.Event | None = None) -> None:
    """Write one consistent, self-contained copy. The target appears whole and sound, or not at all.

    Once `stop` is set, it soon gives up with sqlite3.OperationalError.
    """
    target.parent.mkdir(parents=True, exist_ok=True)
    clear_partial_copies(target.parent, f"*{PARTIAL}")
    partial = target.with_name(target.name + PARTIAL)
    try:
        # It holds what the players must not see.
        partial.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise sqlite3.OperationalError("another backup is being written there") from None
    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(partial)) as copy,
        ):
            _copy(original, copy, stop or threading.Event())
        partial.replace(target)
    finally:
        remove_database(partial)


def _copy(original: sqlite3.Connection, copy: sqlite3.Connection, stop: threading.Event) -> None:
    def give_up_if_asked(*_: int) -> None:
        if stop.is_set():
            raise sqlite3.OperationalError("interrupted")

    # The lock tells this copy from an abandoned one, since it ends with its process.
    copy.execute("PRAGMA locking_mode = EXCLUSIVE")
    # Outside a transaction, the copy would start again after each move.
    original.execute("BEGIN")
    original.execute("SELECT 1 FROM sqlite_master").fetchall()
    original.backup(copy, pages=PAGES_AT_ONCE, progress=give_up_if_asked)
    original.rollback()
    copy.execute("PRAGMA journal_mode = DELETE")
    # Unchecked, damaged copies would push the sound ones out of the rotation.
    _check(copy, stop)


def _check(copy: sqlite3.Connection, stop: threading.Event) -> None:
    copy.set_progress_handler(stop.is_set, CHECK_STEPS_AT_ONCE)
    try:
        verdict = copy.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.OperationalError as error:
        # sqlite3 swallows a Ctrl+C that lands in the handler, and it must not pass for damage.
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT and not stop.is_set():
            raise KeyboardInterrupt from None
        raise
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"the database is damaged ({verdict.splitlines()[-1]})")


def remove_database(path: Path) -> None:
    for ending in (*COMPANIONS, ""):
        Path(f"{path}{ending}").unlink(missing_ok=True)


def clear_partial_copies(folder: Path, pattern: str = "*.partial") -> None:
    """Remove what killed backups left, which may name people who have since been forgotten."""
    for path in folder.glob(pattern):
        # In a shared folder it may be another user's.
        with suppress(OSError):
            if not _is_being_written(path):
                remove_database(path)


def _is_being_written(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", timeout=0, uri=True)) as copy:
            copy.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def daily_backup(
    source: Path, folder: Path, today: date, keep: int, stop: threading.Event | None = None
) -> None:
    """Take today's backup unless it exists, and drop all but the last `keep` taken."""
    clear_partial_copies(folder)
    target = folder / f"daily-{today.isoformat()}.db"
    if not target.exists():
        earlier = dailies(folder)
        copy_database(source, target, stop)
        # The clock may have stepped back since the last one, and this must still count as newer.
        if earlier and (last := earlier[-1].stat().st_mtime) >= target.stat().st_mtime:
            os.utime(target, (last + FILE_TIME_STEP, last + FILE_TIME_STEP))
    for old in dailies(folder)[:-keep]:
        old.unlink()


def dailies(folder: Path) -> list[Path]:
    """The daily backups in the order taken, which a wrong date in a name does not change."""
    return sorted(folder.glob("daily-????-??-??.db"), key=lambda path: (path.stat().st_mtime, path.name))
