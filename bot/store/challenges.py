"""The weekly challenges, who has entered them, and their attempts."""

from typing import Any

from bot.model import Person
from bot.model.challenge import CHALLENGER, Challenge, Finish, Secrets
from bot.store.database import Reader, Transaction


def _challenge(row: Any) -> Challenge | None:
    return Challenge.model_validate_json(row[1]).model_copy(update={"id": row[0]}) if row else None


async def read(db: Reader, challenge_id: int) -> Challenge | None:
    return _challenge(await db.row("SELECT id, document FROM challenges WHERE id = ?", challenge_id))


async def of_week(db: Reader, guild_id: int, week: int) -> Challenge | None:
    sql = "SELECT id, document FROM challenges WHERE guild_id = ? AND week = ?"
    return _challenge(await db.row(sql, guild_id, week))


async def last_closed(db: Reader, guild_id: int) -> Challenge | None:
    """The latest whose attempts are still kept."""
    sql = """SELECT id, document FROM challenges WHERE guild_id = ? AND secrets IS NULL
             AND EXISTS (SELECT 1 FROM challenge_attempts WHERE challenge_id = id)
             ORDER BY week DESC LIMIT 1"""
    return _challenge(await db.row(sql, guild_id))


async def last_closed_week(db: Reader, guild_id: int) -> int:
    sql = "SELECT coalesce(max(week), -1) FROM challenges WHERE guild_id = ? AND secrets IS NULL"
    return int(await db.value(sql, guild_id))


async def open_before(db: Reader, week: int) -> list[int]:
    sql = "SELECT id FROM challenges WHERE secrets IS NOT NULL AND week < ? ORDER BY week"
    return [row[0] for row in await db.rows(sql, week)]


async def secrets(db: Reader, challenge_id: int) -> Secrets | None:
    """None once the week has closed."""
    document = await db.value("SELECT secrets FROM challenges WHERE id = ?", challenge_id)
    return Secrets.model_validate_json(document) if document else None


async def add(tx: Transaction, challenge: Challenge, hidden: Secrets) -> None:
    """If the server already has one for that week, that one stands."""
    sql = "INSERT OR IGNORE INTO challenges (guild_id, week, document, secrets) VALUES (?, ?, ?, ?)"
    await tx.run(
        sql, challenge.guild_id, challenge.week, challenge.model_dump_json(), hidden.model_dump_json()
    )


async def close(tx: Transaction, challenge: Challenge) -> None:
    """Erase its secrets and hashes, and the server's earlier challenges whose attempts have all expired."""
    await tx.run("UPDATE challenges SET secrets = NULL WHERE id = ?", challenge.id)
    await tx.run("DELETE FROM challenge_hashes WHERE challenge_id = ?", challenge.id)
    sql = """DELETE FROM challenges WHERE guild_id = ? AND week < ? AND secrets IS NULL
             AND NOT EXISTS (SELECT 1 FROM challenge_attempts WHERE challenge_id = id)"""
    await tx.run(sql, challenge.guild_id, challenge.week)


async def has_hash(db: Reader, challenge_id: int, digest: str) -> bool:
    sql = "SELECT 1 FROM challenge_hashes WHERE challenge_id = ? AND hash = ?"
    return bool(await db.value(sql, challenge_id, digest))


async def add_attempt(tx: Transaction, challenge_id: int, table_id: int, digest: str) -> None:
    await tx.run("INSERT INTO challenge_hashes VALUES (?, ?)", challenge_id, digest)
    sql = "INSERT INTO challenge_attempts (table_id, challenge_id) VALUES (?, ?)"
    await tx.run(sql, table_id, challenge_id)


async def finish_attempt(tx: Transaction, table_id: int, score: int, margin: int, time: float) -> None:
    sql = "UPDATE challenge_attempts SET score = ?, margin = ?, finished_at = ? WHERE table_id = ?"
    await tx.run(sql, score, margin, time, table_id)


async def attempts(db: Reader, challenge_id: int) -> list[int]:
    """Their tables."""
    sql = "SELECT table_id FROM challenge_attempts WHERE challenge_id = ? ORDER BY table_id"
    return [row[0] for row in await db.rows(sql, challenge_id)]


async def attempt_of(db: Reader, challenge_id: int, user_id: int) -> int | None:
    sql = """SELECT table_id FROM members CROSS JOIN challenge_attempts USING (table_id)
             WHERE user_id = ? AND challenge_id = ?"""
    table_id: int | None = await db.value(sql, user_id, challenge_id)
    return table_id


async def count_attempts(db: Reader, challenge_id: int) -> tuple[int, int]:
    """How many were begun, and how many of them are finished."""
    sql = "SELECT count(*), count(margin) FROM challenge_attempts WHERE challenge_id = ?"
    begun, finished = await db.row(sql, challenge_id)
    return begun, finished


async def ranking(db: Reader, challenge_id: int) -> list[Finish]:
    """The best first; within a place, whoever finished first. Someone who was forgotten is left out."""
    sql = f"""SELECT rank() OVER (ORDER BY margin DESC), id, user_id, score, margin,
              CASE WHEN json_valid(document) THEN json_extract(document, '$.seats[{CHALLENGER}].person') END
              FROM challenge_attempts CROSS JOIN tables ON id = table_id CROSS JOIN members USING (table_id)
              WHERE challenge_id = ? AND margin IS NOT NULL ORDER BY margin DESC, finished_at, id"""
    finishes = []
    for place, table_id, user_id, score, margin, named in await db.rows(sql, challenge_id):
        # A damaged table loses the name, but not the result.
        person = Person.model_validate_json(named) if named else Person(id=user_id, name="")
        finishes.append(Finish(place, table_id, person, score, margin))
    return finishes
