"""Runs leagues. A pass does whatever a league and its tables still lack, so a kill is harmless."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

from bot.club.league import games, people, rounds
from bot.club.league.acts import require_game
from bot.club.league.storage import PATIENCE, Leagues
from bot.model import Place, Table
from bot.model.directory import Directory
from bot.model.errors import Refusal
from bot.model.league import League, Match, Result
from bot.runtime.pacer import Pacer
from bot.runtime.tasks import KeyedTasks
from bot.store import Transaction, leagues
from bot.store import tables as stored_tables
from bot.tables import Change, Tables, seats, stopping
from render.text import say
from rules import GAMES

# All leagues together keep to this many requests a second, and leave the rest of Discord's 50 to games.
REQUESTS_A_SECOND, BURST = 12, 12
# A thread, its welcome and its board.
REQUESTS_A_TABLE = 3
# Seconds before trying again what Discord refused: first, and once the channel has been told.
SOON, LATER = 5, 300
# The most seconds that a table waits for the board of the one before. A busy host opens them more slowly.
POSTING = 30
# A deadline that has moved by fewer seconds than this is not shown anew.
DRIFT = 60


class Threads(Protocol):
    """What a league needs of Discord."""

    @property
    def is_ready(self) -> bool: ...

    def require(self, guild_id: int, channel_id: int, *, opening: bool = True) -> None: ...

    def titled(self, guild_id: int, channel_id: int, title: str) -> list[Place]: ...

    async def open(self, guild_id: int, channel_id: int, title: str) -> Place: ...

    def is_known(self, channel_id: int) -> bool: ...

    async def is_deleted(self, channel_id: int) -> bool: ...


class LeagueRunner:
    """`posted` waits for a table's posts, so that a league queues only one board at a time for drawing."""

    def __init__(
        self,
        all_leagues: Leagues,
        tables: Tables,
        directory: Directory,
        threads: Threads,
        posted: Callable[[int, float], Awaitable[None]],
    ) -> None:
        self._leagues = all_leagues
        self._tables = tables
        self._directory = directory
        self._threads = threads
        self._posted = posted
        self._pacer = Pacer(REQUESTS_A_SECOND, BURST)
        self._refused_once: set[int] = set()
        self.tasks = KeyedTasks("leagues", self._run)

    async def run_due(self) -> float | None:
        _, steady, uptime = self._leagues.uptime.read()
        times = await leagues.due_times(self._leagues.db)
        for league_id in (league_id for league_id, time in times.items() if time <= uptime):
            self.tasks.wake(league_id)
        return min((time + steady - uptime for time in times.values() if time > uptime), default=None)

    async def wake_all(self, guild_id: int | None) -> None:
        for league_id in await leagues.due_times(self._leagues.db, guild_id):
            self.tasks.wake(league_id)

    def table_saved(self, change: Change) -> None:
        """An ordinary move is nothing to the league."""
        table = change.table
        if table.fixture and (table.status != "running" or any(p.kind == "notice" for p in change.posts)):
            self.tasks.wake(table.fixture.league_id)

    async def _run(self, league_id: int) -> float | None:
        league = await leagues.read(self._leagues.db, league_id)
        if league is None:
            async with self._leagues.db.transaction() as tx:
                await leagues.set_aside(tx, league_id)
            return None
        if not league.active or not self._threads.is_ready:
            return None
        if await self._expire(league) or league.status == "signup":
            return None
        try:
            await self._advance(league)
        except Refusal as refusal:
            return await self._stall(league, refusal.reason)
        self._refused_once.discard(league_id)
        return None

    async def _expire(self, league: League) -> bool:
        waits_until = league.stall.since + PATIENCE if league.stall else league.deadline
        if (league.status == "running" and not league.stall) or self._leagues.uptime.reading < waits_until:
            return False
        async with self._leagues.change(league.id) as change:
            if change.league.status == league.status:
                change.league.status = "cancelled"
                change.tell(f"expired-{league.status}")
        return True

    async def _stall(self, league: League, cause: str) -> float:
        if cause in ("thread-refused", "channel-busy", "outdated") and league.id not in self._refused_once:
            self._refused_once.add(league.id)
            return SOON
        if league.stall is None or league.stall.cause != cause:
            async with self._leagues.change(league.id) as change:
                rounds.set_stall(change, cause)
        return LATER

    async def _advance(self, league: League) -> None:
        """A step that saves the league wakes the next pass, which starts from what is stored."""
        waiting = next((match for match in league.undecided if match.table_id is None), None)
        # Settling reads every table of the round, so it waits until all are open.
        can_open = waiting and not league.stall and set(waiting.entrants) <= set(league.remaining)
        if not can_open and await self._settle(league):
            return
        if not league.undecided and league.round == league.rounds:
            async with self._leagues.change(league.id) as change:
                if change.league.status == "running":
                    rounds.finish(change)
            return
        require_game(league.game)
        self._threads.require(league.guild_id, league.channel_id, opening=False)
        if not league.undecided:
            await self._pair(league)
        elif waiting:
            await self._open(league, waiting)
        else:
            await self._watch(league)

    async def _settle(self, league: League) -> bool:
        """Resign for those who have gone, and score what is decided. Return whether anything was."""
        results = {}
        for match in league.undecided:
            if result := await self._result(league, match):
                results[match.number] = result
        if results:
            async with self._leagues.change(league.id) as change:
                for match in change.league.undecided:
                    match.result = results.get(match.number)
        for match in league.undecided:
            if match.table_id and match.number in results and results[match.number].ending == "walkover":
                await self._at_table(match.table_id, games.tell_of_walkover)
        return bool(results)

    async def _result(self, league: League, match: Match) -> Result | None:
        entrants = games.entrants_of(league, match)
        staying = [not entrant.departure for entrant in entrants]
        if match.table_id is None:
            return games.drawn("walkover", staying) if sum(staying) < 2 else None
        try:
            table = await self._table(match.table_id)
            for gone in (entrant.person for entrant in entrants if entrant.departure):
                if gone.id and not table.ended and table.seat_of(gone.id) is not None:
                    async with self._tables.change(table.id) as change:
                        if not change.table.ended and change.table.seat_of(gone.id) is not None:
                            await seats.resign(change, gone)
            if table.ended or not all(staying) or any(seat.forfeited for seat in table.seats):
                return await games.result_of(self._tables, table.id, entrants)
        except Refusal:
            # The table is damaged, or its game is missing. It may be mended before the deadline.
            return games.drawn("abandoned", staying) if self._is_late(league) else None
        return None

    async def _table(self, table_id: int) -> Table:
        """Without its position, which a pass over a hundred tables has no use for."""
        row = await stored_tables.read(self._tables.db, table_id)
        if row and row.status in ("running", "finished", "abandoned"):
            with suppress(ValueError):
                return stored_tables.parse(table_id, row.document)
        return (await self._tables.open(table_id)).table

    def _is_late(self, league: League) -> bool:
        return not league.stall and self._leagues.uptime.reading >= league.deadline

    async def _pair(self, league: League) -> None:
        await self._pacer.wait(1)
        league = await people.check_organiser(self._leagues, self._directory, league)
        left = []
        for index in league.remaining:
            await self._pacer.wait(1)
            if await self._directory.has_left(league.guild_id, league.entrants[index].person.id):
                left.append(index)
        league = await self._leagues.open(league.id)
        out = {*left, *rounds.absentees(league)}
        playing = [index for index in league.remaining if index not in out]
        groups = await asyncio.to_thread(rounds.next_groups, league, playing)
        async with self._leagues.change(league.id) as change:
            if change.league.status == "running":
                rounds.begin(change, groups, left)

    async def _open(self, league: League, match: Match) -> None:
        table = await games.new_table(self._tables, league, match)
        table.place = await self._thread(league, match)

        async def link(tx: Transaction) -> None:
            async with self._leagues.change_in(tx, league.id) as change:
                now = change.league
                # Someone may have been forgotten while the thread was being made.
                if not now.active or games.entrants_of(now, match) != games.entrants_of(league, match):
                    raise Refusal("outdated")
                (stored,) = (each for each in now.undecided if each.number == match.number)
                stored.table_id, change.shows = table.id, now.stall is not None
                rounds.set_stall(change, None)
                rounds.restart_deadline(change)

        async with self._tables.create(table, GAMES[league.game].default_pack) as change:
            await games.begin(change, league, match)
            change.writes.append(link)
        self._refused_once.discard(league.id)
        self.tasks.wake(league.id)
        await self._posted(table.id, POSTING)

    async def _thread(self, league: League, match: Match) -> Place:
        """A thread that was made just before a kill is known by its title."""
        facts = {"league": str(league.id), "round": match.round, "table": match.number}
        title = say(league.locale, "league-thread", game=GAMES[league.game].title, **facts)
        await self._pacer.wait(REQUESTS_A_TABLE)
        for place in self._threads.titled(league.guild_id, league.channel_id, title):
            if not await stored_tables.latest_in(self._tables.db, place.channel_id):
                return place
        return await self._threads.open(league.guild_id, league.channel_id, title)

    async def _watch(self, league: League) -> None:
        """Every table of the round is open."""
        is_late = self._is_late(league)
        for match in league.undecided:
            assert match.table_id
            try:
                table = await self._table(match.table_id)
            except Refusal:
                continue
            if is_late:
                await self._at_table(table.id, games.stop)
            elif not table.ended and await self._has_lost_its_place(table):
                place = await self._thread(league, match)
                async with self._tables.change(table.id) as change:
                    if not change.table.ended and change.table.place == table.place:
                        await stopping.reopen(change, place, "post-league-thread")
                await self._posted(table.id, POSTING)
        if not is_late:
            await self._announce(league)

    async def _at_table(self, table_id: int, act: Callable[[Change], Awaitable[None]]) -> None:
        await self._pacer.wait(1)
        with suppress(Refusal):
            async with self._tables.change(table_id) as change:
                await act(change)

    async def _has_lost_its_place(self, table: Table) -> bool:
        place = table.place
        if self._directory.availability(table.guild_id, place.channel_id, place.parent_id) == "gone":
            return True
        if self._threads.is_known(place.channel_id):
            return False
        await self._pacer.wait(1)
        return await self._threads.is_deleted(place.channel_id)

    async def _announce(self, league: League) -> None:
        """Tell of a new round, and show its deadline anew when an outage has moved it."""
        told_round, told_time = league.announced
        offset = self._leagues.uptime.offset
        if (
            not league.stall
            and told_round == league.round
            and abs(league.deadline + offset - told_time) < DRIFT
        ):
            return
        async with self._leagues.change(league.id) as change:
            rounds.set_stall(change, None)
            change.league.announced = league.round, change.league.deadline + offset
            if told_round != league.round:
                change.tell("round", round=league.round)
