"""Closes and renames threads. Only the bot's own, which Discord lets it edit without Manage Threads."""

import logging
import re

import discord

from bot.club import old_threads
from bot.delivery.faults import NETWORK_FAULTS, Remedy, remedy_for, summary
from bot.store import Database
from bot.tables import clocks

log = logging.getLogger(__name__)

# The message `thread-title`, up to the name.
_BEFORE_THE_NAME = re.compile(r".+? #\d+(?= · )")


async def _own_thread(client: discord.Client, thread_id: int) -> discord.Thread | None:
    thread = client.get_channel(thread_id) or await client.fetch_channel(thread_id)
    if isinstance(thread, discord.Thread) and client.user and thread.owner_id == client.user.id:
        return thread
    return None


def _try_again_in(thread_id: int, error: Exception) -> float | None:
    log.info("Thread %s could not be edited: %s", thread_id, summary(error))
    return clocks.HOUR if remedy_for(error) is Remedy.RETRY else None


async def close_thread(client: discord.Client, db: Database, thread_id: int) -> float | None:
    """It is never locked, so that any message, such as a rematch's lobby, opens it again."""
    try:
        thread = await _own_thread(client, thread_id)
        if thread and not thread.archived and await old_threads.is_idle(db, thread_id):
            await client.http.edit_channel(thread_id, archived=True)
    except NETWORK_FAULTS as error:
        return _try_again_in(thread_id, error)
    return None


async def unname_thread(client: discord.Client, thread_id: int) -> float | None:
    """A title that a moderator has rewritten is left alone. A closed thread must be opened to be renamed."""
    try:
        thread = await _own_thread(client, thread_id)
        if thread and (kept := _BEFORE_THE_NAME.match(thread.name)):
            was_closed = thread.archived
            await client.http.edit_channel(thread_id, name=kept[0], archived=False)
            if was_closed:
                await client.http.edit_channel(thread_id, archived=True)
    except NETWORK_FAULTS as error:
        return _try_again_in(thread_id, error)
    return None
