"""Work that is due some time after a change."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction

SIGNAL = "delayed"


class Work(NamedTuple):
    kind: str
    # What it is about, such as a thread's id.
    subject: int
    due_at: float


async def put(tx: Transaction, work: Work) -> None:
    """It replaces any of the same kind and subject."""
    await tx.run("REPLACE INTO delayed_work VALUES (?, ?, ?)", *work)
    tx.signal(SIGNAL)


async def earliest(db: Reader) -> Work | None:
    row = await db.row("SELECT kind, subject, due_at FROM delayed_work ORDER BY due_at LIMIT 1")
    return Work(*row) if row else None


async def remove(tx: Transaction, work: Work) -> None:
    """Work that was put again meanwhile stays."""
    await tx.run("DELETE FROM delayed_work WHERE kind = ? AND subject = ? AND due_at = ?", *work)
