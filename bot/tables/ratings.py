"""What the end of a game does to its players' results and ratings."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.model import Move, Table
from bot.store import Transaction, moves, results
from bot.store.results import Rating, Result
from bot.tables.change import Change

MODEL = PlackettLuce()


def shown(rating: Rating) -> int:
    """A cautious estimate of skill, on a scale that starts at 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))


async def record(change: Change) -> None:
    """Whoever gave their seat up, or left over a third of its turns to the computer, comes last."""
    table, state = change.table, change.state
    if table.channel_id is None:
        return
    log = [*await moves.since(change.db, table.id), *change.moves]
    for index, seat in enumerate(table.seats):
        seat.forfeited |= seat.first is not None and _left_to_computer(index, seat.since_turn, log)
    stayed = [index for index, seat in enumerate(table.seats) if not seat.forfeited]
    places = [
        1 + sum(state.places[other] < state.places[n] for other in stayed) if n in stayed else state.players
        for n in range(state.players)
    ]
    rated = table.unrated is None

    async def write(tx: Transaction) -> None:
        for seat, place, score in zip(table.seats, places, state.scores, strict=True):
            if seat.first and seat.first.id:
                result = Result(table.id, table.game, place, state.players, score, rated, change.now)
                await results.add(tx, seat.first.id, table.guild_id, result)
        if rated:
            await _rate(tx, table, places)

    change.writes.append(write)


def record_forfeits(change: Change) -> None:
    """An abandoned game has no result, but those who had given up still lose to those who had not."""
    table = change.table
    places = [1 + seat.forfeited for seat in table.seats]
    if table.unrated is None and len(set(places)) > 1:
        change.writes.append(lambda tx: _rate(tx, table, places))


def _left_to_computer(seat: int, since_turn: int, log: Sequence[Move]) -> bool:
    own = [move for move in log if move.seat == seat and move.turn >= since_turn]
    return 3 * len({move.turn for move in own if not move.by_person}) > len({move.turn for move in own})


async def _rate(tx: Transaction, table: Table, places: Sequence[int]) -> None:
    """Someone who was forgotten counts as a newcomer, so that leaving takes nobody's win away."""
    ranked = [
        (seat, seat.first, place) for seat, place in zip(table.seats, places, strict=True) if seat.first
    ]
    if len(ranked) < 2:
        return
    before = [
        await results.rating(tx, table.guild_id, table.game, person.id)
        or Rating(person.id, person.name, MODEL.mu, MODEL.sigma, 0)
        for _, person, _ in ranked
    ]
    teams = [[MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = MODEL.rate(teams, ranks=[float(place) for *_, place in ranked])
    for (seat, first, _), old, (new,) in zip(ranked, before, after, strict=True):
        if first.id:
            person = seat.person if seat.person and seat.person.id == first.id else first
            rating = Rating(person.id, person.name or person.account, new.mu, new.sigma, old.games + 1)
            seat.rating = shown(old), shown(rating)
            await results.save_rating(tx, table.guild_id, table.game, rating)
