"""Reviews. Each goes with its table."""

from pydantic import ValidationError

from bot.model.review import Review
from bot.store.database import Reader, Transaction


async def read(db: Reader, table_id: int) -> Review | None:
    """One that is damaged counts as missing, and so is made again."""
    document = await db.value("SELECT document FROM reviews WHERE table_id = ?", table_id)
    try:
        return None if document is None else Review.model_validate_json(document)
    except ValidationError:
        return None


async def save(tx: Transaction, table_id: int, review: Review) -> None:
    """Nothing is saved for a table that has been deleted meanwhile."""
    sql = "REPLACE INTO reviews SELECT id, ?, ? FROM tables WHERE id = ?"
    await tx.run(sql, review.is_done, review.model_dump_json(), table_id)


async def under_way(db: Reader) -> list[int]:
    return [row[0] for row in await db.rows("SELECT table_id FROM reviews WHERE NOT done")]
