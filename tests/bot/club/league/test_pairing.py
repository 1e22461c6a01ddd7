"""The spread of tables, opponents and seats."""

from collections import Counter
from itertools import combinations

import pytest

from bot.club.league.pairing import pair, table_sizes

ANY = (2, 3, 4, 5)


def season(entrants, size, rounds, allowed=ANY):
    played = []
    for _ in range(rounds):
        played.append(pair(range(entrants), size, allowed, played))
    return played


def meetings(played):
    return Counter(two for groups in played for group in groups for two in combinations(sorted(group), 2))


def seats(played):
    return Counter((one, seat) for groups in played for group in groups for seat, one in enumerate(group))


@pytest.mark.parametrize("size", ANY)
def test_every_field_from_2_to_200(size):
    for entrants in range(2, 201):
        played = season(entrants, size, 3)
        for groups in played:
            assert sorted(one for group in groups for one in group) == list(range(entrants))
            sizes = {len(group) for group in groups}
            assert min(sizes) >= 2 and max(sizes) - min(sizes) <= 1 and max(sizes) <= max(size, 3)
        # With fewer tables than seats at one, people must meet again; so must five, as a pair and a trio.
        if entrants >= size * size and entrants != 5:
            assert max(meetings(played).values()) == 1, entrants
        assert max(seats(played).values()) <= 2, entrants
        sizes = Counter(len(group) for group in played[0] for _ in group)
        unusual = min(sizes, key=sizes.get)
        if len(sizes) > 1 and entrants >= 2 * size * size:
            times = Counter(one for groups in played for g in groups if len(g) == unusual for one in g)
            assert max(times.values()) <= -(-3 * sizes[unusual] // entrants) + 1, entrants


@pytest.mark.parametrize(
    ("entrants", "size", "rounds"), [(4, 2, 3), (12, 2, 11), (9, 3, 4), (16, 4, 5), (25, 5, 6)]
)
def test_where_a_perfect_design_exists_everyone_meets_everyone_once(entrants, size, rounds):
    assert meetings(season(entrants, size, rounds)) == Counter(combinations(range(entrants), 2))


@pytest.mark.parametrize(("entrants", "size"), [(2, 2), (3, 3), (4, 4), (5, 5), (16, 4), (200, 4), (200, 5)])
def test_at_even_tables_everyone_has_each_seat_once(entrants, size):
    assert set(seats(season(entrants, size, size)).values()) == {1}


@pytest.mark.parametrize("size", ANY)
def test_the_longest_league_of_200_repeats_no_opponent(size):
    played = season(200, size, 12)
    assert max(meetings(played).values()) == 1
    counts = seats(played)
    assert all(abs(counts[one, seat] - 12 / size) <= 2 for one in range(200) for seat in range(size))


def test_withdrawals_bring_no_repeats():
    played = []
    for number in range(5):
        played.append(pair(range(3 * number, 50), 4, ANY, played))
    assert max(meetings(played).values()) == 1


def test_a_bye_is_the_last_resort_and_goes_round():
    assert [table_sizes(n, 4, ANY) for n in (1, 5, 13)] == [[], [3, 2], [4, 3, 3, 3]]
    assert table_sizes(5, 2, ANY) == [3, 2] and table_sizes(5, 4, (3, 4)) == [4]
    played = season(5, 2, 5, allowed=(2,))
    assert sorted(groups[-1] for groups in played) == [[0], [1], [2], [3], [4]]
