"""A host that is killed while it upgrades the first release's database."""

import lzma
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from bot.store.migrate import MIGRATIONS, migrate

DUMP = Path(__file__).with_name("1.0.0") / "database.sql.xz"
# It dies, with no chance to tidy up, before the first statement that has the given words.
KILLED = """
import os, sqlite3, sys
from pathlib import Path
from bot.store.migrate import migrate

def connect(*args, connect=sqlite3.connect, **options):
    connection = connect(*args, **options)
    # So that unfinished work reaches the disk.
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(lambda sql: sys.argv[2] in sql and os._exit(9))
    return connection

sqlite3.connect = connect
migrate(Path(sys.argv[1]))
"""


def released(folder):
    folder.mkdir()
    with closing(sqlite3.connect(path := folder / "longtable.db")) as db:
        db.executescript(lzma.decompress(DUMP.read_bytes()).decode())
    return path


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def test_a_killed_upgrade_leaves_the_old_database_whole_and_the_next_start_finishes_it(tmp_path):
    path, untroubled = released(tmp_path / "killed"), released(tmp_path / "untroubled")
    before = contents(path)
    for words in ("journal_mode = DELETE", "UPDATE posts", "CREATE TABLE leagues", "COMMIT"):
        killed = subprocess.run([sys.executable, "-c", KILLED, path, words], cwd=DUMP.parents[3], check=False)
        assert killed.returncode == 9 and contents(path) == before, words
    for each in (path, untroubled):
        migrate(each)
    assert contents(path) == contents(untroubled) and contents(path)[0] == len(MIGRATIONS)
    (backup,) = (path.parent / "backups").iterdir()
    assert contents(backup) == before
