"""Changing a person's settings, or a server's."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from bot import store
from bot.club import open_tables
from bot.model import Preferences, ServerSettings
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.store import Database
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


async def should_tell_of_plans(tables: Tables, user_id: int, table_id: int, turn: int) -> bool:
    """True only for the first turn that is asked about."""
    if told := (await store.preferences.of_person(tables.db, user_id)).told_of_plans:
        return told == (table_id, turn)
    async with tables.db.transaction() as tx:
        preferences = await store.preferences.of_person(tx, user_id)
        preferences.told_of_plans = table_id, turn
        await store.preferences.save_person(tx, user_id, preferences)
    return True


async def _release_held(tables: Tables, user_id: int) -> None:
    for table_id in await store.tables.with_timers_naming(tables.db, user_id):
        with suppress(Refusal):
            async with tables.change(table_id) as change:
                notices.look_again(change, user_id)


async def of_server(db: Database, guild_id: int) -> ServerSettings:
    return await store.preferences.of_server(db, guild_id)


def require_manager(actor: Actor) -> None:
    if not actor.is_manager:
        raise Refusal("not-manager")


async def update_server(
    db: Database, actor: Actor, choose: Callable[[ServerSettings], Mapping[str, object]]
) -> ServerSettings:
    """`choose` gets the settings as they are, and returns the fields to change."""
    require_manager(actor)
    async with db.transaction() as tx:
        old = await store.preferences.of_server(tx, actor.guild_id)
        new = ServerSettings.model_validate({**old.model_dump(), **choose(old)})
        if new.ping_role and not new.list_channel:
            raise Refusal("role-needs-list")
        await store.preferences.save_server(tx, actor.guild_id, new)
        if new != old:
            await open_tables.follow_settings(
                tx, actor.guild_id, old, new, actor.server_locale or actor.locale
            )
    return new


async def change_server(
    tables: Tables, actor: Actor, *, language: str, pace: str, channel_id: int | None, anywhere: bool
) -> ServerSettings:
    """Naming a channel adds it to those where games may be played, or takes it off the list."""

    def choose(old: ServerSettings) -> dict[str, object]:
        channels = set() if anywhere else set(old.channels)
        if channel_id and not anywhere:
            channels ^= {channel_id}
        if len(channels) > MOST_CHANNELS:
            raise Refusal("too-many-channels", most=MOST_CHANNELS)
        locale = None if language == AUTOMATIC else language or old.locale
        return {"locale": locale, "pace": pace or old.pace, "channels": sorted(channels)}

    return await update_server(tables.db, actor, choose)
