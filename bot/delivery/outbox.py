"""Sends each table's pending public posts, in order. Tables never wait for each other."""

import logging
import math
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import discord

from bot import store
from bot.delivery import controls, discord_types
from bot.delivery.composer import Composer, without_names
from bot.delivery.emoji import ApplicationEmoji
from bot.delivery.faults import (
    NETWORK_FAULTS,
    UPLOADS_LIMITED,
    Remedy,
    back_off,
    cosmetic,
    remedy_for,
    summary,
)
from bot.delivery.mentions import CommandMentions
from bot.delivery.sending import edit_if_possible
from bot.model import Post, Question, Table
from bot.model.errors import Refusal
from bot.model.message import Message
from bot.runtime.tasks import KeyedTasks
from bot.store import Transaction
from bot.tables import Opened, Tables, clocks, notices, stopping

log = logging.getLogger(__name__)


# Seconds between retries that taps set off: Discord bans an address for too many refused requests.
BETWEEN_TAPS = 10
NO_ACCESS = 50001


class Sent(NamedTuple):
    # False if Discord refused the post in every form.
    is_out: bool = True
    # A message to remember, for a later edit.
    message_id: int | None = None


class Outbox:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        composer: Composer,
        mentions: CommandMentions,
        emoji: ApplicationEmoji,
        send_direct: Callable[[int], None],
    ) -> None:
        self._client = client
        self._tables = tables
        self._composer = composer
        self._mentions = mentions
        self._emoji = emoji
        self._send_direct = send_direct
        self._attempts: dict[int, int] = {}
        # Posts that went out but could not be marked as sent.
        self._unmarked: dict[int, Sent] = {}
        # Tables whose posts wait for a person or for Discord, with when a tap last made them try again.
        self._stalled: dict[int, float] = {}
        self.tasks = KeyedTasks("delivery", self._deliver)

    def retry_stalled(self, table_id: int | None = None) -> None:
        """Try all stalled tables again, or the one at which someone has just tapped."""
        if table_id is None:
            for stalled in self._stalled:
                self.tasks.wake(stalled)
        elif time.monotonic() >= self._stalled.get(table_id, math.inf) + BETWEEN_TAPS:
            self._stalled[table_id] = time.monotonic()
            self.tasks.wake(table_id)

    async def _deliver(self, table_id: int) -> float | None:
        try:
            return await self._deliver_all(table_id)
        finally:
            # After the board that they speak of, or at once if it is stuck.
            self._send_direct(table_id)

    async def _deliver_all(self, table_id: int) -> float | None:
        while post := await store.posts.next_public(self._tables.db, table_id):
            try:
                opened = await self._tables.open(table_id)
                if post.id not in self._unmarked:
                    self._unmarked[post.id] = await self._send(opened, post)
            except Refusal:
                return None
            except NETWORK_FAULTS as error:
                return await self._after_failure(opened.table, error)
            sent = self._unmarked[post.id]
            await self._mark(opened.table, post, sent)
            del self._unmarked[post.id]
            self._attempts.pop(table_id, None)
            self._stalled.pop(table_id, None)
            if post.kind == "turn" and sent.is_out and opened.message_id not in (None, sent.message_id):
                await self._tidy(opened)
        self._stalled.pop(table_id, None)
        return None

    async def _mark(self, table: Table, post: Post, sent: Sent) -> None:
        """Take a post off the queue, and in the same transaction note what its going out means."""

        async def write(tx: Transaction) -> None:
            if sent.is_out and post.kind in ("lobby", "turn"):
                await store.posts.keep_message(tx, post.id, sent.message_id)
            await store.posts.remove(tx, post.id)

        if not table.awaiting_post and post.kind != "question":
            async with self._tables.db.transaction() as tx:
                await write(tx)
            return
        async with self._tables.change(table.id) as change:
            change.writes.append(write)
            if sent.message_id and (question := change.table.question(post.question)):
                if not question.channel_id:
                    question.asked_at = change.uptime
                question.channel_id, question.message_id = table.place.channel_id, sent.message_id
            await notices.note_delivery(change, post, is_out=sent.is_out)

    async def _send(self, opened: Opened, post: Post) -> Sent:
        """Send a post, in a lesser form if Discord refuses it."""
        message = await self._composer.compose(opened, post)
        tried: list[Remedy] = []
        while message:
            try:
                return await self._emoji.send(
                    self._mentions.applied(message), partial(self._put, opened, post)
                )
            except discord.HTTPException as error:
                remedy = remedy_for(error)
                reopened_in_vain = remedy is Remedy.REOPEN and remedy in tried
                if remedy in (Remedy.RETRY, Remedy.WAIT, Remedy.SHELVE) or reopened_in_vain:
                    raise
                level = logging.ERROR if Remedy.BARE in (remedy, *tried) else logging.WARNING
                log.log(level, "Table %s had post %s refused: %s", opened.table.id, post.id, summary(error))
                if Remedy.BARE in tried:
                    break
                if remedy is Remedy.REOPEN:
                    await self._reopen(opened.table)
                elif remedy is Remedy.SMALLER and message.attachments:
                    message = self._composer.lighter(opened, post, message, error.code == UPLOADS_LIMITED)
                elif remedy is Remedy.ANONYMOUS and remedy not in tried:
                    opened, post = without_names(opened, post)
                    message = await self._composer.compose(opened, post)
                else:
                    remedy, message = Remedy.BARE, self._composer.bare(opened, post)
                tried.append(remedy)
        return Sent(is_out=message is None)

    async def _put(self, opened: Opened, post: Post, message: Message) -> Sent:
        table = opened.table
        if post.kind == "lobby":
            is_open = table.status == "lobby"
            was_edited = await edit_if_possible(
                self._client, table.place.channel_id, opened.message_id, message
            )
            if was_edited or not is_open:
                return Sent(message_id=opened.message_id if is_open else None)
        elif post.kind == "question" and (question := table.question(post.question)):
            if question.state != "open":
                await self._show_outcome(table, question, message)
                return Sent()
            if await self._edit_question(question, message):
                return Sent()
        sent = await self._channel(table).send(**discord_types.for_sending(message), nonce=str(post.id))
        return Sent(message_id=sent.id)

    async def _edit_question(self, question: Question, message: Message) -> bool:
        """An archived thread is reopened: a second message would leave this one saying what is not so."""
        return await edit_if_possible(
            self._client, question.channel_id, question.message_id, message, raise_if_archived=True
        )

    async def _show_outcome(self, table: Table, question: Question, message: Message) -> None:
        """Its channel may be one that the table has lost or left, and then a tap mends the message."""
        try:
            await self._edit_question(question, message)
        except discord.HTTPException as error:
            remedy = remedy_for(error)
            # A shelved game's thread may be locked, and must stay shut.
            is_here = question.channel_id == table.place.channel_id and table.status != "shelved"
            is_shut = remedy is Remedy.REOPEN or error.code == NO_ACCESS
            if remedy in (Remedy.RETRY, Remedy.ANONYMOUS) or (is_here and is_shut):
                raise

    async def _tidy(self, opened: Opened) -> None:
        older = self._channel(opened.table).get_partial_message(opened.message_id or 0)
        view = discord_types.view_of(controls.under_older_board(opened.table))
        await cosmetic(older.edit(view=view, allowed_mentions=discord.AllowedMentions.none()))

    async def _reopen(self, table: Table) -> None:
        await self._client.http.edit_channel(table.place.channel_id, archived=False)

    def _channel(self, table: Table) -> discord.PartialMessageable:
        # Archived threads are not in the cache.
        return self._client.get_partial_messageable(table.place.channel_id, guild_id=table.guild_id or None)

    async def _after_failure(self, table: Table, error: Exception) -> float | None:
        remedy = remedy_for(error)
        attempt = self._attempts.pop(table.id, 0)
        delay = back_off(attempt) if remedy is Remedy.RETRY else None
        log.warning("Table %s could not post (%s): %s", table.id, remedy.name.lower(), summary(error))
        self._stalled.setdefault(table.id, -math.inf)
        if delay is not None:
            self._attempts[table.id] = attempt + 1
        elif remedy is Remedy.SHELVE:
            async with self._tables.change(table.id) as change:
                if change.table.place == table.place:
                    stopping.lose_place(change)
        elif table.active:
            # Whoever is to play has not been told, so no tap may ever come.
            return clocks.POST_AGAIN_AFTER
        return delay
