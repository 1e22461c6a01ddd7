"""The log. An undone move stays in it, marked."""

from pydantic import ValidationError

from bot.model import Move
from bot.store.database import Reader, Transaction


class CorruptLog(Exception):
    def __init__(self, table_id: int) -> None:
        super().__init__(f"the log of table {table_id} cannot be read")
        self.table_id = table_id


async def since(db: Reader, table_id: int, turn: int = 0) -> list[Move]:
    """The moves that stand, from a turn on."""
    sql = "SELECT document FROM moves WHERE table_id = ? AND turn >= ? AND NOT undone ORDER BY id"
    try:
        return [Move.model_validate_json(row[0]) for row in await db.rows(sql, table_id, turn)]
    except ValidationError:
        # Its text quotes the move, which may hold secrets.
        raise CorruptLog(table_id) from None


async def append(tx: Transaction, table_id: int, move: Move) -> None:
    sql = "INSERT INTO moves (table_id, turn, document) VALUES (?, ?, ?)"
    await tx.run(sql, table_id, move.turn, move.model_dump_json())


async def undo_from(tx: Transaction, table_id: int, turn: int) -> None:
    await tx.run("UPDATE moves SET undone = 1 WHERE table_id = ? AND turn >= ?", table_id, turn)
