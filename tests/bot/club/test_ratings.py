"""Ratings follow the result."""

from itertools import combinations, product

import pytest

from bot.club.ratings import Entrant, after_game, is_provisional, newcomer, shown
from bot.store.results import Rating

EQUALS = [newcomer(1), Rating(1, "", 31, 4, 20), Rating(1, "", 18, 1, 300)]


def patterns(players):
    """Every order of finishing, ties included, in every seating."""
    scores = product(range(players), repeat=players)
    return {tuple(1 + sum(other > own for other in each) for own in each) for each in scores}


def gains(entrants):
    return [shown(new) - shown(old.rating) for old, new in zip(entrants, after_game(entrants), strict=True)]


@pytest.mark.parametrize(("players", "count"), [(2, 3), (3, 13), (4, 75), (5, 541)])
def test_among_equals_a_better_place_gains_more_and_a_shared_place_the_same(players, count):
    assert len(patterns(players)) == count
    for rating, places in product(EQUALS, patterns(players)):
        gained = gains([Entrant(rating, place) for place in places])
        for (place, gain), (worse, other) in combinations(sorted(zip(places, gained, strict=True)), 2):
            assert gain == other if place == worse else gain > other, (places, gained)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_leaving_never_gains_whoever_else_plays_or_leaves(players):
    people = [newcomer(1), Rating(2, "", 45, 2, 80)]
    for ratings, left in product(product(people, repeat=players), product((False, True), repeat=players)):
        entrants = [Entrant(rating, 1, gone) for rating, gone in zip(ratings, left, strict=True)]
        assert all(gain <= 0 for gain, gone in zip(gains(entrants), left, strict=True) if gone)
        assert [new.games for new in after_game(entrants)] == [old.games + 1 for old in ratings]


def test_a_leaver_loses_to_the_last_of_those_who_stayed():
    leaver, second, third = gains([Entrant(newcomer(1), place, place == 1) for place in (1, 2, 3)])
    assert second > third > 0 > leaver


def test_a_rating_is_provisional_until_its_fifth_game():
    assert [is_provisional(Rating(1, "", 25, 5, games)) for games in (1, 4, 5)] == [True, True, False]
