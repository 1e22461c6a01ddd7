"""simcord as a place to play in.

It is built for tests: time stands still, each click waits until the bot has nothing left to do, and
every request and picture is kept.
"""

import asyncio
import base64
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import discord
from discord.webhook.async_ import async_context
from simcord import Env, HttpLogEntry
from simcord._clock import Clock
from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import GuildEmoji, Interaction, Message

START_SECONDS = 60
# What Discord gives an application in its direct messages. simcord gives nothing.
DIRECT_PERMISSIONS = discord.Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, use_external_emojis=True
)
SUBCOMMAND_TYPES = (1, 2)


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class _LatestRequest(list[HttpLogEntry]):
    """Takes the place of simcord's log, since private messages and modals raise no gateway event."""

    def __init__(self, announce: Callable[[], None]) -> None:
        self._announce = announce

    def append(self, request: HttpLogEntry) -> None:
        self[:] = [request]
        self._announce()


class LiveBackend(Backend):
    def __init__(self, locale: str) -> None:
        # Set at the next change of anything, and then replaced.
        self.changed = asyncio.Event()
        super().__init__(clock=_WallClock())
        self.bot_user.name = "Longtable"
        self.locale = locale
        self.http_requests = _LatestRequest(self.announce)
        self.transcript = deque(maxlen=0)  # type: ignore[assignment]
        # By interaction, the whole default name of its command. simcord keeps only the first word.
        self.commands_used: dict[str, str] = {}
        self.unanswered: tuple[Interaction, set[asyncio.Task[Any]]] | None = None

    def announce(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def emit(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            self._emit_interaction(dict(payload))
        else:
            super().emit(event, payload)
        self.announce()

    def _emit_interaction(self, payload: dict[str, Any]) -> None:
        payload["locale"] = self.locale
        if "guild_id" not in payload:
            payload["app_permissions"] = str(DIRECT_PERMISSIONS.value)
        if payload["type"] == discord.InteractionType.application_command.value:
            self.commands_used[payload["id"]] = " ".join(_command_words(payload["data"]))
        before = asyncio.all_tasks()
        super().emit("INTERACTION_CREATE", payload)
        self.unanswered = self.interactions[int(payload["id"])], asyncio.all_tasks() - before

    def create_application_emoji(self, name: str, *, animated: bool = False) -> GuildEmoji:
        """Keep the picture, which simcord discards."""
        emoji = super().create_application_emoji(name, animated=animated)
        _, _, picture = (self.http_requests[-1].json or {})["image"].partition(",")
        self.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = base64.b64decode(picture)
        return emoji

    def edit_message(self, channel_id: int, message_id: int, *changes: Any, **options: Any) -> Message:
        """Forget the pictures that an edit replaces."""
        before = {file["url"] for file in self.get_message(channel_id, message_id).attachments}
        message = super().edit_message(channel_id, message_id, *changes, **options)
        for url in before - {file["url"] for file in message.attachments}:
            self.cdn._blobs.pop(url, None)
        return message


def _command_words(node: Mapping[str, Any]) -> Iterator[str]:
    yield node["name"]
    for option in node.get("options") or ():
        if option["type"] in SUBCOMMAND_TYPES:
            yield from _command_words(option)


class LiveEnv(Env):
    """The bot runs on the real clock, and a click waits for its own answer alone."""

    backend: LiveBackend

    def __init__(self, bot: discord.Client, locale: str) -> None:
        super().__init__(bot, check_errors=False)
        self.backend = LiveBackend(locale)

    async def start(self) -> None:
        # The bot syncs its commands in the background, and the page lists only those that are synced.
        await super().start()
        async with asyncio.timeout(START_SECONDS):
            await self.bot.wait_until_ready()
            while not self.backend.commands.get(None):
                await self.backend.changed.wait()

    @contextmanager
    def _bot_scope(self) -> Iterator[None]:
        # simcord's own also marks the work as the bot's, which puts its timers on the virtual clock.
        previous = async_context.set(self._webhook_adapter)
        try:
            yield
        finally:
            async_context.reset(previous)

    def _begin_operation(self, label: str) -> None:
        """People may act at the same time, which simcord forbids."""

    async def _settle_internal(self, **_: Any) -> None:
        backend = self.backend
        if backend.unanswered is None:
            return
        (interaction, tasks), backend.unanswered = backend.unanswered, None
        for task in tasks:
            task.add_done_callback(lambda _: backend.announce())
        # A handler that has shown a modal may be waiting for it to be filled in.
        while not all(task.done() for task in tasks) and not interaction.modal:
            await backend.changed.wait()
