"""simulate, replay, pack and bench, as someone at a terminal uses them."""

import json
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import version

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app, bench
from rules import GAMES, records
from tests.rules.samples import exported, finished, manifest, record_text

FIRST, SECOND, *_ = GAMES
every_game = pytest.mark.parametrize("game_id", GAMES)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def mistake(command):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert result.exit_code != 0
    assert result.stdout == ""
    return result.stderr


def test_the_module_runs_and_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == f"longtable {version('longtable')}\n"
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"discord", "PIL", "simcord"}


@every_game
def test_simulated_games_replay_to_the_scores_reported(game_id, tmp_path):
    option = GAMES[game_id].options[0]
    chosen = f"--option {option.id}={option.values[-1]}"
    report = json.loads(run(f"simulate {game_id} --games 2 --seed 4 {chosen} --out kept --json"))
    even, odd = (json.loads(run(["replay", str(path), "--json"])) for path in sorted(tmp_path.glob("kept/*")))
    assert (report["games"], sum(report["wins"])) == (2, 2)
    assert report["mean_scores"] == [(even["scores"][n] + odd["scores"][1 - n]) / 2 for n in (0, 1)]
    assert report["decisions_per_second"] > 0
    assert even["options"][option.id] == option.values[-1]


def test_simulate_prints_rates_and_intervals():
    lines = run(["simulate", GAMES[FIRST].title, "--seats", "Random, random", "--games", "1"])
    assert "random 1 100.0% 20.7% to 100.0%" in " ".join(lines.split())


def test_simulate_never_overwrites_another_games_record(tmp_path):
    exported(FIRST, tmp_path / "box", "mine")
    for extra in ("", "", "--pack box"):
        run(f"simulate {FIRST} --games 1 --out kept {extra}")
    packs = [records.loads(path.read_bytes()).pack.id for path in tmp_path.glob("kept/*")]
    assert sorted(packs) == sorted([GAMES[FIRST].default_pack.id, "mine"])


@every_game
def test_replay_draws_the_game(game_id, tmp_path):
    record = finished(game_id)
    second_turn = next(move for move, entry in enumerate(record.entries) if entry.seat == 1)
    short = replace(
        record, entries=record.entries[: second_turn + 1], scores=None, names=("[bold]Zoé\x1b[2J", "B")
    )
    (tmp_path / "game.txt").write_text(records.dumps(short), encoding="utf-16")
    output = run("replay game.txt --png new/last.png --gif all.gif --locale fr")
    assert "unfinished" in output
    assert "[bold]Zoé [2J" in output
    with Image.open("new/last.png") as still, Image.open("all.gif") as animation:
        assert (still.format, animation.format) == ("PNG", "GIF")
        # The set-up, the first turn, and the start of the second.
        assert animation.n_frames == 3


@every_game
def test_an_exported_pack_checks_and_is_drawn(game_id):
    run(f"pack export {game_id} my/box")
    report = json.loads(run("pack check my/box --games 1 --json"))
    assert report["game"] == game_id
    assert report["games"] >= 2 * len(report["player_counts"])
    assert "default pack's id" in report["notes"][0]
    for picture in ("proof_sheet", "board"):
        with Image.open(report[picture]) as image:
            assert image.width > 500


def test_export_leaves_someones_files_alone(tmp_path):
    path = manifest(FIRST, exported(FIRST, tmp_path / "box"))
    path.write_text("An evening's work", encoding="utf-8")
    assert "not empty" in mistake(f"pack export {FIRST} box")
    assert path.read_text(encoding="utf-8") == "An evening's work"


@every_game
def test_check_lists_the_faults_of_every_file(game_id, tmp_path):
    files = [path for path in exported(game_id, tmp_path / "box").iterdir() if path.suffix != ".md"]
    for path in files:
        path.write_text("???", encoding="utf-8")
    complaint = mistake("pack check box")
    assert all(f"\n  {path.name}: " in complaint for path in files)


def test_check_reports_a_game_that_cannot_be_played(tmp_path, monkeypatch):
    monkeypatch.setattr("rules.simulation.MAX_STEPS", 5)
    exported(FIRST, tmp_path / "box")
    assert "seed 0): the game never ends" in mistake("pack check box")


def test_bench_measures_every_game():
    report = json.loads(run("bench --games 1 --images 1 --rounds 1 --json"))
    assert list(report["games"]) == list(GAMES)
    for figures in report["games"].values():
        assert figures.keys() == bench.ROWS.keys()
        assert 0 < figures["one_option_share"] < 1
        assert figures["board_max_bytes"] > 10_000


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("simulate chess", f"unknown game 'chess': choose from {FIRST}"),
        (f"simulate {FIRST} --seats random,clever", "'clever': choose from random, easy"),
        (f"simulate {FIRST} --seats random", "players, not 1"),
        (f"simulate {FIRST} --games 0", "--games"),
        (f"simulate {FIRST} --option sheet", "name=value"),
        (f"simulate {FIRST} --option colour=red", "unknown option 'colour'"),
        (f"simulate {FIRST} --out game.txt", "cannot make the folder game.txt"),
        (f"simulate {FIRST} --pack nowhere", "nowhere"),
        (f"simulate {SECOND} --pack box", f"a pack for {GAMES[FIRST].title}"),
        ("replay nowhere.txt", "cannot read nowhere.txt"),
        ("replay box", "cannot read box"),
        ("replay cut.txt --json", "cut.txt: move 40, line"),
        ("replay game.txt --png game.txt", "a file of their own"),
        ("replay game.txt --png box", "cannot write box"),
        ("replay game.txt --png a.png --locale de", "unknown language 'de'"),
        (f"pack export {FIRST} game.txt", "is a file"),
        ("pack check .", "holds no pack"),
        ("pack check game.txt", "cannot be read"),
    ],
)
def test_a_mistake_is_named_on_standard_error(command, words, tmp_path):
    text = record_text(FIRST)
    (tmp_path / "game.txt").write_text(text, encoding="utf-8")
    (tmp_path / "cut.txt").write_text(text[: text.index("  41. ")], encoding="utf-8")
    exported(FIRST, tmp_path / "box")
    assert words in mistake(command)
