"""Lists of tables, each holding only what its reader may know of."""

import math

from bot import store
from bot.model import Table
from bot.model.actor import Actor
from bot.store import Database
from bot.tables import access, clocks, consent, stopping
from render.registry import playable_games

# What a table is to a person, most pressing first.
STANDINGS = ("yours", "asked", "lobby", "running", "lent", "paused", "shelved")


def standing(table: Table, user_id: int) -> str:
    if table.status == "running" and not table.paused and table.held_by(user_id) == table.to_move:
        return "yours"
    if user_id in table.invited or any(user_id in question.awaited for question in table.questions):
        return "asked"
    if table.status == "lobby" and user_id in consent.awaited(table):
        return "asked"
    if table.status != "running":
        return table.status
    if table.paused:
        return "paused"
    is_lent = table.seat_of(user_id) is not None and table.held_by(user_id) is None
    return "lent" if is_lent else "running"


def _in_order(tables: list[Table], user_id: int) -> list[Table]:
    playable = [table for table in tables if table.game in playable_games()]
    return sorted(playable, key=lambda table: (STANDINGS.index(standing(table, user_id)), table.active_at))


async def _of_server(db: Database, guild_id: int, *statuses: str) -> list[Table]:
    return [table for status in statuses for table in await store.tables.of_server(db, guild_id, status)]


async def own(db: Database, user_id: int) -> list[Table]:
    """The unfinished tables, on any server, where someone has a seat or is asked something."""
    named = await store.tables.of_person(db, user_id)
    found = [t for t in named if t.seat_of(user_id) is not None or standing(t, user_id) == "asked"]
    return _in_order(found, user_id)


async def awaiting(db: Database, user_id: int) -> list[Table]:
    """The games, on any server, where it is someone's turn: by deadline, then the longest waiting."""
    found = [table for table in await own(db, user_id) if table.awaits(user_id)]
    return sorted(found, key=lambda table: clocks.deadline(table, 0) or math.inf)


async def in_sight(db: Database, actor: Actor) -> list[Table]:
    """The server's open and running tables, in the channels that this person can see."""
    every = await _of_server(db, actor.guild_id, "lobby", "running")
    return _in_order([table for table in every if access.can_see(actor, table)], actor.person.id)


async def resumable(db: Database, actor: Actor) -> list[Table]:
    if actor.place.kind == "direct":
        return [
            table for table in await own(db, actor.person.id) if table.status == "shelved" or table.paused
        ]
    statuses = ("shelved", "running") if actor.is_moderator else ("shelved",)
    every = await _of_server(db, actor.guild_id, *statuses)
    return [table for table in every if table.game in playable_games() and stopping.can_resume(actor, table)]
