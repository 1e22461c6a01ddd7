"""Copies of the database that are safe to take while games run."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path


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
    """Take today's backup unless it exists, and drop all but the newest `keep`."""
    target = folder / f"daily-{today.isoformat()}.db"
    if not target.exists():
        copy_database(source, target)
    for old in dailies(folder)[:-keep]:
        old.unlink()


def dailies(folder: Path) -> list[Path]:
    """The daily backups, oldest first."""
    return sorted(folder.glob("daily-????-??-??.db"))
