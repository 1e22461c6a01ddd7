import asyncio
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from datetime import date

import pytest

from bot.runtime.backups import DailyBackups
from bot.settings import Settings
from bot.store import Database, backups, migrate


def test_backups_go_in_the_order_taken_whatever_their_dates(tmp_path):
    migrate.migrate(database := tmp_path / "longtable.db")
    folder, kept = tmp_path / "backups", []
    for day in (date(2037, 1, 1), date(2027, 1, 1), date(1970, 1, 1), date(2027, 1, 2)):
        backups.daily_backup(database, folder, day, keep=2)
        kept = [*kept, f"daily-{day}.db"][-2:]
        assert [path.name for path in backups.dailies(folder)] == kept


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "PAGES_AT_ONCE", 1)
    migrate.migrate(path := tmp_path / "longtable.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript("CREATE TABLE notes (text); INSERT INTO notes VALUES ('Morag');")
    return path


class Between(threading.Event):
    """Does something between two steps of a copy, and then maybe stops it."""

    def __init__(self, act):
        super().__init__()
        self.is_set = act


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def kill_a_copy(database, target):
    script = (
        "import os, pathlib, sys, types; from bot.store import backups; backups.PAGES_AT_ONCE = 1;"
        "killer = types.SimpleNamespace(is_set=lambda: os._exit(9));"
        "backups.copy_database(*map(pathlib.Path, sys.argv[1:]), killer)"
    )
    assert subprocess.run([sys.executable, "-c", script, database, target], check=False).returncode == 9


def test_what_a_killed_copy_left_goes_with_the_next_and_other_programs_files_stay(database, tmp_path):
    kill_a_copy(database, (folder := tmp_path / "shared") / "monday.db")
    assert "monday.db.longtable.partial" in names(folder)
    (folder / "film.partial").touch()
    backups.copy_database(database, folder / "tuesday.db")
    assert names(folder) == ["film.partial", "tuesday.db"]


async def test_a_start_clears_what_any_release_left_of_a_backup_or_a_restore(world):
    database, folder = world.host.settings.database, world.host.settings.backups_dir
    folder.mkdir(exist_ok=True)
    left = [
        *(folder / f"daily-2027-01-01.db.partial{ending}" for ending in ("", "-journal")),
        folder / "replaced-2027-01-01-120000.db.longtable.partial",
        *(database.with_suffix(f".db.incoming{ending}") for ending in ("", ".partial", ".longtable.partial")),
    ]
    for path in left:
        path.write_bytes(b"Morag")
    (folder / "daily-2027-01-02.db").touch()
    await world.restart()
    assert [path for path in left if path.exists()] == []
    assert names(folder) == ["daily-2027-01-02.db"]


def test_a_copy_under_way_outlives_a_clearing_and_moves_made_meanwhile(database, tmp_path):
    folder, looks = tmp_path / "backups", []

    def meddle():
        looks.append(1)
        backups.clear_partial_copies(folder)
        live.execute("INSERT INTO notes VALUES ('later')")
        return len(looks) > 1000

    with closing(sqlite3.connect(database, isolation_level=None)) as live:
        backups.copy_database(database, folder / "copy.db", Between(meddle))
    assert len(looks) > 5 and names(folder) == ["copy.db"]
    with closing(sqlite3.connect(folder / "copy.db")) as copy:
        assert copy.execute("SELECT text FROM notes").fetchall() == [("Morag",)]


@pytest.mark.parametrize("pages_copied", [1, None], ids=["copying", "checking"])
def test_a_copy_that_is_stopped_leaves_nothing(database, tmp_path, monkeypatch, pages_copied):
    monkeypatch.setattr(backups, "CHECK_STEPS_AT_ONCE", 1)
    with closing(sqlite3.connect(database)) as connection:
        pages = pages_copied or connection.execute("PRAGMA page_count").fetchone()[0]
    answers = iter([False] * pages)
    with pytest.raises(sqlite3.OperationalError, match="interrupted"):
        backups.copy_database(database, tmp_path / "out" / "copy.db", Between(lambda: next(answers, True)))
    assert names(tmp_path / "out") == []


@pytest.mark.parametrize("occasion", ["daily", "upgrade"])
async def test_a_stop_cuts_a_backup_short(database, monkeypatch, occasion):
    begun, told = threading.Event(), []

    def copy(original, copy, stop):
        begun.set()
        told.append(stop)
        stop.wait(10)
        raise sqlite3.OperationalError("interrupted")

    monkeypatch.setattr(backups, "_copy", copy)
    monkeypatch.setattr(migrate, "MIGRATIONS", [*migrate.MIGRATIONS, "one more"])
    if occasion == "daily":
        daily = DailyBackups(Settings(data_dir=database.parent))
        await daily.run_due()
        await asyncio.to_thread(begun.wait, 10)
        await daily.tasks.stop(0)
    else:
        opening = asyncio.create_task(Database.open(database))
        await asyncio.to_thread(begun.wait, 10)
        opening.cancel()
        await asyncio.wait([opening])
    assert told[0].is_set()


async def test_forgetting_waits_for_no_backup_and_empties_the_log_after_it(database, monkeypatch):
    monkeypatch.setattr("bot.store.database.PURGE_RETRY", 0.01)
    # A purge that waited for the backup would outlast the test's patience.
    monkeypatch.setattr("bot.store.connection.BUSY_SECONDS", 30)
    db, log = await Database.open(database), database.with_suffix(".db-wal")
    with closing(sqlite3.connect(database, isolation_level=None)) as backup:
        async with db.transaction() as tx:
            await tx.run("INSERT INTO notes VALUES ('Angus')")
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM notes").fetchall()
        async with db.transaction() as tx:
            await tx.run("DELETE FROM notes")
        await asyncio.wait_for(db.purge_journal(), 20)
        assert b"Angus" in log.read_bytes()
        backup.rollback()
        await asyncio.wait_for(db._purging, 20)
        assert not log.read_bytes() and b"Angus" not in database.read_bytes()
    await db.close()


def test_ctrl_c_during_the_check_does_not_pass_for_damage(database, monkeypatch):
    monkeypatch.setattr(backups, "CHECK_STEPS_AT_ONCE", 1)
    pressed = [KeyboardInterrupt]

    def look():
        if pressed:
            raise pressed.pop()

    with closing(sqlite3.connect(database)) as copy, pytest.raises(KeyboardInterrupt):
        backups._check(copy, Between(look))
