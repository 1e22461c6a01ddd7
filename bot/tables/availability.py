"""Whether the bot can still play where a table stands. When it cannot, nobody is charged."""

from collections.abc import Callable
from contextlib import suppress

from bot import store
from bot.model.directory import Availability, Directory
from bot.model.errors import Refusal
from bot.tables import stopping
from bot.tables.change import Change
from bot.tables.storage import Tables


def apply(change: Change, availability: Availability) -> None:
    table = change.table
    if availability == "gone":
        stopping.lose_place(change)
        return
    if table.blocked and availability == "open" and table.status == "running":
        # Their turn comes back, perhaps long after they last looked.
        table.mover.clock.notice_owed = not table.awaiting_post
        for question in table.questions:
            question.asked_at = change.uptime
    table.blocked = availability == "blocked"


async def check(
    tables: Tables, directory: Directory, guild_id: int | None, on_open: Callable[[int], None]
) -> None:
    """Look again at the active tables of a server, or of all. `on_open` gets each one unblocked."""
    for row in await store.tables.active_places(tables.db, guild_id):
        found = directory.availability(row.guild_id, row.channel_id, row.parent_id)
        if found == ("blocked" if row.blocked else "open"):
            continue
        with suppress(Refusal):
            async with tables.change(row.table_id) as change:
                # Both may have changed while this waited.
                place = change.table.place
                apply(change, directory.availability(row.guild_id, place.channel_id, place.parent_id))
            if not change.table.blocked:
                on_open(row.table_id)


async def lose_channel(tables: Tables, channel_id: int) -> None:
    if table_id := await store.tables.active_in(tables.db, channel_id):
        with suppress(Refusal):
            async with tables.change(table_id) as change:
                stopping.lose_place(change)


async def excuse(tables: Tables, table_id: int, user_id: int) -> None:
    """The bot has failed this person. If they are to play, their clock waits for their next choice."""
    async with tables.change(table_id) as change:
        table = change.table
        if table.status == "running" and table.held_by(user_id) == table.to_move:
            table.mover.clock.excused = True
