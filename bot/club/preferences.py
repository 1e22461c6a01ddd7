"""Changing a person's settings, or a server's."""

from collections.abc import Mapping
from contextlib import suppress

from bot import store
from bot.model import Preferences, ServerSettings
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.tables import Tables, notices

MOST_CHANNELS = 50
# The language of a server that leaves it to whoever opens a table.
AUTOMATIC = "auto"


async def change_own(tables: Tables, actor: Actor, chosen: Mapping[str, object]) -> Preferences:
    """Apply what was chosen, if anything, and return the settings."""
    preferences = await store.preferences.of_person(tables.db, actor.person.id)
    if chosen:
        preferences = Preferences.model_validate(
            {**preferences.model_dump(), **chosen, "locale": actor.locale}
        )
        async with tables.db.transaction() as tx:
            await store.preferences.save_person(tx, actor.person.id, preferences)
        await _release_held(tables, actor.person.id)
    return preferences


async def _release_held(tables: Tables, user_id: int) -> None:
    for table_id in await store.tables.with_timers_naming(tables.db, user_id):
        with suppress(Refusal):
            async with tables.change(table_id) as change:
                notices.look_again(change, user_id)


async def change_server(
    tables: Tables, actor: Actor, *, language: str, pace: str, channel_id: int | None, anywhere: bool
) -> ServerSettings:
    """Naming a channel adds it to those where games may be played, or takes it off the list."""
    if not actor.is_manager:
        raise Refusal("not-manager")
    async with tables.db.transaction() as tx:
        old = await store.preferences.of_server(tx, actor.guild_id)
        channels = set() if anywhere else set(old.channels)
        if channel_id and not anywhere:
            channels ^= {channel_id}
        if len(channels) > MOST_CHANNELS:
            raise Refusal("too-many-channels", most=MOST_CHANNELS)
        locale = None if language == AUTOMATIC else language or old.locale
        chosen = {"locale": locale, "pace": pace or old.pace, "channels": sorted(channels)}
        new = ServerSettings.model_validate(old.model_dump() | chosen)
        await store.preferences.save_server(tx, actor.guild_id, new)
    return new
