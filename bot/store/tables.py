"""Tables, their snapshots, their packs and their timers."""

import asyncio
import json
import logging
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.model import Person, Table
from bot.store import upgrade
from bot.store.database import Reader, Transaction
from rules.steps import Json

log = logging.getLogger(__name__)

# A status of the row alone: the document of a corrupt table is left as it was found.
SET_ASIDE = "set-aside"


class TableRow(NamedTuple):
    status: str
    document: str
    snapshot: str | None
    message_id: int | None


class PlaceRow(NamedTuple):
    table_id: int
    guild_id: int
    channel_id: int
    parent_id: int
    blocked: bool


def parse(table_id: int, document: str) -> Table:
    """Read a document of any release, or raise ValueError."""
    table = Table.model_validate(upgrade.table(json.loads(document)))
    table.id = table_id
    return table


def _field(name: str) -> str:
    """SQL for a field of the document, which is NULL if that is damaged."""
    return f"CASE WHEN json_valid(document) THEN json_extract(document, '$.{name}') END"


async def read(db: Reader, table_id: int) -> TableRow | None:
    row = await db.row("SELECT status, document, snapshot, message_id FROM tables WHERE id = ?", table_id)
    return TableRow(*row) if row else None


async def active_in(db: Reader, channel_id: int) -> int | None:
    sql = "SELECT id FROM tables WHERE channel_id = ? AND status IN ('lobby', 'running')"
    table_id: int | None = await db.value(sql, channel_id)
    return table_id


async def latest_in(db: Reader, channel_id: int) -> int | None:
    """The channel's open or running table, or else its last game."""
    sql = f"""SELECT id FROM tables WHERE channel_id = ? AND status != 'closed'
              ORDER BY {_field("active_at")} DESC NULLS FIRST, id DESC LIMIT 1"""
    return await active_in(db, channel_id) or await db.value(sql, channel_id)


async def active_places(db: Reader, guild_id: int | None) -> list[PlaceRow]:
    """Where the open and running tables of a server stand, or those of all servers."""
    sql = """SELECT id, guild_id, channel_id, parent_id, blocked FROM tables INDEXED BY active_places
             WHERE status IN ('lobby', 'running') AND channel_id IS NOT NULL"""
    rows = await (db.rows(sql) if guild_id is None else db.rows(f"{sql} AND guild_id = ?", guild_id))
    return [PlaceRow(*row) for row in rows]


async def count_active(db: Reader, guild_id: int) -> int:
    sql = """SELECT count(*) FROM tables
             WHERE guild_id = ? AND status IN ('lobby', 'running') AND kind = 'game'"""
    return int(await db.value(sql, guild_id))


async def of_server(db: Reader, guild_id: int, status: str) -> list[Table]:
    sql = """SELECT id, document FROM tables WHERE guild_id = ? AND status = ? AND kind = 'game'
             ORDER BY id DESC LIMIT 1000"""
    return await asyncio.to_thread(_readable, await db.rows(sql, guild_id, status))


async def of_person(db: Reader, user_id: int) -> list[Table]:
    """The unfinished games that name a person."""
    sql = """SELECT id, document FROM members CROSS JOIN tables ON id = table_id
             WHERE user_id = ? AND status IN ('lobby', 'running', 'shelved') AND kind = 'game'"""
    return _readable(await db.rows(sql, user_id))


async def active_of_other_games(db: Reader, games: Sequence[str]) -> list[Table]:
    sql = """SELECT id, document FROM tables INDEXED BY active_tables_by_game
             WHERE status IN ('lobby', 'running') AND game NOT IN (SELECT value FROM json_each(?))
             AND kind = 'game'"""
    return _readable(await db.rows(sql, json.dumps(games)))


async def naming(db: Reader, user_id: int) -> list[int]:
    return [row[0] for row in await db.rows("SELECT table_id FROM members WHERE user_id = ?", user_id)]


async def naming_otherwise(db: Reader, guild_id: int, person: Person) -> list[int]:
    """A server's tables that have this person under another name. No document is parsed."""
    sql = """SELECT id FROM members CROSS JOIN tables ON id = table_id
             WHERE user_id = ? AND guild_id = ? AND instr(replace(document, ?, ''), ?) ORDER BY id DESC"""
    rows = await db.rows(sql, person.id, guild_id, person.model_dump_json(), f'{{"id":{person.id},"name":')
    return [row[0] for row in rows]


async def with_timers_naming(db: Reader, user_id: int) -> list[int]:
    sql = "SELECT table_id FROM members CROSS JOIN timers USING (table_id) WHERE user_id = ?"
    return [row[0] for row in await db.rows(sql, user_id)]


async def private_of(db: Reader, user_id: int) -> list[int]:
    """Someone's tutorials and loaded records, oldest first."""
    sql = """SELECT id FROM members CROSS JOIN tables ON id = table_id
             WHERE user_id = ? AND kind IN ('tutorial', 'record') ORDER BY id"""
    return [row[0] for row in await db.rows(sql, user_id)]


async def practices_of(db: Reader, user_id: int) -> list[int]:
    sql = "SELECT id FROM members CROSS JOIN tables ON id = table_id WHERE user_id = ? AND kind = 'practice'"
    return [row[0] for row in await db.rows(sql, user_id)]


async def waiting_for_computer(db: Reader) -> list[int]:
    return [row[0] for row in await db.rows("SELECT id FROM tables WHERE computer_to_move")]


def _readable(rows: Iterable[Sequence[object]]) -> list[Table]:
    tables = []
    for table_id, document in rows:
        try:
            tables.append(parse(int(str(table_id)), str(document)))
        except ValueError:
            log.warning("Table %s cannot be read, and is left out of a list", table_id)
    return tables


async def insert(tx: Transaction, table: Table) -> int:
    sql = """INSERT INTO tables (id, guild_id, kind, game, status, document)
             VALUES (?, ?, ?, ?, 'closed', '') RETURNING id"""
    return int(await tx.value(sql, table.id or None, table.guild_id, table.kind, table.game))


async def reserve_id(tx: Transaction, table: Table) -> int:
    """An id that no other table will get, though this one may never be saved."""
    table_id = await insert(tx, table)
    await tx.run("DELETE FROM tables WHERE id = ?", table_id)
    return table_id


async def update(tx: Transaction, table: Table, snapshot: Json | None) -> None:
    """Save a table, and its snapshot if one is given."""
    await tx.run(
        """UPDATE tables SET channel_id = ?, parent_id = ?, blocked = ?, status = ?, computer_to_move = ?,
           document = ?, snapshot = coalesce(?, snapshot) WHERE id = ?""",
        table.place.channel_id if table.place.gets_posts else None,
        table.place.parent_id,
        table.blocked,
        table.status,
        table.computer_level is not None,
        table.model_dump_json(),
        snapshot and json.dumps(snapshot, separators=(",", ":")),
        table.id,
    )


async def set_members(tx: Transaction, table_id: int, user_ids: Iterable[int]) -> None:
    await tx.run("DELETE FROM members WHERE table_id = ?", table_id)
    sql = "INSERT INTO members SELECT value, ? FROM json_each(?)"
    await tx.run(sql, table_id, json.dumps(list(user_ids)))


async def set_message(tx: Transaction, table_id: int, message_id: int | None) -> None:
    await tx.run("UPDATE tables SET message_id = ? WHERE id = ?", message_id, table_id)


async def set_aside(tx: Transaction, table_id: int) -> None:
    await tx.run("UPDATE tables SET status = ?, computer_to_move = 0 WHERE id = ?", SET_ASIDE, table_id)
    await set_timer(tx, table_id, None)


async def all_set_aside(db: Reader) -> list[int]:
    return [row[0] for row in await db.rows(f"SELECT id FROM tables WHERE status = '{SET_ASIDE}'")]


async def blank_person(tx: Transaction, table_id: int, user_id: int) -> None:
    """Take a person out of a document that no longer reads as a table."""
    text = r'"(?:[^"\\]|\\.)*"'
    document = await tx.value("SELECT document FROM tables WHERE id = ?", table_id) or ""
    document = re.sub(rf'"id":{user_id},"name":{text},"account":{text}', '"id":0,"name":""', document)
    document = re.sub(rf'{{"by":{user_id},"text":{text}}}', "null", document)
    await tx.run("UPDATE tables SET document = ? WHERE id = ?", document.replace(str(user_id), "0"), table_id)
    await tx.run("DELETE FROM members WHERE user_id = ? AND table_id = ?", user_id, table_id)


async def delete(tx: Transaction, table_id: int) -> None:
    """Its pack goes too, unless another table has it, or is damaged and might."""
    digest = await tx.value(f"DELETE FROM tables WHERE id = ? RETURNING {_field('pack')}", table_id)
    sql = f"""DELETE FROM packs WHERE digest = ?1
              AND NOT EXISTS (SELECT 1 FROM tables WHERE {_field("pack")} = ?1)
              AND NOT EXISTS (SELECT 1 FROM tables WHERE status = '{SET_ASIDE}')"""
    await tx.run(sql, digest)


async def set_timer(tx: Transaction, table_id: int, due_at: float | None) -> None:
    if due_at is None:
        await tx.run("DELETE FROM timers WHERE table_id = ?", table_id)
    else:
        await tx.run("REPLACE INTO timers VALUES (?, ?)", table_id, due_at)


async def due(db: Reader, now: float, limit: int) -> list[int]:
    rows = await db.rows("SELECT table_id FROM timers WHERE due_at <= ? ORDER BY due_at LIMIT ?", now, limit)
    return [row[0] for row in rows]


async def next_due(db: Reader) -> float | None:
    due_at: float | None = await db.value("SELECT min(due_at) FROM timers")
    return due_at


async def read_pack(db: Reader, digest: str) -> str | None:
    data: str | None = await db.value("SELECT data FROM packs WHERE digest = ?", digest)
    return data


async def keep_pack(tx: Transaction, digest: str, data: str) -> None:
    await tx.run("INSERT OR IGNORE INTO packs VALUES (?, ?)", digest, data)
