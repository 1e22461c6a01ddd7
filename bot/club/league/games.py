"""A league's game at its table: opening it, stopping it, and reading its result."""

from collections.abc import Sequence

from bot.model import Seat, Table
from bot.model.credit import credit_for, mark_left_to_computer
from bot.model.league import FORFEIT, Ending, Entrant, Fixture, League, Match, Result
from bot.model.table import STAND_IN
from bot.store import Reader, leagues
from bot.tables import Change, Tables, clocks, lobby, notices, opening, stopping
from render.markdown import timestamp

# The computer plays a late turn, so that nobody waits; and nothing is played with help or taken back unasked.
TABLE_OPTIONS = {"timeout": "computer", "undo": "strict", "hints": "off"}


def entrants_of(league: League, match: Match) -> list[Entrant]:
    return [league.entrants[index] for index in match.entrants]


async def new_table(tables: Tables, league: League, match: Match) -> Table:
    """The computer sits in for anyone who has gone since the pairing."""
    table = await opening.new_table(tables, league.game, league.guild_id, league.locale)
    table.locale = league.locale
    table.options |= league.options
    table.table_options |= TABLE_OPTIONS | {"pace": league.pace}
    table.seats = [
        Seat(computer=STAND_IN) if entrant.departure else Seat(person=entrant.person)
        for entrant in entrants_of(league, match)
    ]
    return table


async def begin(change: Change, league: League, match: Match) -> None:
    table = change.table
    table.fixture = Fixture(league_id=league.id, opened_at=change.uptime, waited=[0] * len(table.seats))
    deadline = timestamp(change.now + league.round_hours * clocks.HOUR, "f")
    welcome = change.notice(
        "notice-call-league-table", round=match.round, rounds=league.rounds, table=match.number, time=deadline
    )
    await lobby.begin(change)
    # The first board calls the first player.
    others = [person.id for person in table.players if person != table.mover.holder]
    await notices.call_all(change, welcome, others, "league")


async def still_counts(db: Reader, table: Table) -> bool:
    """Whether a league awaits this table's result."""
    league = await leagues.read(db, table.fixture.league_id) if table.fixture else None
    return bool(league and league.active and any(match.table_id == table.id for match in league.undecided))


async def stop(change: Change) -> None:
    if change.table.fixture and not change.table.ended:
        change.table.fixture.stopped_at = change.uptime
        await stopping.abandon(change, key="notice-league-deadline")


async def tell_of_walkover(change: Change) -> None:
    if change.table.status == "running":
        change.notice("notice-league-walkover")


def _result(ending: Ending, merits: Sequence[int | None], scores: Sequence[int] = ()) -> Result:
    """The higher merit has the better place, and None is a forfeit."""
    stayed = [merit for merit in merits if merit is not None]
    places = [FORFEIT if merit is None else 1 + sum(other > merit for other in stayed) for merit in merits]
    return Result(ending=ending, places=places, scores=list(scores))


def drawn(ending: Ending, staying: Sequence[bool]) -> Result:
    return _result(ending, [0 if stays else None for stays in staying])


async def result_of(tables: Tables, table_id: int, entrants: Sequence[Entrant]) -> Result | None:
    """None while the game is undecided. Only entrants are placed: the computer takes nobody's points."""
    opened = await tables.open(table_id)
    table, state, fixture = opened.table, opened.state, opened.table.fixture
    assert fixture
    if table.status == "abandoned":
        mark_left_to_computer(table, await tables.log(table_id))
    staying = [bool(credit.finisher) and not credit.forfeited for credit in map(credit_for, table.seats)]
    if table.status == "finished":
        merits = [-place if stays else None for place, stays in zip(state.places, staying, strict=True)]
        return _result("finished", merits, state.scores)
    staying = [stays and not entrant.departure for stays, entrant in zip(staying, entrants, strict=True)]
    if fixture.stopped_at is not None:
        # Or whoever is ahead could win by not playing.
        too_long = (fixture.stopped_at - fixture.opened_at) / 2
        seats = zip(state.scores, staying, fixture.waited, strict=True)
        merits = [score if stays and waited <= too_long else None for score, stays, waited in seats]
        return _result("deadline", merits, state.scores)
    if sum(staying) < 2:
        return drawn("walkover", staying)
    return drawn("abandoned", staying) if table.ended else None
