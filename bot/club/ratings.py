"""Ratings: how a game's order changes them, and how they are shown."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bot.store.results import Rating

# It compares every pair of players, so that among equals a better place never gains less, ties included.
MODEL = BradleyTerryFull()
# A rating is provisional until it rests on this many games.
SETTLED_AFTER = 5


class Entrant(NamedTuple):
    rating: Rating
    place: int
    forfeited: bool = False


def newcomer(user_id: int) -> Rating:
    return Rating(user_id, "", MODEL.mu, MODEL.sigma, 0)


def _cautious(rating: Rating) -> float:
    return rating.mu - 3 * rating.sigma


def shown(rating: Rating) -> int:
    """A cautious estimate of skill, on a scale that starts at 1000."""
    return round(1000 + 40 * _cautious(rating))


def is_provisional(rating: Rating) -> bool:
    return rating.games < SETTLED_AFTER


def after_game(entrants: Sequence[Entrant]) -> list[Rating]:
    """Those who stayed keep their order, and those who forfeited share the place behind them."""
    last = max(entrant.place for entrant in entrants) + 1
    teams = [[MODEL.rating(entrant.rating.mu, entrant.rating.sigma)] for entrant in entrants]
    ranks: list[float] = [last if entrant.forfeited else entrant.place for entrant in entrants]
    ratings = []
    for (old, _, forfeited), (skill,) in zip(entrants, MODEL.rate(teams, ranks=ranks), strict=True):
        new = old._replace(mu=skill.mu, sigma=skill.sigma)
        # Any game makes a rating surer, which alone can raise it.
        if forfeited and _cautious(new) > _cautious(old):
            new = old
        ratings.append(new._replace(games=old.games + 1))
    return ratings
