"""Leagues, and who is named in each."""

import json
import logging
from typing import NamedTuple

from pydantic import ValidationError

from bot.model.league import League
from bot.store.database import Reader, Transaction

log = logging.getLogger(__name__)

BULLETIN = "league"


class LeagueRow(NamedTuple):
    id: int
    channel_id: int
    active: bool


async def read(db: Reader, league_id: int) -> League | None:
    document = await db.value("SELECT document FROM leagues WHERE id = ?", league_id)
    try:
        return League.model_validate_json(document) if document else None
    except ValidationError:
        log.error("League %s cannot be read", league_id)
        return None


async def of_server(db: Reader, guild_id: int) -> list[LeagueRow]:
    """Those under way, then the rest, each newest first."""
    sql = """SELECT id, channel_id, due_at IS NOT NULL AS active FROM leagues WHERE guild_id = ?
             ORDER BY active DESC, id DESC"""
    return [LeagueRow(*row) for row in await db.rows(sql, guild_id)]


async def due_times(db: Reader, guild_id: int | None = None) -> dict[int, float]:
    """By id, for the leagues under way in one server or in all."""
    sql = "SELECT id, due_at FROM leagues WHERE due_at IS NOT NULL AND guild_id = coalesce(?, guild_id)"
    return dict(await db.rows(sql, guild_id))


async def naming(db: Reader, user_id: int) -> list[int]:
    return [
        row[0] for row in await db.rows("SELECT league_id FROM league_members WHERE user_id = ?", user_id)
    ]


async def insert(tx: Transaction, league: League) -> int:
    sql = "INSERT INTO leagues (guild_id, channel_id, document) VALUES (?, ?, '') RETURNING id"
    return int(await tx.value(sql, league.guild_id, league.channel_id))


async def update(tx: Transaction, league: League, due_at: float | None) -> None:
    sql = "UPDATE leagues SET channel_id = ?, due_at = ?, document = ? WHERE id = ?"
    await tx.run(sql, league.channel_id, due_at, league.model_dump_json(), league.id)


async def set_members(tx: Transaction, league: League) -> None:
    await tx.run("DELETE FROM league_members WHERE league_id = ?", league.id)
    sql = "INSERT INTO league_members SELECT value, ? FROM json_each(?)"
    await tx.run(sql, league.id, json.dumps(list(league.user_ids())))


async def delete(tx: Transaction, league_id: int) -> None:
    await tx.run("DELETE FROM leagues WHERE id = ?", league_id)


async def set_aside(tx: Transaction, league_id: int) -> None:
    """Its document stays, and it no longer takes up its channel."""
    await tx.run("UPDATE leagues SET due_at = NULL WHERE id = ?", league_id)


async def blank_in_news(tx: Transaction, user_id: int) -> None:
    """Take a person out of the announcements that are still to be posted."""
    sql = """UPDATE bulletins SET document = json_set(document, ?1 || '_id', 0, ?1, '')
             WHERE kind = ?2 AND json_valid(document) AND json_extract(document, ?1 || '_id') = ?3"""
    for fact in ("by", "who"):
        await tx.run(sql, f"$.facts.{fact}", BULLETIN, user_id)
