"""What a finished game does to its players' results and ratings."""

from openskill.models import PlackettLuce

from bot.model import Person, Table
from bot.store import Transaction, results
from bot.store.results import Rating, Result
from bot.tables.change import Change

MODEL = PlackettLuce()


def shown(rating: Rating) -> int:
    """A cautious estimate of skill, on a scale that starts at 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))


def record(change: Change) -> None:
    """Whoever began in a seat and does not hold it at the end comes last, whatever it scored."""
    table, state = change.table, change.state
    if table.channel_id is None:
        return
    stayed = [
        n for n, seat in enumerate(table.seats) if not seat.forfeited and not (seat.first and seat.computer)
    ]
    places = {
        n: 1 + sum(state.places[other] < state.places[n] for other in stayed)
        if n in stayed
        else state.players
        for n in range(state.players)
    }
    people = {n: seat.first for n, seat in enumerate(table.seats) if seat.first}
    rated = table.unrated is None and len(people) > 1

    async def write(tx: Transaction) -> None:
        for n, person in people.items():
            result = Result(
                table.id, table.game, places[n], state.players, state.scores[n], rated, change.now
            )
            await results.add(tx, person.id, table.guild_id, result)
        if rated:
            await _rate(tx, table, {person: places[n] for n, person in people.items()})

    change.writes.append(write)


async def _rate(tx: Transaction, table: Table, places: dict[Person, int]) -> None:
    before = [
        await results.rating(tx, table.guild_id, table.game, person.id)
        or Rating(person.id, person.name, MODEL.mu, MODEL.sigma, 0)
        for person in places
    ]
    teams = [[MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = MODEL.rate(teams, ranks=[float(place) for place in places.values()])
    for person, old, (new,) in zip(places, before, after, strict=True):
        rating = Rating(person.id, person.name, new.mu, new.sigma, old.games + 1)
        await results.save_rating(tx, table.guild_id, table.game, rating)
