"""simcord as a place to play in.

It is built for tests: time stands still, and each click waits until the bot has nothing left to do.
"""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import discord
from discord.webhook.async_ import async_context
from simcord import Env
from simcord._clock import Clock
from simcord.backend import Backend

from bot.cli.demo.translation import CommandNames

START_SECONDS = 60


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class _LiveBackend(Backend):
    def __init__(self, locale: str) -> None:
        super().__init__(clock=_WallClock())
        self.bot_user.name = "Longtable"
        self.locale = locale
        self.names = CommandNames(locale)
        self.answers: set[asyncio.Task[Any]] = set()

    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            payload = {**payload, "locale": self.locale, "data": self.names.as_sent(payload["data"])}
        before = asyncio.all_tasks()
        super().emit(event, payload)
        self.answers |= asyncio.all_tasks() - before


class LiveEnv(Env):
    """The bot runs on the real clock, and a click waits for its own answer alone."""

    backend: _LiveBackend

    def __init__(self, bot: discord.Client, locale: str) -> None:
        super().__init__(bot, check_errors=False)
        self.backend = _LiveBackend(locale)

    async def start(self) -> None:
        # The bot syncs its commands in the background, and the page lists only those that are synced.
        await super().start()
        async with asyncio.timeout(START_SECONDS):
            await self.bot.wait_until_ready()
            while not self.backend.commands.get(None):  # noqa: ASYNC110 (simcord has no event for it)
                await asyncio.sleep(0.05)
        self.backend.names.translate(self.backend.commands[None])

    @contextmanager
    def _bot_scope(self) -> Iterator[None]:
        # simcord's own also marks the work as the bot's, which puts its timers on the virtual clock.
        previous = async_context.set(self._webhook_adapter)
        try:
            yield
        finally:
            async_context.reset(previous)

    async def _settle_internal(self, **_: Any) -> None:
        answers, self.backend.answers = self.backend.answers, set()
        if answers:
            await asyncio.wait(answers)

    def tidy(self) -> None:
        """Drop what simcord keeps for tests to look at: every request, and every picture ever sent."""
        backend = self.backend
        backend.http_requests.clear()
        backend.transcript.clear()
        messages = (message for channel in backend.messages.values() for message in channel.values())
        shown = {attachment["url"] for message in messages for attachment in message.attachments}
        for url in [url for url in backend.cdn._blobs if "/attachments/" in url and url not in shown]:
            del backend.cdn._blobs[url]
