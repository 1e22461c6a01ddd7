"""Points, tie-breaks and ranks."""

from fractions import Fraction
from typing import NamedTuple

from bot.model.league import FORFEIT, Entrant, League, Result

# For staying to the end, and for beating every opponent. 24 divides into whole points at up to five seats.
STAYING, BEATING_ALL = 6, 24
# What a game gives on average, at any size of table.
BYE = STAYING + BEATING_ALL // 2
PER_PAGE = 10


class Standing(NamedTuple):
    rank: int
    # Into the league's entrants.
    number: int
    entrant: Entrant
    points: int
    wins: int
    opponents_average: Fraction
    games: int


def points_for(result: Result, seat: int) -> int:
    place = result.places[seat]
    if result.ending == "bye":
        return BYE
    if place == FORFEIT:
        return 0
    others = result.places[:seat] + result.places[seat + 1 :]
    halves = sum(2 if other == FORFEIT or other > place else other == place for other in others)
    return STAYING + BEATING_ALL * halves // (2 * len(others))


def standings(league: League) -> list[Standing]:
    """By points, then outright wins, then the average points of the opponents met. Beyond that, shared."""
    everyone = range(len(league.entrants))
    earned: list[list[int]] = [[] for _ in everyone]
    opponents: list[list[int]] = [[] for _ in everyone]
    for match in league.matches:
        if match.result:
            for seat, entrant in enumerate(match.entrants):
                earned[entrant].append(points_for(match.result, seat))
                opponents[entrant] += [other for other in match.entrants if other != entrant]
    totals = [sum(points) for points in earned]
    merits = [
        (
            totals[n],
            earned[n].count(STAYING + BEATING_ALL),
            Fraction(sum(totals[other] for other in opponents[n]), len(opponents[n]) or 1),
        )
        for n in everyone
    ]
    ranked: list[Standing] = []
    for position, n in enumerate(sorted(everyone, key=lambda n: merits[n], reverse=True), 1):
        is_tied = ranked and merits[ranked[-1].number] == merits[n]
        rank = ranked[-1].rank if is_tied else position
        ranked.append(Standing(rank, n, league.entrants[n], *merits[n], len(earned[n])))
    return ranked
