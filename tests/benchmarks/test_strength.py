import json

import pytest

from benchmarks import strength
from rules import GAMES, simulation

FIRST = next(iter(GAMES))


@pytest.fixture
def seeds_played(monkeypatch):
    seeds, play = [], simulation.play
    monkeypatch.setattr(simulation, "play", lambda match, seed: seeds.append(seed) or play(match, seed))
    return seeds


def measure(folder, games, first_seed=10):
    arguments = f"{FIRST} random,random --games {games} --first-seed {first_seed} --workers 1 --out"
    strength.main([*arguments.split(), str(folder)])
    (path,) = folder.iterdir()
    result = json.loads(path.read_text(encoding="utf-8"))["result"]
    return result["games"], result["wins"], result["mean_scores"]


def test_a_resumed_match_plays_only_what_is_left_and_ends_the_same(tmp_path, seeds_played):
    measure(tmp_path / "resumed", 2)
    resumed = measure(tmp_path / "resumed", 5)
    assert seeds_played == [10, 11, 12, 13, 14]
    assert resumed == measure(tmp_path / "whole", 5)


def test_games_with_other_settings_or_code_are_not_added_up(tmp_path, seeds_played, monkeypatch):
    measure(tmp_path, 1)
    measure(tmp_path, 1, first_seed=20)
    monkeypatch.setattr(strength, "fingerprint", lambda game: "edited")
    assert measure(tmp_path, 2, first_seed=20)[0] == 2
    assert seeds_played == [10, 20, 20, 21]


def test_the_table_says_when_a_target_is_missed():
    settings = {"game": FIRST, "match": ["hard", "normal"], "nodes": {"hard": 500}}
    result = {"games": 60, "win_rates": [0.65], "intervals": [[0.524, 0.758]], "turn_seconds": {}}
    row = strength.table([{"settings": settings, "result": result}]).splitlines()[-1]
    assert "| 60 | 65.0% | 52.4% to 75.8% | 70%, missed | hard 500 |" in row


def test_a_bare_budget_is_the_measured_levels():
    assert strength.node_budgets(["500", "normal=20"], "hard") == {"hard": 500, "normal": 20}
    with pytest.raises(ValueError, match="hard=many"):
        strength.node_budgets(["many"], "hard")
