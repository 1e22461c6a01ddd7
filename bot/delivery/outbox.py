"""Sends each table's pending posts, in order. Tables never wait for each other."""

import logging
import math

import discord

from bot import store
from bot.delivery import controls, discord_types, wording
from bot.delivery.composer import Composer, without_names
from bot.delivery.faults import NETWORK_FAULTS, Remedy, back_off, cosmetic, remedy_for, summary
from bot.model import Post, Table
from bot.model.errors import Refusal
from bot.model.message import Message
from bot.runtime.tasks import KeyedTasks
from bot.runtime.uptime import now
from bot.tables import Opened, Tables, stopping

log = logging.getLogger(__name__)


# Seconds between retries that taps set off: Discord bans an address for too many refused requests.
BETWEEN_TAPS = 10


class Outbox:
    def __init__(self, client: discord.Client, tables: Tables, composer: Composer) -> None:
        self._client = client
        self._tables = tables
        self._composer = composer
        self._attempts: dict[int, int] = {}
        # Posts that went out but could not be marked as sent, with their messages.
        self._unmarked: dict[int, int | None] = {}
        # Tables whose posts wait for a person or for Discord, with when a tap last made them try again.
        self._stalled: dict[int, float] = {}
        self.tasks = KeyedTasks("delivery", self._deliver)

    def retry_stalled(self, table_id: int | None = None) -> None:
        """Try all stalled tables again, or the one at which someone has just tapped."""
        if table_id is None:
            for stalled in self._stalled:
                self.tasks.wake(stalled)
        elif now() >= self._stalled.get(table_id, math.inf) + BETWEEN_TAPS:
            self._stalled[table_id] = now()
            self.tasks.wake(table_id)

    async def _deliver(self, table_id: int) -> float | None:
        db = self._tables.db
        while waiting := await store.posts.pending(db, table_id, 1):
            (post,) = waiting
            try:
                opened = await self._tables.open(table_id)
            except Refusal:
                return None
            try:
                if post.id not in self._unmarked:
                    self._unmarked[post.id] = await self._send(opened, post)
            except NETWORK_FAULTS as error:
                return await self._after_failure(opened.table, error)
            message_id = self._unmarked[post.id]
            async with db.transaction() as tx:
                if post.kind in ("lobby", "turn"):
                    await store.posts.keep_message(tx, post.id, message_id)
                await store.posts.remove(tx, post.id)
            del self._unmarked[post.id]
            self._attempts.pop(table_id, None)
            self._stalled.pop(table_id, None)
            if post.kind == "turn" and opened.message_id not in (None, message_id):
                await self._tidy(opened)
        self._stalled.pop(table_id, None)
        return None

    async def _send(self, opened: Opened, post: Post) -> int | None:
        """Send a post, in a lesser form if Discord refuses it, and return the message to remember."""
        if post.kind == "direct" and (await self._send_direct(opened, post) or not post.ping):
            return None
        message = await self._composer.compose(opened, post)
        tried: list[Remedy] = []
        while message:
            try:
                return await self._put(opened, post, message)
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
                    message = self._composer.lighter(opened, post, message)
                elif remedy is Remedy.ANONYMOUS and remedy not in tried:
                    opened, post = without_names(opened, post)
                    message = await self._composer.compose(opened, post)
                else:
                    remedy, message = Remedy.BARE, self._composer.bare(opened, post)
                tried.append(remedy)
        return opened.message_id

    async def _put(self, opened: Opened, post: Post, message: Message) -> int | None:
        if post.kind == "lobby":
            is_open = opened.table.status == "lobby"
            if opened.message_id and await self._edit_lobby(opened, message):
                return opened.message_id if is_open else None
            if not is_open:
                return None
        sent = await self._channel(opened.table).send(
            **discord_types.for_sending(message), nonce=str(post.id)
        )
        return sent.id

    async def _edit_lobby(self, opened: Opened, message: Message) -> bool:
        posted = self._channel(opened.table).get_partial_message(opened.message_id or 0)
        try:
            await posted.edit(**discord_types.for_editing(message))
        except discord.HTTPException as error:
            # Deleted, too old to edit, or in an archived thread: a new message does the job.
            if error.code not in (10008, 30046, 50083):
                raise
            return False
        return True

    async def _tidy(self, opened: Opened) -> None:
        older = self._channel(opened.table).get_partial_message(opened.message_id or 0)
        view = discord_types.view_of(controls.under_older_board(opened.table))
        await cosmetic(older.edit(view=view, allowed_mentions=discord.AllowedMentions.none()))

    async def _send_direct(self, opened: Opened, post: Post) -> bool:
        preferences = await store.preferences.of_person(self._tables.db, post.to)
        try:
            text = wording.direct_text(opened, post, preferences.locale or opened.table.locale)
            channel = await self._client.create_dm(discord.Object(post.to))
            await channel.send(**discord_types.for_sending(Message(text)), nonce=f"d{post.id}")
        except NETWORK_FAULTS as error:
            log.info("A direct message from table %s was not delivered: %s", opened.table.id, summary(error))
            return False
        except Exception:
            log.exception("Writing post %s of table %s failed", post.id, opened.table.id)
            return False
        return True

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
        self._stalled.setdefault(table.id, 0)
        if delay is not None:
            self._attempts[table.id] = attempt + 1
        elif remedy is Remedy.SHELVE:
            async with self._tables.change(table.id) as change:
                if change.table.place == table.place:
                    stopping.lose_place(change)
        return delay
