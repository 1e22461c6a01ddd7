"""Reading a server's results and ratings."""

from typing import NamedTuple

from bot import store
from bot.store import Database
from bot.store.results import Rating, Result, Tally
from render.registry import playable_games

__all__ = ["GameStats", "Rating", "by_game", "latest_results", "leaders"]

LEADERS, PAST_GAMES = 15, 10


class GameStats(NamedTuple):
    game: str
    tally: Tally | None
    rating: Rating | None


async def by_game(db: Database, guild_id: int, user_id: int) -> list[GameStats]:
    """For each game in which the person has a result or a rating."""
    tallies = {tally.game: tally for tally in await store.results.tallies(db, guild_id, user_id)}
    every = [
        GameStats(game, tallies.get(game), await store.results.rating(db, guild_id, game, user_id))
        for game in playable_games()
    ]
    return [stats for stats in every if stats.tally or stats.rating]


async def latest_results(db: Database, guild_id: int, user_id: int) -> list[Result]:
    results = await store.results.latest(db, guild_id, user_id, PAST_GAMES)
    return [result for result in results if result.game in playable_games()]


async def leaders(db: Database, guild_id: int, game: str) -> list[Rating]:
    return await store.results.leaders(db, guild_id, game, LEADERS)
