"""doctor, backup and restore, on databases that the real bot wrote."""

import asyncio
import json
import shutil
import signal
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.cli.hosting import sole_use
from bot.store import backups
from render.kit import fonts
from rules import GAMES
from tests.rig.players import turn_by_typing
from tests.rig.world import running

FIRST, *_ = GAMES
pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """The database of a bot that has stopped, with a table of each game some turns in."""

    async def play(folder):
        async with running(folder) as world:
            for game in GAMES:
                channel = world.guild.create_text_channel(game)
                await world.begin(game, world.people[:2], channel=channel)
                for _ in range(3):
                    await turn_by_typing(world, channel)

    folder = tmp_path_factory.mktemp("played")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.workers.renderer.scene_png", lambda scene, part: b"picture")
        asyncio.run(play(folder))
    return folder / "longtable.db"


@pytest.fixture
def database(played, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.cli.doctor.checks.board_png", lambda view, locale: b"")
    return Path(shutil.copy(played, tmp_path))


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def damage(path):
    """Wipe the first page of an index, which no ordinary read would notice."""
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'moves_by_table'")
    [(size,)] = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def test_a_fresh_install_is_healthy_and_stays_fresh(longtable, tmp_path):
    result = longtable("doctor", "--data-dir", tmp_path / "new")
    assert result.exit_code == 0
    assert "every game draws in en and fr" in result.stdout and "DISCORD_TOKEN is not set" in result.stdout
    assert "set LONGTABLE_PRIVACY_URL and LONGTABLE_CONTACT" in result.stdout
    assert not (tmp_path / "new").exists()


def test_games_under_way_replay_and_nothing_is_written(longtable, database):
    sql(database, "UPDATE tables SET status = 'shelved' WHERE id = 2")
    before = database.read_bytes()
    result = longtable("doctor")
    assert result.exit_code == 0
    assert "2 of 2 under way replay" in result.stdout
    assert database.read_bytes() == before


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        ("UPDATE tables SET status = 'set-aside' WHERE id = 1", "table 1 was found corrupt"),
        ("UPDATE tables SET document = '{' WHERE id = 2", "table 2 cannot be read"),
        ("UPDATE tables SET snapshot = '' WHERE id = 1", "table 1 has a saved position that cannot be read"),
        (
            "DELETE FROM moves WHERE id = (SELECT max(id) FROM moves)",
            "table 2 has a saved position that differs",
        ),
        ("UPDATE moves SET document = 'x' WHERE id = 1", "table 1 has a log that does not replay"),
        ("PRAGMA user_version = 999", "written by a newer Longtable"),
    ],
)
def test_the_doctor_names_a_fault_and_leaves_it(longtable, database, harm, fault):
    seeds = [
        str(json.loads(document)["seed"]) for (document,) in sql(database, "SELECT document FROM tables")
    ]
    sql(database, harm)
    before = database.read_bytes()
    result = longtable("doctor")
    assert (result.exit_code, result.stderr) == (1, "Error: 1 fault found.\n")
    assert fault in result.stdout
    assert not any(seed in result.output for seed in seeds)
    assert database.read_bytes() == before


def test_a_server_is_purged_by_hand_only_once_the_host_agrees(longtable, database, tmp_path):
    [(server,)] = sql(database, "SELECT DISTINCT guild_id FROM tables")
    assert "nothing is stored about server 5" in longtable("purge", 5).stderr
    with sole_use(tmp_path):
        assert "already running" in longtable("purge", server, "--yes").stderr
    unanswered = longtable("purge", server)
    assert unanswered.exit_code == 1 and "tables (2)" in unanswered.stdout
    assert sql(database, "SELECT count(*) FROM tables") == [(2,)]
    assert longtable("purge", server, "--yes").exit_code == 0
    assert sql(database, "SELECT count(*) FROM tables") == [(0,)]


def test_the_doctor_reports_every_kind_of_fault_at_once(longtable, database, tmp_path, monkeypatch):
    damage(database)
    (tmp_path / "packs" / "mine").mkdir(parents=True)
    monkeypatch.setattr(fonts, "EAST_ASIAN", "Lost.ttf")
    result = longtable("doctor")
    assert "3 faults" in result.stderr
    for fault in ("the font Lost.ttf", "mine is not offered", f"{database} cannot be used"):
        assert fault in result.stdout
    monkeypatch.setenv("LONGTABLE_BACKUPS", "many")
    result = longtable("doctor")
    assert result.exit_code == 1 and "LONGTABLE_BACKUPS=many" in result.stdout


async def test_a_game_goes_on_from_a_backup_taken_while_it_ran(longtable, tmp_path):
    async with running(tmp_path, backups=2) as world:
        await world.begin(FIRST, world.people[:2])
        await turn_by_typing(world)
        saved = (await world.opened()).state.to_json()
        assert longtable("backup", "saved.db").exit_code == 0
        await turn_by_typing(world)
        await world.begin(FIRST, world.people[:2], channel=world.guild.create_text_channel("later"))
        # As a crash leaves it: the latest moves are in the write-ahead log alone.
        crashed = {path: path.read_bytes() for path in tmp_path.glob("longtable.db*")}
        await world.host.close()
        for path, data in crashed.items():
            path.write_bytes(data)

        assert longtable("restore", "saved.db").exit_code == 0
        await world.env.restart_bot(world.new_bot())
        assert (await world.opened()).state.to_json() == saved
        await turn_by_typing(world)
        again = world.guild.create_text_channel("again")
        await world.begin(FIRST, world.people[:2], channel=again)
        # Table 2's buttons are still in Discord.
        assert (await world.opened(again)).table.id == 3

        for _ in range(2):
            await world.env.advance_time(86400)
    (replaced,) = (tmp_path / "backups").glob("replaced-*.db")
    assert sql(replaced, "SELECT count(*) FROM tables") == [(2,)]
    dailies = backups.dailies(tmp_path / "backups")
    assert [path.name for path in dailies] == ["daily-2026-01-02.db", "daily-2026-01-03.db"]
    assert sql(dailies[-1], "SELECT id FROM tables ORDER BY id") == [(1,), (3,)]


def test_a_backup_replaces_only_an_earlier_backup(longtable, database, played):
    Path("notes.txt").write_text("mine", encoding="utf-8")
    shutil.copy(played, "another-bot.db")
    before = database.read_bytes()
    for target in (database, "../longtable.db", f"{database}-wal", "notes.txt", "another-bot.db"):
        result = longtable("backup", target)
        assert result.exit_code == 1 and "Choose another name" in result.stderr
    assert (database.read_bytes(), Path("notes.txt").read_text(encoding="utf-8")) == (before, "mine")
    for target in ("new/copy.db", "new/copy.db", "new", "new"):
        assert longtable("backup", target).exit_code == 0
    assert len(list(Path("new").iterdir())) == 3
    assert "2 of 2" in longtable("doctor", "--data-dir", "elsewhere", "--backup", "new/copy.db").stdout
    assert "no database" in longtable("backup", "x.db", "--data-dir", "elsewhere").stderr


def test_a_backup_into_a_new_folder_makes_a_folder_and_a_restore_points_to_it(longtable, database, tmp_path):
    for folder in ("weekly/", tmp_path / "backups"):
        assert longtable("backup", folder).exit_code == 0
        (copy,) = Path(folder).iterdir()
    for typed in (copy.name, f"backups/{copy.name}"):
        assert f"Did you mean {copy}?" in longtable("restore", typed).stderr
    assert "weekly is a folder" in longtable("restore", "weekly").stderr


def test_a_file_in_the_place_of_a_folder_is_named(longtable, database, played, tmp_path):
    (tmp_path / "backups").touch()
    for words in (("restore", played), ("backup", tmp_path / "backups" / "deep" / "copy.db")):
        assert f"{tmp_path / 'backups'} is a file" in longtable(*words).stderr
    assert "backups should be a folder" in longtable("doctor").stdout


def test_a_misspelt_variable_and_a_servers_name_are_explained(longtable, monkeypatch):
    monkeypatch.setenv("LONGTABLE_PURGE_DAY", "0")
    assert "Did you mean LONGTABLE_PURGE_DAYS?" in longtable("doctor").stdout
    for typed in ("My Server", "0", "9" * 19):
        assert "Copy Server ID" in longtable("purge", typed).stderr


def test_a_restore_refuses_what_it_cannot_trust(longtable, database, played, tmp_path):
    Path("text.db").write_text("not a database at all", encoding="utf-8")
    Path("empty.db").touch()
    sql("foreign.db", "CREATE TABLE recipes (name)")
    sql(shutil.copy(played, "newer.db"), "PRAGMA user_version = 999")
    damage(Path(shutil.copy(played, "damaged.db")))
    causes = {
        "missing.db": "there is no file",
        "text.db": "not a database",
        "empty.db": "is empty",
        "foreign.db": "not a Longtable database",
        "newer.db": "newer Longtable",
        "damaged.db": "cannot be used",
        database: "live database itself",
    }
    before = database.read_bytes()
    for file, cause in causes.items():
        result = longtable("restore", file)
        assert result.exit_code == 1 and cause in result.stderr
    with sole_use(tmp_path):
        assert "already running" in longtable("restore", played).stderr
    assert database.read_bytes() == before
    assert [path.name for path in tmp_path.glob("*.db*")] == ["longtable.db"]


def test_a_damaged_database_pushes_no_backup_out_and_is_kept_when_replaced(longtable, database, tmp_path):
    folder = tmp_path / "backups"
    backups.daily_backup(database, folder, date(2026, 1, 1), keep=1)
    damage(database)
    with pytest.raises(sqlite3.DatabaseError):
        backups.daily_backup(database, folder, date(2026, 1, 2), keep=1)
    (sound,) = folder.iterdir()
    damaged = database.read_bytes()
    assert longtable("restore", sound).exit_code == 0
    assert [path.read_bytes() for path in folder.glob("replaced-*.db")] == [damaged]
    assert longtable("doctor").exit_code == 0


@pytest.mark.parametrize("command", ["backup", "restore", "doctor"])
def test_sigterm_leaves_no_copy_of_the_database(played, longtable, tmp_path, monkeypatch, command):
    backups.copy_database(played, database := tmp_path / "longtable.db")
    backups.copy_database(played, earlier := tmp_path / "earlier.db")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(backups, "_check", lambda *_: signal.getsignal(signal.SIGTERM)(signal.SIGTERM, None))
    arguments = {"backup": [tmp_path / "new.db"], "restore": [earlier], "doctor": []}[command]
    assert longtable(command, *arguments).exit_code == 130
    assert set(tmp_path.rglob("*.db*")) == {database, earlier}
