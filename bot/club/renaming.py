"""Keeps the name under which a person is stored the one that they go by now."""

import logging
from contextlib import suppress

from cachetools import LRUCache

from bot import store
from bot.club.league import people as league_people
from bot.club.league.storage import Leagues
from bot.model import Person, Table
from bot.model.errors import Refusal, StoreError
from bot.tables import Tables

log = logging.getLogger(__name__)

PEOPLE_IN_MEMORY = 10_000


class Renamer:
    """Names differ from server to server. Someone who is not stored stays so."""

    def __init__(self, tables: Tables, leagues: Leagues) -> None:
        self._tables = tables
        self._leagues = leagues
        # By server and person, a hash of the name that the store is known to agree with.
        self._checked: LRUCache[tuple[int, int], int] = LRUCache(PEOPLE_IN_MEMORY)

    async def notice(self, guild_id: int, person: Person) -> None:
        """Call it with no table locked. If the database fails, the next call tries again."""
        key = guild_id, person.id
        if self._checked.pop(key, None) != hash(person):
            try:
                await self._rename(guild_id, person)
            except StoreError as error:
                log.warning("A change of name could not be stored: %s", error)
                return
        self._checked[key] = hash(person)

    async def _rename(self, guild_id: int, person: Person) -> None:
        db = self._tables.db
        if await store.results.has_other_name(db, guild_id, person.id, person.known_as):
            async with db.transaction() as tx:
                await store.results.rename(tx, guild_id, person.id, person.known_as)
        await league_people.rename(self._leagues, guild_id, person)
        for table_id in await store.tables.naming_otherwise(db, guild_id, person):
            with suppress(Refusal):
                async with self._tables.change(table_id) as change:
                    _rename_at(change.table, person)


def _rename_at(table: Table, person: Person) -> None:
    for seat in table.seats:
        seat.replace_person(person.id, person)
    for question in table.all_questions:
        question.replace_person(person.id, person)
