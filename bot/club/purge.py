"""Deletes all that the host keeps about a server."""

from collections.abc import Callable

from bot import store
from bot.club import open_tables, stats
from bot.club.challenge import closing
from bot.store import Database


async def purge(db: Database, guild_id: int, is_wanted: Callable[[], bool] = lambda: True) -> bool:
    """Return whether it was all done: it stops once no longer wanted. After a crash it can start again.

    Each table has its own transaction, so that a large server holds no game up.
    """
    contents = await store.memberships.contents(db, guild_id)
    if not is_wanted():
        return False
    async with db.transaction() as tx:
        # First, so that none opens another table meanwhile.
        for league_id in contents.leagues:
            await store.bulletins.remove(tx, store.leagues.BULLETIN, league_id)
            await store.leagues.delete(tx, league_id)
    for table_id in contents.tables:
        if not is_wanted():
            return False
        async with db.transaction() as tx:
            await store.tables.delete(tx, table_id)
    for user_id in await store.preferences.looking_at_no_table(db):
        await _drop_old_looks(db, user_id)
    if not is_wanted():
        return False
    async with db.transaction() as tx:
        for challenge_id in contents.challenges:
            for kind in (closing.RANKING, closing.WINNING_GAME):
                await store.bulletins.remove(tx, kind, challenge_id)
        for kind in (open_tables.LIST, open_tables.CALL, stats.LEADERBOARD):
            await store.bulletins.remove(tx, kind, guild_id)
        await store.memberships.delete(tx, guild_id)
    await db.purge_journal()
    return True


async def _drop_old_looks(db: Database, user_id: int) -> None:
    """A person's own settings stay, without the channels where they looked at tables that are gone."""
    async with db.transaction() as tx:
        own, existing = await store.preferences.of_person(tx, user_id), await store.tables.naming(tx, user_id)
        kept = {channel: other for channel, other in own.other_tables.items() if other.id in existing}
        if kept != own.other_tables:
            await store.preferences.save_person(tx, user_id, own.model_copy(update={"other_tables": kept}))
