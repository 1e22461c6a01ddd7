"""The command line, when a plug-in is broken or gone."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.rig.plugins import installed
from tests.rig.world import running


@pytest.fixture
def plugins(tmp_path):
    with installed(tmp_path / "site") as plugins:
        yield plugins


def test_the_doctor_reports_each_plugin_that_fails(longtable, plugins):
    plugins.add("sound")
    plugins.add_broken("import-error", "one")
    plugins.add_broken("no-messages", "two")
    plugins.add("three", files={"presentation.py": "def draw(position, voice): return 1 / 0"})
    result = longtable("doctor")
    assert result.exit_code == 1 and "3 faults found" in result.stderr
    assert "ok     plug-ins  Sound, Three" in result.stdout
    assert "'one' of the package plugin_one is left out: ModuleNotFoundError" in result.stdout
    assert "'two' of the package plugin_two is left out: it has no messages" in result.stdout
    assert "the board of Three fails (division by zero): update or uninstall" in result.stdout


def test_a_command_names_the_cause_of_a_plugins_failure(longtable, plugins, tmp_path):
    plugins.add_broken("six-seats", "one")
    plugins.add_broken("presentation-error", "two")
    assert "2 to 5 seats" in longtable("simulate", "one").stderr
    longtable("simulate", "two", "--games", 1, "--out", tmp_path / "records")
    (record,) = (tmp_path / "records").iterdir()
    result = longtable("replay", record, "--png", "board.png")
    assert result.exit_code == 1 and "RuntimeError: no paint" in result.stderr


def test_the_doctor_says_which_game_a_kept_table_needs(longtable, tmp_path, blank_pictures):
    async def begin():
        async with running(tmp_path) as world:
            await world.begin("glenmore", world.people[:2])

    asyncio.run(begin())
    with closing(sqlite3.connect(tmp_path / "longtable.db", isolation_level=None)) as connection:
        connection.execute("UPDATE tables SET document = json_set(document, '$.game', 'gone')")
    result = longtable("doctor")
    assert result.exit_code == 0 and "table 1 is kept until the game 'gone' is back" in result.stdout
