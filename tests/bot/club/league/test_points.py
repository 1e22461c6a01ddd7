"""Points, tie-breaks, and the file for a spreadsheet."""

import csv
import io

import pytest

from bot.club.league.export import as_text, results_csv
from bot.club.league.standings import points_for, standings
from bot.delivery.league_text import podium
from bot.model import Person
from bot.model.league import FORFEIT, Entrant, League, Match, Result
from render.voice import Voice


def league_of(names, *games):
    """A game is its round, then its entrants with their places."""
    terms = {"game": "glenmore", "locale": "en", "table_size": 2, "rounds": 2, "round": 2, "round_hours": 1}
    people = [Person(id=number + 1, name=name) for number, name in enumerate(names)]
    matches = [
        Match(round=n, number=1, entrants=list(each), result=Result(ending="finished", places=each.values()))
        for n, each in games
    ]
    entrants = [Entrant(person=person) for person in people]
    return League(
        guild_id=1,
        channel_id=1,
        organiser=people[0],
        pace="live",
        entrants=entrants,
        matches=matches,
        **terms,
    )


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2], [30, 6]),
        ([1, 2, 3], [30, 18, 6]),
        ([4, 3, 2, 1], [6, 14, 22, 30]),
        ([1, 2, 3, 4, 5], [30, 24, 18, 12, 6]),
        ([1, 1, 3, 3, 5], [27, 27, 15, 15, 6]),
        ([1, 0, 2], [30, 0, 18]),
        ([0, 0], [0, 0]),
    ],
)
def test_points(places, points):
    assert [points_for(Result(ending="finished", places=places), n) for n in range(len(places))] == points


def test_ties_go_to_wins_then_to_opponents_and_are_then_shared():
    first_round = [(1, {0: 1, 1: 2}), (1, {2: 1, 3: 2}), (1, {4: 1, 5: 1}), (1, {6: 1, 7: 1})]
    league = league_of(
        "abcdefgh", *first_round, (2, {0: 2, 2: 1}), (2, {1: 1, 3: 2}), (2, {4: 1, 6: 1}), (2, {5: 1, 7: 1})
    )
    # a and b have 36 and a win. a's opponents average 48, b's 24. e to h have 36 from two ties.
    ranks = {each.entrant.person.name: each.rank for each in standings(league)}
    assert ranks == {"c": 1, "a": 2, "b": 3, "e": 4, "f": 4, "g": 4, "h": 4, "d": 8}


@pytest.mark.parametrize(
    "name", ["=1+1", "+33", "-x", "@SUM(A1)", "＝A1", "007", "1e5", "TRUE", "Mar 3", "août-12"]
)
def test_what_a_spreadsheet_would_interpret_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(("locale", "separator", "average"), [("en", ",", "6.00"), ("fr", ";", "6,00")])
def test_the_file_suits_the_readers_spreadsheet(locale, separator, average):
    data = results_csv(league_of(['Zoé "李", 2', "x;=A1,-B2"], (1, {0: 1, 1: 2})), locale)
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\r\n") == 3
    heading, first, second = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert len(heading) == len(first) == len(second) == 7 + 2 * 6
    assert first[:6] == ["1", 'Zoé "李", 2', "", "30", "1", average] and second[1] == "x;'=A1,'-B2"


def test_the_podium_names_the_tie_break_between_equal_points():
    # a: 30 + 6, with a win, against d and e. b: 18 + 18 against c, who has the same.
    wins = league_of("abcde", (1, {0: 1, 3: 2}), (1, {1: 1, 2: 1}), (2, {0: 2, 4: 1}), (2, {1: 1, 2: 1}))
    assert podium(wins, standings(wins), Voice("en")) == [
        "🥇 **a** · 36 points · ahead on outright wins (1 to 0)",
        "🥈 **b** and **c** · 36 points",
    ]
    # a beat someone who stayed, for 6, and b someone who forfeited.
    met = league_of("abcd", (1, {0: 1, 2: 2}), (1, {1: 1, 3: FORFEIT}))
    assert podium(met, standings(met), Voice("en"))[:2] == [
        "🥇 **a** · 30 points · ahead on opponents’ average points (6 to 0)",
        "🥈 **b** · 30 points",
    ]
