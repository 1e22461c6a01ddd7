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


class Tally(NamedTuple):
    game: str
    games: int
    wins: int
    best: int
    mean: float


_RATINGS = "SELECT user_id, name, mu, sigma, games FROM ratings WHERE guild_id = ? AND game = ?"


async def rating(db: Reader, guild_id: int, game: str, user_id: int) -> Rating | None:
    row = await db.row(f"{_RATINGS} AND user_id = ?", guild_id, game, user_id)
    return Rating(*row) if row else None


async def leaders(db: Reader, guild_id: int, game: str, limit: int) -> list[Rating]:
    rows = await db.rows(f"{_RATINGS} ORDER BY mu - 3 * sigma DESC LIMIT ?", guild_id, game, limit)
    return [Rating(*row) for row in rows]


async def save_rating(tx: Transaction, guild_id: int, game: str, new: Rating) -> None:
    await tx.run("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", guild_id, game, *new)


async def add(tx: Transaction, user_id: int, guild_id: int, result: Result) -> None:
    await tx.run("REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", user_id, guild_id, *result)


async def latest(db: Reader, guild_id: int, user_id: int, limit: int) -> list[Result]:
    sql = """SELECT table_id, game, place, players, score, rated, finished_at FROM results
             WHERE user_id = ? AND guild_id = ? ORDER BY finished_at DESC LIMIT ?"""
    return [Result(*row) for row in await db.rows(sql, user_id, guild_id, limit)]


async def tallies(db: Reader, guild_id: int, user_id: int) -> list[Tally]:
    sql = """SELECT game, count(*), sum(place = 1), max(score), avg(score) FROM results
             WHERE user_id = ? AND guild_id = ? GROUP BY game"""
    return [Tally(*row) for row in await db.rows(sql, user_id, guild_id)]


async def forget(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM ratings WHERE user_id = ?", user_id)
    await tx.run("DELETE FROM results WHERE user_id = ?", user_id)
