"""Opens leagues, and is the one place where they are saved."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from bot.model import Person
from bot.model.bulletin import Bulletin
from bot.model.errors import Refusal
from bot.model.league import League
from bot.runtime.uptime import Uptime
from bot.store import Database, Reader, Transaction, bulletins, leagues
from bot.tables import clocks

# How long a sign-up, or a league that can open no table, waits before it is cancelled.
PATIENCE = 30 * clocks.DAY

BULLETIN = leagues.BULLETIN
# The two messages that a league keeps up to date.
SIGNUP, STANDINGS = "signup", "standings"


@dataclass
class LeagueChange:
    """It holds the database's write lock, so nothing slow belongs in it."""

    league: League
    tx: Transaction
    uptime: float
    news: list[dict[str, str | int]] = field(default_factory=list)
    # False if the league's messages would read as before.
    shows: bool = True

    def tell(self, key: str, **facts: str | int | Person) -> None:
        """Announce `league-news-<key>` in the league's channel."""
        told: dict[str, str | int] = {"key": key}
        for name, fact in facts.items():
            told |= {name: fact.known_as, f"{name}_id": fact.id} if isinstance(fact, Person) else {name: fact}
        self.news.append(told)

    def require(self, *statuses: str) -> None:
        if self.league.status not in statuses:
            raise Refusal(f"league-{self.league.status}")


class Leagues:
    def __init__(self, db: Database, uptime: Uptime) -> None:
        self.db = db
        self.uptime = uptime
        self.on_saved: Callable[[int], None] = lambda league_id: None

    async def open(self, league_id: int) -> League:
        return await _read(self.db, league_id)

    @asynccontextmanager
    async def change(self, league_id: int) -> AsyncIterator[LeagueChange]:
        async with self.db.transaction() as tx, self.change_in(tx, league_id) as change:
            yield change
        self.on_saved(league_id)

    @asynccontextmanager
    async def change_in(self, tx: Transaction, league_id: int) -> AsyncIterator[LeagueChange]:
        """As `change`, within a table's transaction."""
        league = await _read(tx, league_id)
        change = LeagueChange(league, tx, self.uptime.reading)
        members, was_signing_up = league.user_ids(), league.status == "signup"
        yield change
        await _save(change, members, was_signing_up)

    @asynccontextmanager
    async def create(self, league: League) -> AsyncIterator[LeagueChange]:
        async with self.db.transaction() as tx:
            league.id = await leagues.insert(tx, league)
            change = LeagueChange(league, tx, self.uptime.reading)
            yield change
            await _save(change, set(), was_signing_up=True)
        self.on_saved(league.id)


async def _read(db: Reader, league_id: int) -> League:
    league = await leagues.read(db, league_id)
    if league is None:
        raise Refusal("league-gone")
    return league


async def _save(change: LeagueChange, members: set[int], was_signing_up: bool) -> None:
    league, tx = change.league, change.tx
    about = Bulletin(kind=BULLETIN, subject=league.id, channel_id=league.channel_id)
    for part, is_kept in ((SIGNUP, was_signing_up), (STANDINGS, league.round > 0)):
        if is_kept and change.shows:
            await bulletins.put(tx, about.model_copy(update={"part": part}))
    for facts in change.news:
        league.news_count += 1
        news = {"part": str(league.news_count), "lasting": False, "facts": facts}
        await bulletins.put(tx, about.model_copy(update=news))
    due_at = league.stall.since + PATIENCE if league.stall else league.deadline
    await leagues.update(tx, league, due_at if league.active else None)
    if league.user_ids() != members:
        await leagues.set_members(tx, league)
