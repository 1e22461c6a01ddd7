"""What the end of a game does to its players' results and ratings."""

from collections.abc import Iterator, Sequence

from bot import store
from bot.club import ratings
from bot.model import Person, Table
from bot.model.credit import credit_for, mark_left_to_computer
from bot.store import Transaction
from bot.store.results import Rating, Result
from bot.tables import Change


async def record(change: Change) -> None:
    """Add a game's results and ratings to the change that ends it.

    An abandoned game has no places, but those who had left it still lose to those who had not.
    """
    table = change.table
    if table.kind != "game":
        return
    if table.status == "finished":
        mark_left_to_computer(table, await change.log())
        places, rated = list(change.state.places), table.rated
    else:
        places = [1] * len(table.seats)
        rated = table.rated and any(credit_for(seat).forfeited for seat in table.seats)

    async def write(tx: Transaction) -> None:
        for person, result in _results(change):
            if person.id:
                await store.results.add(tx, person.id, table.guild_id, result)
        if rated:
            await _rate(tx, table, places)

    change.writes.append(write)


def _results(change: Change) -> Iterator[tuple[Person, Result]]:
    table, state = change.table, change.state
    for index, credit in enumerate(map(credit_for, table.seats)):
        left = Result(table.id, table.game, state.players, state.players, 0, False, change.now, True)
        results = [(person, left) for person in credit.leavers]
        if credit.finisher and table.status == "finished":
            finished = left._replace(place=state.places[index], score=state.scores[index], left_early=False)
            results.append((credit.finisher, finished))
        for person, result in results:
            began = credit.starter is not None and credit.starter.id == person.id
            yield person, result._replace(rated=table.rated and began)


async def _rating_of(tx: Transaction, table: Table, person: Person) -> Rating:
    """Someone who was forgotten counts as a newcomer, so that leaving takes nobody's win away."""
    stored = await store.results.rating(tx, table.guild_id, table.game, person.id)
    return (stored or ratings.newcomer(person.id))._replace(name=person.known_as)


async def _rate(tx: Transaction, table: Table, places: Sequence[int]) -> None:
    seats, entrants = [], []
    for seat, place in zip(table.seats, places, strict=True):
        credit = credit_for(seat)
        if credit.starter:
            seats.append(seat)
            entrants.append(
                ratings.Entrant(await _rating_of(tx, table, credit.starter), place, credit.forfeited)
            )
    if len(entrants) < 2:
        return
    for seat, entrant, new in zip(seats, entrants, ratings.after_game(entrants), strict=True):
        if new.user_id:
            seat.rating = ratings.shown(entrant.rating), ratings.shown(new)
            seat.provisional = ratings.is_provisional(new)
            await store.results.save_rating(tx, table.guild_id, table.game, new)
