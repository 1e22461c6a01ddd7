"""Which table a person's commands act on: the last one that they looked at in that channel.

It is the channel's game, unless they have since opened or touched a tutorial or a loaded record there.
"""

from typing import NamedTuple

from bot import store
from bot.model import Table
from bot.model.actor import Actor
from bot.model.people import PrivateTable
from bot.store import Database
from bot.tables import access
from bot.tables.storage import Tables


class Meant(NamedTuple):
    table_id: int
    # Whether the person has a private table in this channel, so that an answer must say which it is about.
    needs_naming: bool = False


async def meant(tables: Tables, actor: Actor) -> Meant:
    private = await _private_here(tables.db, actor)
    if private and private.in_view:
        return Meant(private.id, needs_naming=True)
    return Meant(await tables.latest_in(actor.place.channel_id), needs_naming=private is not None)


async def channel_table(db: Database, actor: Actor) -> int | None:
    return await store.tables.latest_in(db, actor.place.channel_id)


async def look_at(db: Database, actor: Actor, table: Table) -> bool:
    """Return whether commands now act on another table. A game of another channel changes nothing."""
    if table.kind == "game":
        return access.is_at(actor, table) and await look_at_channel(db, actor)
    wanted = PrivateTable(id=table.id, in_view=True)
    if await _private_here(db, actor) == wanted:
        return False
    await _remember(db, actor, wanted)
    return True


async def look_at_channel(db: Database, actor: Actor) -> bool:
    private = await _private_here(db, actor)
    if private is None or not private.in_view:
        return False
    await _remember(db, actor, PrivateTable(id=private.id, in_view=False))
    return True


async def _private_here(db: Database, actor: Actor) -> PrivateTable | None:
    preferences = await store.preferences.of_person(db, actor.person.id)
    private = preferences.private_tables.get(actor.place.channel_id)
    row = await store.tables.read(db, private.id) if private else None
    return private if row and row.status != store.tables.SET_ASIDE else None


async def _remember(db: Database, actor: Actor, private: PrivateTable) -> None:
    user_id = actor.person.id
    async with db.transaction() as tx:
        preferences = await store.preferences.of_person(tx, user_id)
        existing = await store.tables.private_of(tx, user_id)
        by_channel = preferences.private_tables | {actor.place.channel_id: private}
        preferences.private_tables = {key: each for key, each in by_channel.items() if each.id in existing}
        await store.preferences.save_person(tx, user_id, preferences)
