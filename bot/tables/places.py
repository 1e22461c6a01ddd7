"""Where a server lets its games be played."""

from bot import store
from bot.model import Place
from bot.model.errors import Refusal
from bot.store import Database


async def require_allowed(db: Database, guild_id: int, place: Place) -> None:
    allowed = (await store.preferences.of_server(db, guild_id)).channels
    if allowed and not {place.channel_id, place.parent_id} & set(allowed):
        raise Refusal("not-here", channels=" ".join(f"<#{channel}>" for channel in allowed))


async def needs_thread(db: Database, guild_id: int, place: Place) -> bool:
    return place.kind == "channel" and (await store.preferences.of_server(db, guild_id)).threads_only


async def require_playable(db: Database, guild_id: int, place: Place) -> None:
    """For a game in this very place, rather than in a new thread of it."""
    await require_allowed(db, guild_id, place)
    if await needs_thread(db, guild_id, place):
        raise Refusal("threads-only")


async def is_free(db: Database, guild_id: int, place: Place) -> bool:
    """Whether a table could be opened in this very place."""
    try:
        await require_playable(db, guild_id, place)
    except Refusal:
        return False
    return await store.tables.active_in(db, place.channel_id) is None
