"""The settings of people and servers, and the host's own few facts."""

from bot.model import Preferences, ServerSettings
from bot.store.database import Reader, Transaction


async def of_person(db: Reader, user_id: int) -> Preferences:
    return Preferences.model_validate_json(
        await db.value("SELECT document FROM people WHERE id = ?", user_id) or "{}"
    )


async def save_person(tx: Transaction, user_id: int, preferences: Preferences) -> None:
    await tx.run("REPLACE INTO people VALUES (?, ?)", user_id, preferences.model_dump_json())


async def forget(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM people WHERE id = ?", user_id)


async def of_server(db: Reader, guild_id: int) -> ServerSettings:
    return ServerSettings.model_validate_json(
        await db.value("SELECT document FROM servers WHERE id = ?", guild_id) or "{}"
    )


async def save_server(tx: Transaction, guild_id: int, settings: ServerSettings) -> None:
    await tx.run("REPLACE INTO servers VALUES (?, ?)", guild_id, settings.model_dump_json())


async def fact(db: Reader, name: str) -> str | None:
    value: str | None = await db.value("SELECT value FROM facts WHERE name = ?", name)
    return value


async def save_fact(tx: Transaction, name: str, value: str) -> None:
    await tx.run("REPLACE INTO facts VALUES (?, ?)", name, value)
