"""Whatever a newcomer plays, the tutorial tells the truth, and all that is needed to win."""

import re

import pytest

from tests.render.kit.learner import take_tutorial

# GM-11.3
VP_FOR_LEAD = {0: 0, 1: 1, 2: 2, 3: 3, 4: 5}


@pytest.fixture(scope="module")
def routes():
    return [take_tutorial("glenmore", seed) for seed in range(30)]


def meeting(routes, words):
    views = [view for route in routes for text, view in route.lessons if words in text]
    assert views, words
    return views


def numbers(text):
    return [int(found.replace("−", "-")) for found in re.findall(r"[−-]?\d+", text)]


def test_everyone_meets_all_that_is_essential(routes):
    for route in routes:
        results = ["scoring-1", "scoring-2", "scoring-3", "final"]
        assert list(route.screens) == ["goal", "display", "scorings", *results]
        told = " ".join(text for text, _ in (*route.lessons, *route.screens.values()))
        for words in (
            "most **victory points (VP)** at the end wins",
            "Whoever is last on the track plays",
            "corners included",
            "bought with coins",
            "1, 2, 3, 5 or 8 VP",
            "the third **ends the game**",
            "each coin gives 1 VP",
            "costs 3",
        ):
            assert words in told


def test_what_a_lesson_says_of_the_position_is_so(routes):
    for view in meeting(routes, "Take **A · Forest**: it is free"):
        nearest = next(space.tile for space in view.track if space.tile)
        assert (nearest.kind, nearest.cost) == ("forest", ())
    for view in meeting(routes, "Pick a cell"):
        assert any(step.verb == "place" for step in view.legal_steps())
    for view in meeting(routes, "You can make a trade now"):
        usable = [step.args[0] for step in view.legal_steps() if step.verb == "activate"]
        assert {view.mover.plots[cell].tile.kind for cell in usable} & {"butcher", "fair", "grocer", "bridge"}


def test_each_scoring_is_told_as_the_rules_count_it(routes):
    leaders = set()
    for route in routes:
        for number, (yours, theirs) in enumerate(route.end.scorings, 1):
            *lines, last = route.screens[f"scoring-{number}"][0].splitlines()[2:]
            totals = [0, 0]
            for line, you, they in zip(lines, yours, theirs, strict=True):
                lead = abs(you.count - they.count)
                vp = VP_FOR_LEAD.get(lead, 8)
                totals[they.count > you.count] += vp
                who = "Your lead" if you.count > they.count else "Its lead" if lead else "No lead"
                assert who in line and numbers(line) == [you.count, they.count, *([lead, vp] if lead else [])]
                leaders.add(who)
            assert numbers(last) == totals
    assert len(leaders) == 3


def test_the_final_count_adds_up(routes):
    for route in routes:
        smallest = min(len(clan.plots) for clan in route.end.clans)
        for line, clan in zip(route.screens["final"][0].splitlines()[2:], route.end.clans, strict=True):
            before, cards, coins, size, tiles, total = numbers(line)
            assert (coins, tiles, size) == (clan.coins, len(clan.plots), -3 * (tiles - smallest))
            assert before + cards + coins + size == total == clan.vp
