"""What the end of a game does to its players' results and ratings."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot import store
from bot.model import Move, Person, Seat, Table
from bot.store import Transaction
from bot.store.results import Rating, Result
from bot.tables import Change

MODEL = PlackettLuce()


def shown(rating: Rating) -> int:
    """A cautious estimate of skill, on a scale that starts at 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))


async def record(change: Change) -> None:
    """Add a game's results and ratings to the change that ends it."""
    if change.table.kind != "game":
        return
    if change.table.status == "finished":
        await _record_finish(change)
    else:
        _record_forfeits(change)


async def _record_finish(change: Change) -> None:
    """Whoever gave their seat up, or left over a third of its turns to the computer, comes last."""
    table, state = change.table, change.state
    log = await change.log()
    for index, seat in enumerate(table.seats):
        if seat.first and _left_to_computer(index, seat.since_turn, log):
            seat.forfeited = True
    places = _places(table, state.places)

    async def write(tx: Transaction) -> None:
        for seat, place, score in zip(table.seats, places, state.scores, strict=True):
            if seat.first and seat.first.id:
                result = Result(table.id, table.game, place, state.players, score, table.rated, change.now)
                await store.results.add(tx, seat.first.id, table.guild_id, result)
        if table.rated:
            await _rate(tx, table, places)

    change.writes.append(write)


def _places(table: Table, on_the_board: Sequence[int]) -> list[int]:
    """Those who stayed keep their order, and the others share the last place."""
    seats = list(zip(table.seats, on_the_board, strict=True))
    of_those_who_stayed = [place for seat, place in seats if not seat.forfeited]
    places = []
    for seat, place in seats:
        ahead = sum(other < place for other in of_those_who_stayed)
        places.append(len(seats) if seat.forfeited else 1 + ahead)
    return places


def _record_forfeits(change: Change) -> None:
    """An abandoned game has no result, but those who had given up still lose to those who had not."""
    table = change.table
    places = [2 if seat.forfeited else 1 for seat in table.seats]
    if table.rated and len(set(places)) > 1:
        change.writes.append(lambda tx: _rate(tx, table, places))


def _left_to_computer(seat: int, since_turn: int, log: Sequence[Move]) -> bool:
    own = [move for move in log if move.seat == seat and move.turn >= since_turn]
    turns = {move.turn for move in own}
    by_the_computer = {move.turn for move in own if not move.by_person}
    return 3 * len(by_the_computer) > len(turns)


async def _rating_of(tx: Transaction, table: Table, person: Person) -> Rating:
    """Someone who was forgotten counts as a newcomer, so that leaving takes nobody's win away."""
    stored = await store.results.rating(tx, table.guild_id, table.game, person.id)
    rating = stored or Rating(person.id, "", MODEL.mu, MODEL.sigma, 0)
    return rating._replace(name=person.name or person.account)


async def _rate(tx: Transaction, table: Table, places: Sequence[int]) -> None:
    seats: list[Seat] = []
    before: list[Rating] = []
    ranks: list[float] = []
    for seat, place in zip(table.seats, places, strict=True):
        if seat.first:
            seats.append(seat)
            before.append(await _rating_of(tx, table, seat.first))
            ranks.append(place)
    if len(seats) < 2:
        return
    teams = MODEL.rate([[MODEL.rating(rating.mu, rating.sigma)] for rating in before], ranks=ranks)
    for seat, old, (skill,) in zip(seats, before, teams, strict=True):
        if old.user_id:
            new = old._replace(mu=skill.mu, sigma=skill.sigma, games=old.games + 1)
            seat.rating = shown(old), shown(new)
            await store.results.save_rating(tx, table.guild_id, table.game, new)
