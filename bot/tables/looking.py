"""Which table a person's commands act on: the last one that they looked at in that channel.

It is the channel's game, unless they have since opened or touched a private table of theirs, or a game
that is played elsewhere. That last never comes before a table that is under way in a server's channel.
"""

from contextlib import suppress
from typing import NamedTuple

from bot import store
from bot.model import Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.model.people import OtherTable
from bot.store import Database
from bot.tables import access
from bot.tables.storage import Tables


class Meant(NamedTuple):
    table_id: int
    # Whether the person may have another table in mind, so that an answer must say which it is about.
    needs_naming: bool = False


async def meant(tables: Tables, actor: Actor, *, games_only: bool = False) -> Meant:
    db, channel_id, is_direct = tables.db, actor.place.channel_id, actor.place.kind == "direct"
    other = await _other_in(db, actor.person.id, channel_id)
    gives_way = other and other.is_game and not is_direct and await store.tables.active_in(db, channel_id)
    if other and other.in_view and not gives_way and (other.is_game or not games_only):
        return Meant(other.id, needs_naming=True)
    table_id = await channel_table(db, actor)
    if table_id is None:
        raise Refusal("no-game-direct" if is_direct else "no-game")
    return Meant(table_id, needs_naming=is_direct or other is not None)


async def meant_for_channel(tables: Tables, actor: Actor) -> Meant:
    """For the commands that run the channel's game. Where it has none, a challenge in view answers them."""
    other = await _other_in(tables.db, actor.person.id, actor.place.channel_id)
    is_alone = other and other.in_view and await channel_table(tables.db, actor) is None
    if other and is_alone and (await tables.open(other.id)).table.kind == "challenge":
        return Meant(other.id)
    return Meant(await tables.latest_in(actor.place.channel_id))


async def channel_table(db: Database, actor: Actor) -> int | None:
    return await store.tables.latest_in(db, actor.place.channel_id)


async def look_at(db: Database, actor: Actor, table: Table) -> bool:
    """Return whether commands now act on another table.

    In a server, a game of another channel changes nothing unless it is being played.
    """
    is_game, channel_id = table.kind == "game", actor.place.channel_id
    if is_game and access.is_at(actor, table):
        return await look_at_channel(db, actor)
    if is_game and table.status != "running" and actor.place.kind != "direct":
        return False
    wanted = OtherTable(id=table.id, in_view=True, is_game=is_game)
    if await _other_in(db, actor.person.id, channel_id) == wanted:
        return False
    await _remember(db, actor.person.id, channel_id, wanted)
    return True


async def look_at_channel(db: Database, actor: Actor) -> bool:
    other = await _other_in(db, actor.person.id, actor.place.channel_id)
    if other is None or not other.in_view:
        return False
    await _remember(db, actor.person.id, actor.place.channel_id, other.model_copy(update={"in_view": False}))
    return True


async def look_at_notice(tables: Tables, user_id: int, channel_id: int, table: Table) -> None:
    """A turn's notice brings its game into view, unless the person may be typing a turn for another."""
    db = tables.db
    other = await _other_in(db, user_id, channel_id)
    in_view = other.id if other and other.in_view else await store.tables.active_in(db, channel_id)
    with suppress(Refusal):
        if in_view and (await tables.open(in_view)).table.awaits(user_id):
            return
    await _remember(db, user_id, channel_id, OtherTable(id=table.id, in_view=True, is_game=True))


async def _other_in(db: Database, user_id: int, channel_id: int) -> OtherTable | None:
    other = (await store.preferences.of_person(db, user_id)).other_tables.get(channel_id)
    row = await store.tables.read(db, other.id) if other else None
    return other if row and row.status != store.tables.SET_ASIDE else None


async def _remember(db: Database, user_id: int, channel_id: int, other: OtherTable) -> None:
    async with db.transaction() as tx:
        existing = await store.tables.naming(tx, user_id)
        if not existing:
            # They were forgotten meanwhile.
            return
        preferences = await store.preferences.of_person(tx, user_id)
        by_channel = preferences.other_tables | {channel_id: other}
        preferences.other_tables = {key: each for key, each in by_channel.items() if each.id in existing}
        await store.preferences.save_person(tx, user_id, preferences)
