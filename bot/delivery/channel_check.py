"""Tries, in a real channel, each thing that a game asks of Discord, then removes what it made."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

import discord

from bot.delivery import discord_types
from bot.delivery.emoji import MAYBE_DELETED, ApplicationEmoji
from bot.delivery.faults import DIRECT_REFUSED, NETWORK_FAULTS, UPLOADS_LIMITED, Remedy, remedy_for, summary
from bot.delivery.threads import TOO_MANY_THREADS, open_thread
from bot.model.actor import Actor
from bot.model.errors import MissingPermissions, Refusal
from bot.model.message import Attachment, Button, Message
from bot.workers.renderer import Renderer
from render.emoji import own_emoji
from render.presentation import BOARD, Scene
from render.registry import playable_games
from render.text import listing
from render.voice import Voice

log = logging.getLogger(__name__)

# The cause to give, by Discord's code.
_CAUSES = {
    50001: "no-access",
    50013: "forbidden",
    160005: "locked",
    200000: "automod",
    TOO_MANY_THREADS: "too-many-threads",
    UPLOADS_LIMITED: "uploads-limited",
    **dict.fromkeys(DIRECT_REFUSED, "direct-refused"),
}


class Finding(NamedTuple):
    """`step` names the message `check-<step>`, and `cause` the message `check-cause-<cause>`."""

    step: str
    verdict: Literal["ok", "failed", "skipped"]
    cause: str = ""
    facts: Mapping[str, str | int] = {}


class _Failed(Exception):
    def __init__(self, cause: str, **facts: str | int) -> None:
        self.cause, self.facts = cause, facts


class _Skipped(_Failed):
    pass


class ChannelCheck:
    """One run. `emoji` is None if the host has turned them off."""

    def __init__(
        self, client: discord.Client, renderer: Renderer, emoji: ApplicationEmoji | None, actor: Actor
    ) -> None:
        self._client = client
        self._renderer = renderer
        self._emoji = emoji
        self._actor = actor
        self._voice = Voice(actor.locale)
        self._sample = Message(self._voice("check-sample"), embed_text="Longtable", silent=True)
        self._title = self._voice("check-thread-title")
        self._posted: discord.Message | None = None
        self._removals: list[Callable[[], Awaitable[object]]] = []
        self._all_removed = True
        self._left_thread = 0

    async def run(self) -> list[Finding]:
        steps = {
            "permissions": self._permissions,
            "post": self._post,
            "picture": self._picture,
            "edit": self._edit,
            "emoji": self._own_emoji,
            "thread": self._thread,
            "direct": self._direct,
        }
        try:
            findings = [await self._try(step, attempt) for step, attempt in steps.items()]
        finally:
            tidying = await self._tidy()
        return [*findings, tidying]

    async def _try(self, step: str, attempt: Callable[[], Awaitable[None]]) -> Finding:
        try:
            await attempt()
        except _Skipped as skipped:
            return Finding(step, "skipped", skipped.cause, skipped.facts)
        except _Failed as failed:
            return Finding(step, "failed", failed.cause, failed.facts)
        except MissingPermissions as missing:
            names = (self._voice(f"permission-{name.replace('_', '-')}") for name in missing.names)
            return Finding(step, "failed", "permission", {"names": listing(self._voice.locale, names)})
        except NETWORK_FAULTS as error:
            log.info("The %s check failed in channel %s: %s", step, self._channel_id, summary(error))
            return self._explain(step, error)
        return Finding(step, "ok")

    def _explain(self, step: str, error: Exception) -> Finding:
        if not isinstance(error, discord.HTTPException) or remedy_for(error) is Remedy.RETRY:
            return Finding(step, "failed", "no-answer")
        cause = _CAUSES.get(error.code, "other")
        if cause == "no-access" and self._actor.place.private:
            cause = "private-thread"
        return Finding(step, "failed", cause, {"code": str(error.code or error.status)})

    @property
    def _channel_id(self) -> int:
        return self._actor.place.channel_id

    async def _send(self, channel_id: int, message: Message) -> discord.Message:
        channel = self._client.get_partial_messageable(channel_id)
        sent = await channel.send(**discord_types.for_sending(message))
        self._removals.append(sent.delete)
        return sent

    def _require_posted(self) -> discord.Message:
        if self._posted is None:
            raise _Skipped("needs-post")
        return self._posted

    async def _permissions(self) -> None:
        if self._actor.locked:
            raise _Failed("locked")
        if lacks := self._actor.bot_lacks:
            # Without sight of a channel, every other permission counts as missing.
            raise MissingPermissions(("view_channel",) if "view_channel" in lacks else lacks)

    async def _post(self) -> None:
        if self._actor.locked or set(self._actor.bot_lacks) - {"attach_files"}:
            raise _Skipped("needs-permissions")
        self._posted = await self._send(self._channel_id, self._sample)

    async def _picture(self) -> None:
        self._require_posted()
        if self._actor.bot_lacks:
            raise _Skipped("needs-permissions")
        game = next(iter(playable_games().values()))
        view = game.start(max(game.default_pack.player_counts), 0).view(None)
        png = await self._renderer.board(Scene(view, self._voice.locale), BOARD)
        if png is None:
            raise _Failed("not-drawn")
        board = Attachment("board.png", png, game.title)
        await self._send(self._channel_id, replace(self._sample, attachments=[board]))

    async def _edit(self) -> None:
        edited = replace(self._sample, embed_text="Longtable ✓")
        await self._require_posted().edit(**discord_types.for_editing(edited))

    async def _own_emoji(self) -> None:
        if self._emoji is None:
            raise _Skipped("emoji-off")
        held, wanted = list(self._emoji.markup.values()), len(own_emoji())
        if len(held) < wanted:
            raise _Failed("emoji-missing", held=len(held), wanted=wanted)
        button = Button("Longtable", "cancel", emoji=held[0], disabled=True)
        message = replace(self._sample, embed_text=" ".join(held), rows=[[button]])
        try:
            await self._require_posted().edit(**discord_types.for_editing(message))
        except discord.HTTPException as error:
            if error.code not in MAYBE_DELETED:
                raise
            self._emoji.check()
            raise _Failed("emoji-refused") from error

    async def _thread(self) -> None:
        """No command can be typed in a forum itself, so a check in one of its posts tries the forum."""
        place = self._actor.place
        channel = self._client.get_channel(place.server_channel_id)
        if "view_channel" in self._actor.bot_lacks:
            raise _Skipped("needs-permissions")
        in_thread = isinstance(channel, discord.TextChannel) and place.kind == "thread"
        if in_thread or not isinstance(channel, discord.TextChannel | discord.ForumChannel):
            raise _Skipped("no-thread-here")
        try:
            thread = await open_thread(channel, self._title, self._title)
        except Refusal as refusal:
            # Its own sentence is for someone who is opening a table.
            raise refusal.__cause__ or refusal from None
        self._removals.append(partial(self._remove_thread, channel, thread.channel_id))
        await self._send(thread.channel_id, self._sample)

    async def _remove_thread(
        self, parent: discord.TextChannel | discord.ForumChannel, thread_id: int
    ) -> None:
        granted = parent.permissions_for(parent.guild.me)
        if granted.manage_threads:
            await self._client.http.delete_channel(thread_id)
        else:
            await self._client.http.edit_channel(thread_id, archived=True)
            self._left_thread = thread_id
        if isinstance(parent, discord.TextChannel):
            await self._remove_announcement(parent)

    async def _remove_announcement(self, channel: discord.TextChannel) -> None:
        """Discord announces a new thread in its channel, in the name of whoever opened it."""
        if not channel.permissions_for(channel.guild.me).read_message_history:
            self._all_removed = False
            return
        async for message in channel.history(limit=20):
            is_announcement = message.type is discord.MessageType.thread_created
            if is_announcement and message.author == self._client.user and message.content == self._title:
                await message.delete()

    async def _direct(self) -> None:
        channel = await self._client.create_dm(discord.Object(self._actor.person.id))
        await self._send(channel.id, self._sample)

    async def _tidy(self) -> Finding:
        # The latest first, so that a thread is emptied before it is closed.
        for remove in reversed(self._removals):
            try:
                with suppress(discord.NotFound):
                    await remove()
            except NETWORK_FAULTS as error:
                log.info("A check left something in channel %s: %s", self._channel_id, summary(error))
                self._all_removed = False
        if not self._all_removed:
            return Finding("tidying", "failed", "left-behind")
        if self._left_thread:
            return Finding("tidying", "ok", "thread-closed", {"thread": f"<#{self._left_thread}>"})
        return Finding("tidying", "ok")
