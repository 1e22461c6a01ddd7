"""Closes the threads of games that are over."""

import logging

import discord

from bot.club import old_threads
from bot.delivery.faults import NETWORK_FAULTS, Remedy, remedy_for, summary
from bot.store import Database
from bot.tables import clocks

log = logging.getLogger(__name__)


async def close_thread(client: discord.Client, db: Database, thread_id: int) -> float | None:
    """Only a thread that the bot opened, which Discord lets it archive without Manage Threads.

    It is never locked, so that any message, such as a rematch's lobby, opens it again.
    """
    try:
        thread = client.get_channel(thread_id) or await client.fetch_channel(thread_id)
        if not isinstance(thread, discord.Thread) or thread.archived:
            return None
        if client.user and thread.owner_id == client.user.id and await old_threads.is_idle(db, thread_id):
            await client.http.edit_channel(thread_id, archived=True)
    except NETWORK_FAULTS as error:
        log.info("Thread %s could not be closed: %s", thread_id, summary(error))
        return clocks.HOUR if remedy_for(error) is Remedy.RETRY else None
    return None
