"""`longtable review`. Verdicts are made up here, for speed: tests/rules/test_review.py has real ones."""

import json
from dataclasses import replace

import pytest

from rules import GAMES, records
from rules.game import Verdict
from rules.kit.coach import Coach
from tests.rules.samples import finished, record_text

every_game = pytest.mark.parametrize("game_id", ["glenmore", "wendake"])


@pytest.fixture(autouse=True)
def only_the_first_turn_is_costly(monkeypatch):
    def judge(self, view, played, seed):
        is_first = view.to_json() == first.setdefault("view", view.to_json())
        if not is_first:
            return Verdict(tuple(played), 0, 0)
        return Verdict(tuple(GAMES[view.game].plan(view, "normal", 1)), 0.12, 3)

    first = {}
    monkeypatch.setattr(Coach, "judge", judge)


@pytest.fixture
def review(longtable, tmp_path):
    def review(text, *flags):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return longtable("review", tmp_path / "game.txt", *flags)

    return review


def first_turns(game_id, count):
    whole = replace(finished(game_id), names=("Ann", "Bob"), scores=None)
    cuts = (replace(whole, entries=whole.entries[:length]) for length in range(len(whole.entries)))
    return records.dumps(next(cut for cut in cuts if records.replay(cut).turn == count))


@every_game
def test_the_json_has_each_turn_as_documented(review, game_id):
    found, end = json.loads(review(record_text(game_id), "--json").stdout), records.replay(finished(game_id))
    first, *others = turns = found["turns"]
    assert [turn["turn"] for turn in turns] == list(range(end.turn)) and found["learned"]
    assert (first["loss"], first["points"], first["mark"]) == (0.12, 3, "mistake") and first["best"]
    assert {(turn["loss"], turn["points"], turn["mark"]) for turn in others} == {(0, 0, None)}
    assert all(sum(turn["chances"]) == pytest.approx(1) for turn in turns)
    assert [seat for seat, chance in enumerate(turns[-1]["chances"]) if chance] == list(end.winners)
    own = sum(turn["seat"] == first["seat"] for turn in turns)
    assert found["accuracy"][first["seat"]] == pytest.approx((37 + 100 * (own - 1)) / own, abs=0.1)
    assert found["accuracy"][1 - first["seat"]] == 100 and 0 <= found["turning_point"] < end.turn - 1


@every_game
def test_an_unfinished_record_is_said_to_be_so_and_a_seat_with_no_turn_has_no_accuracy(review, game_id):
    text = review(first_turns(game_id, 1)).stdout
    assert "1 turn reviewed" in text and "stops before the end" in text and "Player 1 (Ann)" in text
    assert "Turn 1, mistake: 3.0 VP, 12% of winning chance" in text
    assert "37%" in text and "no turn" in text and "100%" not in text
    found = json.loads(review(first_turns(game_id, 0), "--json").stdout)
    assert (found["accuracy"], found["turns"], found["turning_point"]) == ([None, None], [], None)


def test_a_damaged_or_missing_record_is_named(review, longtable):
    whole = record_text("glenmore")
    for result, cause in (
        (review(whole[:600], "--json"), "game.txt: "),
        (review(whole.replace("1. take", "1. place", 1)), "move 1,"),
        (longtable("review", "nowhere.txt"), "cannot read nowhere.txt"),
    ):
        assert (result.exit_code, result.stdout) == (1, "") and cause in result.stderr
