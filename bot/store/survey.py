"""Queries that read every table, and so are for `longtable doctor` and never for the running bot."""

from bot.store.database import Reader


async def under_way(db: Reader) -> list[int]:
    sql = "SELECT id FROM tables WHERE status IN ('running', 'shelved') ORDER BY id"
    return [row[0] for row in await db.rows(sql)]
