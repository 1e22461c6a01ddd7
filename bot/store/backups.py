"""Copies of the database that are safe to take while games run."""

import os
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

# In seconds: the coarsest that a file system keeps.
FILE_TIME_STEP = 2


def copy_database(source: Path, target: Path) -> None:
    """Write one consistent, self-contained copy. The target appears whole and sound, or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".partial")
    try:
        partial.unlink(missing_ok=True)
        # It holds what the players must not see.
        partial.touch(mode=0o600)
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(partial)) as copy,
        ):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            # Unchecked, damaged copies would push the sound ones out of the rotation.
            if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"the database is damaged ({verdict.splitlines()[-1]})")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def daily_backup(source: Path, folder: Path, today: date, keep: int) -> None:
    """Take today's backup unless it exists, and drop all but the last `keep` taken."""
    target = folder / f"daily-{today.isoformat()}.db"
    if not target.exists():
        earlier = dailies(folder)
        copy_database(source, target)
        # The clock may have stepped back since the last one, and this must still count as newer.
        if earlier and (last := earlier[-1].stat().st_mtime) >= target.stat().st_mtime:
            os.utime(target, (last + FILE_TIME_STEP, last + FILE_TIME_STEP))
    for old in dailies(folder)[:-keep]:
        old.unlink()


def dailies(folder: Path) -> list[Path]:
    """The daily backups in the order taken, which a wrong date in a name does not change."""
    return sorted(folder.glob("daily-????-??-??.db"), key=lambda path: (path.stat().st_mtime, path.name))
