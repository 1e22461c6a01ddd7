"""The settings of people and servers, and the host's own few facts."""

import logging
from typing import TypeVar

from pydantic import ValidationError

from bot.model import Preferences, ServerSettings
from bot.store.database import Reader, Transaction

log = logging.getLogger(__name__)

_Settings = TypeVar("_Settings", Preferences, ServerSettings)


def _read(kind: type[_Settings], document: str | None) -> _Settings:
    """Damaged settings must not stop a game, so they give way to the defaults."""
    try:
        return kind.model_validate_json(document or "{}")
    except ValidationError:
        log.warning("Some %s cannot be read, and the defaults apply", kind.__name__)
        return kind()


async def of_person(db: Reader, user_id: int) -> Preferences:
    return _read(Preferences, await db.value("SELECT document FROM people WHERE id = ?", user_id))


async def save_person(tx: Transaction, user_id: int, preferences: Preferences) -> None:
    await tx.run("REPLACE INTO people VALUES (?, ?)", user_id, preferences.model_dump_json())


async def looking_at_no_table(db: Reader) -> list[int]:
    """The people whose `other_tables` name one that has been deleted."""
    sql = """SELECT DISTINCT people.id
             FROM people, json_each(iif(json_valid(document), document, '{}'), '$.other_tables') AS other
             WHERE other.type = 'object'
             AND json_extract(other.value, '$.id') NOT IN (SELECT id FROM tables)"""
    return [row[0] for row in await db.rows(sql)]


async def forget(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM people WHERE id = ?", user_id)


async def of_server(db: Reader, guild_id: int) -> ServerSettings:
    return _read(ServerSettings, await db.value("SELECT document FROM servers WHERE id = ?", guild_id))


async def save_server(tx: Transaction, guild_id: int, settings: ServerSettings) -> None:
    await tx.run("REPLACE INTO servers VALUES (?, ?)", guild_id, settings.model_dump_json())


async def fact(db: Reader, name: str) -> str | None:
    value: str | None = await db.value("SELECT value FROM facts WHERE name = ?", name)
    return value


async def save_fact(tx: Transaction, name: str, value: str) -> None:
    await tx.run("REPLACE INTO facts VALUES (?, ?)", name, value)


async def too_soon(tx: Transaction, name: str, now: float, gap: float) -> float | None:
    """For what may be done once in `gap` seconds: note that it is done now, or return how long is left."""
    last = await fact(tx, name)
    if last is not None and 0 <= now - float(last) < gap:
        return gap - (now - float(last))
    await save_fact(tx, name, str(now))
    return None
