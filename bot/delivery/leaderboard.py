"""The text of a server's leaderboard, for one reader or for a channel."""

from bot.club import ratings, stats
from bot.model.bulletin import Bulletin
from bot.model.message import TEXT_LIMIT, Message
from bot.store import Database
from render.markdown import escape, pages
from render.registry import playable_games
from render.voice import Voice


def rating_facts(rating: stats.Rating) -> dict[str, str | int]:
    provisional = int(ratings.is_provisional(rating))
    return {"rating": str(ratings.shown(rating)), "games": rating.games, "provisional": provisional}


def rule(voice: Voice) -> str:
    return f"-# {voice('ratings-rule', games=ratings.SETTLED_AFTER)}"


async def text(db: Database, guild_id: int, game: str | None, voice: Voice) -> str:
    """Of one game, or else of all."""
    lines = []
    for each in playable_games().values():
        if game and game != each.id:
            continue
        leaders = await stats.leaders(db, guild_id, each.id)
        lines.append(voice("leaders-heading" if leaders else "leaders-none", game=each.title))
        for place, rating in enumerate(leaders, 1):
            name = escape(rating.name) or voice("someone")
            lines.append(voice("leaders-line", place=place, name=name, **rating_facts(rating)))
    return "\n".join([*lines, rule(voice)])


async def write(db: Database, bulletin: Bulletin) -> Message:
    whole = await text(
        db, bulletin.subject, str(bulletin.facts["game"]), Voice(str(bulletin.facts["locale"]))
    )
    first, *rest = pages(whole, TEXT_LIMIT)
    return Message(first, embed_text="\n".join(rest))
