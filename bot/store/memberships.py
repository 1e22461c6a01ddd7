"""Which servers the bot is in, which it has left, and all that is stored about one."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Reader, Transaction

_AMONG = "IN (SELECT value FROM json_each(?))"


class Departure(NamedTuple):
    guild_id: int
    left_at: float


class Contents(NamedTuple):
    """By id."""

    tables: list[int]
    leagues: list[int]
    challenges: list[int]


async def note(tx: Transaction, application_id: int, servers: Collection[int], uptime: float) -> list[int]:
    """`servers` are all those that the application is in. Return those that it has newly left."""
    present = json.dumps(list(servers))
    sql = """INSERT INTO memberships (guild_id, application_id) SELECT value, ?1 FROM json_each(?2) WHERE true
             ON CONFLICT DO UPDATE SET application_id = ?1, left_at = NULL
             WHERE application_id IS NOT ?1 OR left_at IS NOT NULL"""
    await tx.run(sql, application_id, present)
    sql = f"""UPDATE memberships SET left_at = ?
              WHERE application_id = ? AND left_at IS NULL AND guild_id NOT {_AMONG} RETURNING guild_id"""
    return [row[0] for row in await tx.rows(sql, uptime, application_id, present)]


async def earlier_posts(db: Reader, servers: Collection[int], limit: int) -> list[tuple[int, int]]:
    """While some server has no application: the latest (channel, message) ids from before that was noted."""
    sql = f"""SELECT post_channel_id, post_id FROM memberships
              WHERE post_channel_id AND post_id AND guild_id {_AMONG}
              AND EXISTS (SELECT 1 FROM memberships WHERE application_id IS NULL)
              ORDER BY post_id DESC LIMIT ?"""
    return list(await db.rows(sql, json.dumps(list(servers)), limit))


async def claim_earlier(tx: Transaction, application_id: int) -> None:
    await tx.run("UPDATE memberships SET application_id = ? WHERE application_id IS NULL", application_id)


async def of_others(db: Reader, application_id: int) -> list[int]:
    sql = "SELECT guild_id FROM memberships WHERE application_id IS NOT ?"
    return [row[0] for row in await db.rows(sql, application_id)]


async def earliest_departure(db: Reader, application_id: int) -> Departure | None:
    sql = """SELECT guild_id, left_at FROM memberships WHERE application_id = ? AND left_at IS NOT NULL
             ORDER BY left_at LIMIT 1"""
    row = await db.row(sql, application_id)
    return Departure(*row) if row else None


async def is_known(db: Reader, guild_id: int) -> bool:
    return await db.row("SELECT 1 FROM memberships WHERE guild_id = ?", guild_id) is not None


async def contents(db: Reader, guild_id: int) -> Contents:
    queries = [f"SELECT id FROM {name} WHERE guild_id = ?" for name in ("tables", "leagues", "challenges")]
    return Contents(*[[row[0] for row in await db.rows(sql, guild_id)] for sql in queries])


async def delete(tx: Transaction, guild_id: int) -> None:
    """All that is left once its tables and leagues are gone. A fact about a server has its id in its name."""
    for name in ("challenges", "results", "ratings", "memberships"):
        await tx.run(f"DELETE FROM {name} WHERE guild_id = ?", guild_id)
    await tx.run("DELETE FROM servers WHERE id = ?", guild_id)
    await tx.run("DELETE FROM facts WHERE name || '-' GLOB ?", f"*-{guild_id}-*")
