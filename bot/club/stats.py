"""Reading a server's results and ratings."""

from typing import NamedTuple

from bot import store
from bot.model.actor import Actor
from bot.model.bulletin import Bulletin
from bot.model.errors import Refusal
from bot.store import Database
from bot.store.results import LevelRecord, Rating, Result, Rivalry, Tally
from bot.tables import Tables, clocks
from render.markdown import timestamp
from render.registry import playable_games
from rules.game import LEVELS

__all__ = ["GameStats", "Rating", "by_game", "latest_results", "leaders", "post_leaderboard", "rivals"]

LEADERS, PAST_GAMES, RIVALS = 15, 10, 5
LEADERBOARD = "leaderboard"
# In one channel, for one game.
BETWEEN_LEADERBOARDS = 10 * clocks.MINUTE


class GameStats(NamedTuple):
    game: str
    tally: Tally | None
    rating: Rating | None
    # From the easiest level to the hardest.
    levels: list[LevelRecord]


async def by_game(db: Database, guild_id: int, user_id: int) -> list[GameStats]:
    """For each game in which the person has a result or a rating."""
    tallies = {tally.game: tally for tally in await store.results.tallies(db, guild_id, user_id)}
    records = {
        (each.game, each.level): each for each in await store.results.against_levels(db, guild_id, user_id)
    }
    every = [
        GameStats(
            game,
            tallies.get(game),
            await store.results.rating(db, guild_id, game, user_id),
            [records[game, level] for level in LEVELS if (game, level) in records],
        )
        for game in playable_games()
    ]
    return [stats for stats in every if stats.tally or stats.rating]


async def latest_results(db: Database, guild_id: int, user_id: int) -> list[Result]:
    results = await store.results.latest(db, guild_id, user_id, PAST_GAMES)
    return [result for result in results if result.game in playable_games()]


async def leaders(db: Database, guild_id: int, game: str) -> list[Rating]:
    return await store.results.leaders(db, guild_id, game, LEADERS)


async def rivals(db: Database, guild_id: int, user_id: int, reader_id: int) -> list[Rivalry]:
    """Those whom the person has played most, after the reader if they have met."""
    every = await store.results.rivalries(db, guild_id, user_id)
    return sorted(every, key=lambda rivalry: rivalry.user_id != reader_id)[:RIVALS]


async def post_leaderboard(tables: Tables, actor: Actor, game: str | None) -> None:
    """Of one game, or else of all, in the channel where the person is."""
    actor.require_posting()
    server, now = await store.preferences.of_server(tables.db, actor.guild_id), tables.uptime.read()
    bulletin = Bulletin(
        kind=LEADERBOARD,
        subject=actor.guild_id,
        part=f"{actor.place.channel_id}-{game or ''}",
        channel_id=actor.place.channel_id,
        lasting=False,
        facts={"game": game or "", "locale": server.locale or actor.server_locale or actor.locale},
    )
    async with tables.db.transaction() as tx:
        name = f"leaderboard-posted-{actor.guild_id}-{bulletin.part}"
        if left := await store.preferences.too_soon(tx, name, now.steady, BETWEEN_LEADERBOARDS):
            raise Refusal("just-posted", time=timestamp(now.wall + left))
        await store.bulletins.put(tx, bulletin)
