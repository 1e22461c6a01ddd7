"""`longtable backup` and `longtable restore`."""

import os
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hosting import DataDir, settings_for, sole_use, tidy_when_stopped
from bot.cli.terminal import fail, file_errors, say


def backup(
    typed: Annotated[
        str, typer.Argument(metavar="FILE", help="The copy to write, or a folder to put it in.")
    ],
    data_dir: DataDir = None,
) -> None:
    """Write a checked copy of the database. Safe while games run."""
    import sqlite3

    from bot.store.backups import COMPANIONS, copy_database
    from bot.store.restore import is_backup

    settings, file = settings_for(data_dir), Path(typed)
    database = settings.database
    with file_errors("read", database):
        if not database.is_file():
            fail(f"there is no database at {database}. If the games are elsewhere, give --data-dir.")
    with file_errors("write", file):
        is_new_folder = typed.endswith(("/", os.sep)) or file.resolve() == settings.backups_dir.resolve()
        target = _dated(file, "longtable") if is_new_folder or file.is_dir() else file
        if target.resolve() in (Path(f"{database.resolve()}{ending}") for ending in ("", *COMPANIONS)):
            fail(f"{target} is part of the live database. Choose another name.")
        if target.exists() and not (target.is_file() and is_backup(target)):
            fail(f"{target} exists, and is not an earlier backup. Choose another name.")
        try:
            with tidy_when_stopped():
                copy_database(database, target)
        except sqlite3.Error as error:
            fail(f"cannot copy {database} to {target}: {error}.")
    say(f"Saved {target} ({target.stat().st_size / 1000:,.0f} kB).")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, daily or from `longtable backup`.")],
    data_dir: DataDir = None,
) -> None:
    """Put a backup in the database's place, and keep what it replaces. Stop the bot first."""
    from bot.store import DatabaseRefused
    from bot.store import restore as restoring

    settings = settings_for(data_dir)
    with file_errors("restore", file):
        if file.is_dir():
            fail(f"{file} is a folder. Name one backup in it.")
        if not file.is_file():
            if (meant := settings.backups_dir / file.name).is_file():
                fail(f"there is no file {file}. Did you mean {meant}?")
            fail(f"there is no file {file}. The daily backups are in {settings.backups_dir}.")
        if settings.database.exists() and file.samefile(settings.database):
            fail(f"{file} is the live database itself. The daily backups are in {settings.backups_dir}.")
        with sole_use(settings.data_dir), tidy_when_stopped():
            kept = _dated(settings.backups_dir, "replaced")
            try:
                restoring.restore(file, settings.database, kept)
            except DatabaseRefused as error:
                fail(f"{error}\nNothing was changed.")
    say(f"Restored {settings.database} from {file}.")
    if kept.exists():
        say(f"The database that it replaces is kept as {kept}.")


def _dated(folder: Path, stem: str) -> Path:
    """A name that no file has yet."""
    stem = f"{stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    paths = (folder / (f"{stem}-{n}.db" if n > 1 else f"{stem}.db") for n in count(1))
    return next(path for path in paths if not path.exists())
