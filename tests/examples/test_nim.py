"""examples/nim, installed by pip into a folder that only these tests see."""

import ast
import json
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import VARIABLES
from rules import GAMES
from tests.rig.plugins import installed

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/nim"
CONTRACT_TESTS = (
    "tests/rules/test_every_game.py",
    "tests/rules/test_fuzzing.py",
    "tests/rules/test_records.py",
    "tests/render/test_every_game.py",
)
PLUGINS = ("nim", "race", "cards")


def run_python(site, *arguments):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((str(ROOT), str(site))), "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with Nim installed, and two more games: one without options or chance, one with secrets."""
    site = tmp_path_factory.mktemp("site")
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    run_python(site, "-m", "pip", "install", *offline, "--target", site, EXAMPLE)
    with installed(site) as plugins:
        plugins.add("race")
        plugins.add_with_secrets("cards")
    return site


@pytest.fixture
def longtable(site, tmp_path, monkeypatch):
    """Runs a command with those games installed, away from this machine's settings."""

    def longtable(command):
        result = CliRunner().invoke(app, command.split(), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    monkeypatch.chdir(tmp_path)
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    with installed(site):
        yield longtable


def run_tests(site, folder, *arguments):
    return run_python(site, "-m", "pytest", "-v", "-p", "no:cacheprovider", "--basetemp", folder, *arguments)


def test_it_is_small_and_not_installed_by_default():
    files = [path for pattern in ("*.py", "*.ftl", "*.toml") for path in EXAMPLE.rglob(pattern)]
    assert 100 < sum(len(path.read_text(encoding="utf-8").splitlines()) for path in files) < 150
    assert "nim" not in GAMES


def offered_names():
    """By module, the names that docs/architecture.md lets a plug-in import."""
    text = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+\.plugin)` \|(.*)\|$", text, re.M)
    return {module: set(re.findall(r"`(\w+)`", names)) for module, names in rows}


def test_it_imports_only_the_names_that_the_docs_list():
    offered = offered_names()
    assert offered == {name: set(import_module(name).__all__) for name in ("rules.plugin", "render.plugin")}
    others = {*sys.stdlib_module_names, "PIL", "longtable_nim"}
    for path in EXAMPLE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                assert {alias.name.partition(".")[0] for alias in node.names} <= others
            elif isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] not in others:
                assert {alias.name for alias in node.names} <= offered.get(node.module, set())


def test_the_contract_tests_pass(site, tmp_path):
    report = run_tests(site, tmp_path, *CONTRACT_TESTS, "-k", " or ".join((*PLUGINS, "installed")))
    for file in CONTRACT_TESTS:
        for game in PLUGINS:
            assert re.search(rf"{file}::\w+\[\S*{game}\S* PASSED", report)


def test_it_is_played_to_the_end_through_the_bot(site, tmp_path):
    assert "6 passed" in run_tests(site, tmp_path, "tests/examples/through_the_bot.py")


def test_a_worker_plays_it_without_discord_or_pictures(site):
    script = """
import sys
from rules import GAMES
game = GAMES["nim"]
print(*game.plan(game.start(2, 0).view(0), "easy", 0), {"discord", "PIL", "render"} & set(sys.modules))
"""
    assert re.fullmatch(r"take [abc] \d set\(\)\n", run_python(site, "-c", script))


def test_the_command_line_works_with_it(longtable, tmp_path):
    longtable("pack export nim box")
    file = tmp_path / "box/nim.toml"
    file.write_text(file.read_text(encoding="utf-8").replace("[3, 4, 5]", "[1, 1, 1]"), encoding="utf-8")
    assert json.loads(longtable("pack check box --json"))["game"] == "nim"
    longtable("simulate nim --pack box --option rules=misere --games 1 --out records")
    (record,) = (tmp_path / "records").iterdir()
    replayed = json.loads(longtable(f"replay records/{record.name} --gif game.gif --json"))
    # Of three single counters, the first player takes the last, and so loses.
    assert (replayed["turns"], replayed["winners"]) == (3, [1])
    assert (
        json.loads(longtable("simulate nim --seats normal,random --games 4 --workers 2 --json"))["games"] == 4
    )
    assert "plug-ins  Cards, Nim, Race" in longtable("doctor --data-dir data")
    figures = json.loads(longtable("bench --games 1 --images 1 --rounds 1 --json"))["games"]
    assert {game: figures[game]["players"] for game in PLUGINS} == {"nim": 2, "race": 2, "cards": 3}
