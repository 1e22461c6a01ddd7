"""Finished games and ratings, by server and game."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Rating(NamedTuple):
    user_id: int
    name: str
    mu: float
    sigma: float
    games: int


class Result(NamedTuple):
    table_id: int
    game: str
    place: int
    players: int
    score: int
    rated: bool
    finished_at: float
    # If so, the place and the score mean nothing.
    left_early: bool


class Tally(NamedTuple):
    game: str
    games: int
    left_early: int
    # The rest counts only the games that were played to the end.
    wins: int
    best: int | None
    mean: float | None


class Rivalry(NamedTuple):
    """In how many games a person finished ahead of another, behind, or level."""

    user_id: int
    ahead: int
    behind: int
    level: int


class LevelRecord(NamedTuple):
    game: str
    level: str
    games: int
    wins: int


_RATINGS = "SELECT user_id, name, mu, sigma, games FROM ratings WHERE guild_id = ? AND game = ?"


async def rating(db: Reader, guild_id: int, game: str, user_id: int) -> Rating | None:
    row = await db.row(f"{_RATINGS} AND user_id = ?", guild_id, game, user_id)
    return Rating(*row) if row else None


async def leaders(db: Reader, guild_id: int, game: str, limit: int) -> list[Rating]:
    rows = await db.rows(f"{_RATINGS} ORDER BY mu - 3 * sigma DESC LIMIT ?", guild_id, game, limit)
    return [Rating(*row) for row in rows]


async def save_rating(tx: Transaction, guild_id: int, game: str, new: Rating) -> None:
    await tx.run("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", guild_id, game, *new)


async def has_other_name(db: Reader, guild_id: int, user_id: int, name: str) -> bool:
    sql = "SELECT 1 FROM ratings WHERE user_id = ? AND guild_id = ? AND name != ?"
    return await db.row(sql, user_id, guild_id, name) is not None


async def rename(tx: Transaction, guild_id: int, user_id: int, name: str) -> None:
    await tx.run("UPDATE ratings SET name = ? WHERE user_id = ? AND guild_id = ?", name, user_id, guild_id)


async def add(tx: Transaction, user_id: int, guild_id: int, result: Result) -> None:
    await tx.run("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", user_id, guild_id, *result)


async def latest(db: Reader, guild_id: int, user_id: int, limit: int) -> list[Result]:
    sql = """SELECT table_id, game, place, players, score, rated, finished_at, left_early FROM results
             WHERE user_id = ? AND guild_id = ? ORDER BY finished_at DESC LIMIT ?"""
    return [Result(*row) for row in await db.rows(sql, user_id, guild_id, limit)]


async def tallies(db: Reader, guild_id: int, user_id: int) -> list[Tally]:
    sql = """SELECT game, count(*), sum(left_early), sum(place = 1 AND NOT left_early),
             max(score) FILTER (WHERE NOT left_early), avg(score) FILTER (WHERE NOT left_early)
             FROM results WHERE user_id = ? AND guild_id = ? GROUP BY game"""
    return [Tally(*row) for row in await db.rows(sql, user_id, guild_id)]


async def rivalries(db: Reader, guild_id: int, user_id: int) -> list[Rivalry]:
    """The most played first. Whoever left early is behind; if both did, the game does not count."""
    sql = """SELECT rival, sum(lead > 0), sum(lead < 0), sum(lead = 0) FROM (
                 SELECT other.user_id AS rival, CASE WHEN own.left_early THEN -1 WHEN other.left_early THEN 1
                     ELSE other.place - own.place END AS lead
                 FROM results AS own JOIN results AS other USING (table_id)
                 WHERE own.user_id = ? AND own.guild_id = ? AND other.user_id != own.user_id
                     AND NOT (own.left_early AND other.left_early)
             ) GROUP BY rival ORDER BY count(*) DESC, rival"""
    return [Rivalry(*row) for row in await db.rows(sql, user_id, guild_id)]


async def against_levels(db: Reader, guild_id: int, user_id: int) -> list[LevelRecord]:
    """A game counts once for each level that had a seat of its own from the start."""
    sql = """SELECT game, level, count(*), sum(won) FROM (
                 SELECT DISTINCT table_id, results.game, json_extract(seat.value, '$.computer') AS level,
                     place = 1 AND NOT left_early AS won
                 FROM results CROSS JOIN tables ON tables.id = table_id,
                     json_each(iif(json_valid(document), document, '{}'), '$.seats') AS seat
                 WHERE user_id = ? AND results.guild_id = ? AND CASE WHEN seat.type = 'object' THEN
                     coalesce(json_extract(seat.value, '$.person'), json_extract(seat.value, '$.first'),
                         json_extract(seat.value, '$.earlier[0]')) IS NULL END
             ) WHERE level IS NOT NULL GROUP BY game, level"""
    return [LevelRecord(*row) for row in await db.rows(sql, user_id, guild_id)]


async def forget(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM ratings WHERE user_id = ?", user_id)
    await tx.run("DELETE FROM results WHERE user_id = ?", user_id)
