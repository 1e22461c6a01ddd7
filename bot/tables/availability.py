"""Shelves a game as soon as its channel is deleted or locked, or the bot is removed from its server."""

from contextlib import suppress

from bot import store
from bot.model.errors import Refusal
from bot.tables import stopping
from bot.tables.storage import Tables


async def lose_channel(tables: Tables, channel_id: int) -> None:
    if table_id := await store.tables.active_in(tables.db, channel_id):
        with suppress(Refusal):
            async with tables.change(table_id) as change:
                stopping.lose_place(change)


async def lose_server(tables: Tables, guild_id: int) -> None:
    for status in ("lobby", "running"):
        for table in await store.tables.of_server(tables.db, guild_id, status):
            await lose_channel(tables, table.place.channel_id)
