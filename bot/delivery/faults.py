"""What to do about each way in which Discord can refuse a post."""

import asyncio
import random
from collections.abc import Awaitable
from contextlib import suppress
from enum import Enum, auto

import aiohttp
import discord

# discord.py retries neither a 503 on a channel nor a connection reset on Linux.
CONNECTION_FAULTS = (aiohttp.ClientError, OSError, TimeoutError)
NETWORK_FAULTS = (discord.HTTPException, *CONNECTION_FAULTS)

# Discord takes no file at all in this server.
UPLOADS_LIMITED = 400001
# The person takes no direct message from the bot, or shares no server with it.
DIRECT_REFUSED = (50007, 50278)

ATTEMPTS = 14
LONGEST_WAIT = 900
# Discord rations edits of old messages, and nothing should wait that out.
COSMETIC_SECONDS = 3

_cosmetic_requests: set[asyncio.Task[None]] = set()


class Remedy(Enum):
    RETRY = auto()
    SHELVE = auto()
    # Only a person can mend it, so the post waits for the table's next interaction.
    WAIT = auto()
    REOPEN = auto()
    SMALLER = auto()
    ANONYMOUS = auto()
    BARE = auto()


_BY_CODE = {
    10003: Remedy.SHELVE,  # channel gone
    10004: Remedy.SHELVE,  # server gone
    160005: Remedy.SHELVE,  # thread locked
    50001: Remedy.WAIT,  # no access
    50013: Remedy.WAIT,  # permission missing
    160006: Remedy.WAIT,  # too many active threads to reopen this one
    50083: Remedy.REOPEN,  # thread archived
    40005: Remedy.SMALLER,  # request too large
    50045: Remedy.SMALLER,  # file too large
    UPLOADS_LIMITED: Remedy.SMALLER,
    200000: Remedy.ANONYMOUS,  # AutoMod
    50006: Remedy.BARE,  # empty body: our bug
    50035: Remedy.BARE,  # invalid body: our bug
}


def remedy_for(error: Exception) -> Remedy:
    if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
        return Remedy.RETRY
    by_status = {413: Remedy.SMALLER, 400: Remedy.BARE}.get(error.status, Remedy.WAIT)
    return _BY_CODE.get(error.code, by_status)


def summary(error: Exception) -> str:
    """For the log. aiohttp's own texts quote addresses and headers, which hold tokens."""
    if isinstance(error, discord.HTTPException):
        return f"{error.status} (code {error.code}) {' '.join(error.text.split())[:300]}"
    return type(error).__name__


async def cosmetic(request: Awaitable[object]) -> None:
    """Make a request whose failure does not matter, and wait only a little for it.

    It is never cancelled: cancelled during a global rate limit, discord.py would hold every request for good.
    """

    async def quietly() -> None:
        with suppress(*NETWORK_FAULTS):
            await request

    task = asyncio.create_task(quietly())
    _cosmetic_requests.add(task)
    task.add_done_callback(_cosmetic_requests.discard)
    await asyncio.wait([task], timeout=COSMETIC_SECONDS)


def back_off(attempt: int) -> float | None:
    """Seconds before the next try, spread so that tables do not all return at once; None to stop."""
    return min(2.0**attempt, LONGEST_WAIT) * random.uniform(0.75, 1) if attempt < ATTEMPTS else None
