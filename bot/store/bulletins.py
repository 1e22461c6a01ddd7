"""The bulletins that are posted, and which of them are out of date."""

import logging
import time
from typing import NamedTuple

from pydantic import ValidationError

from bot.model.bulletin import Bulletin
from bot.store.database import Reader, Transaction

log = logging.getLogger(__name__)

SIGNAL = "bulletins"


class BulletinRow(NamedTuple):
    id: int
    # Rises each time that it is put. With the id, it makes the nonce.
    version: int
    message_id: int | None
    bulletin: Bulletin


async def put(tx: Transaction, bulletin: Bulletin) -> None:
    """Have it posted, or brought up to date, once the transaction is committed."""
    sql = """INSERT INTO bulletins (kind, subject, part, channel_id, version, document)
             VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET version = version + 1, pending = 1, document = excluded.document,
             message_id = iif(channel_id = excluded.channel_id, message_id, NULL),
             channel_id = excluded.channel_id"""
    key = bulletin.kind, bulletin.subject, bulletin.part
    # From the clock, so that even a restored backup repeats no nonce.
    await tx.run(sql, *key, bulletin.channel_id, int(time.time() * 1000), bulletin.model_dump_json())
    tx.signal(SIGNAL)


async def touch(tx: Transaction, kind: str, subject: int | None) -> None:
    """Have a subject's bulletins written again, if it has any. None stands for every subject."""
    sql = "UPDATE bulletins SET version = version + 1, pending = 1 WHERE kind = ?"
    await (tx.run(sql, kind) if subject is None else tx.run(f"{sql} AND subject = ?", kind, subject))
    tx.signal(SIGNAL)


async def exists(db: Reader, kind: str, subject: int | None) -> bool:
    sql = "SELECT 1 FROM bulletins WHERE kind = ?"
    row = await (
        db.row(f"{sql} LIMIT 1", kind) if subject is None else db.row(f"{sql} AND subject = ?", kind, subject)
    )
    return row is not None


async def channels_waiting(db: Reader) -> list[int]:
    return [row[0] for row in await db.rows("SELECT DISTINCT channel_id FROM bulletins WHERE pending")]


async def pending(db: Reader, channel_id: int) -> list[BulletinRow]:
    sql = """SELECT id, version, message_id, document FROM bulletins
             WHERE pending AND channel_id = ? ORDER BY id"""
    rows = []
    for row_id, version, message_id, document in await db.rows(sql, channel_id):
        try:
            rows.append(BulletinRow(row_id, version, message_id, Bulletin.model_validate_json(document)))
        except ValidationError:
            log.error("Bulletin %s cannot be read, and is left out", row_id)
    return rows


async def mark_sent(tx: Transaction, row: BulletinRow, message_id: int | None) -> None:
    """One that was put again meanwhile stays pending."""
    if not row.bulletin.lasting:
        await tx.run("DELETE FROM bulletins WHERE id = ? AND version = ?", row.id, row.version)
        return
    sql = "UPDATE bulletins SET message_id = ?, pending = (version != ?) WHERE id = ? AND channel_id = ?"
    await tx.run(sql, message_id, row.version, row.id, row.bulletin.channel_id)


async def remove(tx: Transaction, kind: str, subject: int) -> None:
    """Stop keeping a subject's bulletins up to date. Their messages stay."""
    await tx.run("DELETE FROM bulletins WHERE kind = ? AND subject = ?", kind, subject)
