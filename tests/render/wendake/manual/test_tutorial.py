"""Whatever a newcomer plays, the tutorial tells the truth, and all that is needed to win."""

import re

import pytest

from tests.render.kit.learner import take_tutorial


@pytest.fixture(scope="module")
def routes():
    return [take_tutorial("wendake", seed) for seed in range(16)]


def meeting(routes, words):
    found = [(text, view) for route in routes for text, view in route.lessons if words in text]
    assert found, words
    return found


def test_everyone_meets_all_that_is_essential(routes):
    for route in routes:
        assert list(route.screens) == ["goal", "grid", "map", "masks", "turtles", "restore", "final"]
        told = " ".join(text for text, _ in route.screens.values())
        for words in (
            "the highest total of **victory points (VP)** wins",
            "lower track of each pair",
            "a row, a column or a diagonal",
            "at least 3 fields, 3 hunting grounds or 3 canoes",
            "7 years",
            "one combination of **alike** (A A) or **different** (A B) masks",
        ):
            assert words in told


def test_what_a_lesson_says_of_the_position_is_so(routes):
    for text, view in meeting(routes, "Try **"):
        assert f"mark {re.search(r'Try ..(.)', text)[1]}" in map(str, view.legal_steps())
    for _, view in meeting(routes, "Your second tile"):
        assert len(view.mover.markers) == 1
    for _, view in meeting(routes, "One cell finishes"):
        assert sum(step.verb == "mark" for step in view.legal_steps()) == 1
    for _, view in meeting(routes, "Your line is done"):
        assert len(view.mover.markers) == 3 and view.mover.order_place is None
    for _, view in meeting(routes, "to end your turn"):
        assert "end" in map(str, view.legal_steps())
    for _, view in meeting(routes, "Take one that you like"):
        assert any(step.verb == "take" for step in view.legal_steps())


def test_the_final_count_adds_up(routes):
    for route in routes:
        lines = route.screens["final"][0].splitlines()[2:]
        for player, own in zip(route.end.seats, (lines[:4], lines[4:]), strict=True):
            (total,), *pairs, (turtles, swap) = ([int(n) for n in re.findall(r"\d+", line)] for line in own)
            assert [pair[:2] for pair in pairs] == [[player.tracks[t] for t in p] for p in route.end.pairs]
            assert all(vp == min(one, other) for one, other, vp in pairs)
            assert (turtles, swap) == (sum(each.reward.vp for each in player.turtles), player.swap_token)
            assert total == sum(pair[2] for pair in pairs) + turtles + swap == route.end.scores[player.seat]
