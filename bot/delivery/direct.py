"""Sends direct messages, from one paced queue for the whole bot. Followers' news waits for all else."""

import logging
import time

import discord

from bot import store
from bot.delivery import discord_types, wording
from bot.delivery.composer import Composer
from bot.delivery.emoji import ApplicationEmoji
from bot.delivery.faults import NETWORK_FAULTS, Remedy, remedy_for, summary
from bot.delivery.mentions import CommandMentions
from bot.delivery.turn_notice import turn_notice
from bot.model import Post
from bot.model.directory import Directory
from bot.model.errors import Refusal
from bot.model.message import Button, Message
from bot.runtime.tasks import KeyedTasks
from bot.tables import Opened, Tables, following, looking, notices
from render.text import say

log = logging.getLogger(__name__)

# How many messages may go at once after a quiet spell.
BURST = 5
NEWS_KEYS = tuple(f"direct-{about}" for about in notices.NEWS)
TURN_KEYS = ("direct-turn", "direct-reminder")


class DirectMessages:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        directory: Directory,
        composer: Composer,
        mentions: CommandMentions,
        emoji: ApplicationEmoji,
        per_second: float,
    ) -> None:
        self._client = client
        self._tables = tables
        self._directory = directory
        self._composer = composer
        self._mentions = mentions
        self._emoji = emoji
        self._gap = 1 / per_second
        # When the messages so far would have gone out at the allowed rate.
        self._paid_until = 0.0
        # The tables whose messages may go.
        self._ready: set[int] = set()
        self.tasks = KeyedTasks("direct", self._deliver)

    def wake(self, table_id: int) -> None:
        self._ready.add(table_id)
        self.tasks.wake(0)

    async def _deliver(self, _: int) -> float | None:
        while found := await self._next():
            now = time.monotonic()
            if (wait := self._paid_until - (BURST - 1) * self._gap - now) > 0:
                return wait
            self._paid_until = max(self._paid_until, now) + self._gap
            table_id, post = found
            try:
                await self._deliver_one(await self._tables.open(table_id), post)
            except Refusal:
                self._ready.discard(table_id)
        return None

    async def _next(self) -> tuple[int, Post] | None:
        # A table may be woken while the store is being read.
        asked, self._ready = self._ready, set()
        try:
            found = await store.posts.next_direct(self._tables.db, asked, last=NEWS_KEYS)
            if found is None:
                asked.clear()
            return found
        finally:
            self._ready |= asked

    async def _deliver_one(self, opened: Opened, post: Post) -> None:
        if await self._is_wanted(opened, post) and not await self._send(opened, post) and post.ping:
            await self._mention_instead(opened.table.id, post)
        else:
            async with self._tables.db.transaction() as tx:
                await store.posts.remove(tx, post.id)

    async def _is_wanted(self, opened: Opened, post: Post) -> bool:
        """News names the players and their scores, so it is only for those who can still see the channel."""
        table = opened.table
        if post.key in TURN_KEYS:
            return table.awaits(post.to)
        if post.key not in NEWS_KEYS:
            return True
        if post.to not in table.followers:
            return False
        sees = await self._directory.can_see(table.guild_id, table.place, post.to)
        if sees is False:
            async with self._tables.change(table.id) as change:
                following.unfollow(change, post.to)
        return bool(sees)

    async def _send(self, opened: Opened, post: Post) -> bool:
        table = opened.table
        locale = (await store.preferences.of_person(self._tables.db, post.to)).locale or table.locale
        try:
            channel = await self._client.create_dm(discord.Object(post.to))
            message = await self._write(opened, post, locale)
            try:
                await self._put(channel, post, message)
            except discord.HTTPException as error:
                if not message.attachments or remedy_for(error) not in (Remedy.SMALLER, Remedy.BARE):
                    raise
                await self._put(channel, post, Message(message.text, message.rows))
        except NETWORK_FAULTS as error:
            log.info("A direct message from table %s was not delivered: %s", table.id, summary(error))
            return False
        except Exception:
            log.exception("Writing post %s of table %s failed", post.id, table.id)
            return False
        if post.key in TURN_KEYS:
            await looking.look_at_notice(self._tables, post.to, channel.id, table)
        return True

    async def _write(self, opened: Opened, post: Post, locale: str) -> Message:
        table = opened.table
        if post.key in TURN_KEYS:
            sees = await self._directory.can_see(table.guild_id, table.place, post.to)
            return await turn_notice(self._composer, self._tables.db, opened, post, locale, sees=sees)
        can_unfollow = post.key in NEWS_KEYS and not table.ended
        row = [Button(say(locale, "button-unfollow"), "unfollow", table.id)] if can_unfollow else []
        return Message(wording.direct_text(opened, post, locale), [row])

    async def _put(self, channel: discord.DMChannel, post: Post, message: Message) -> None:
        await self._emoji.send(
            self._mentions.applied(message),
            lambda final: channel.send(**discord_types.for_sending(final), nonce=f"d{post.id}"),
        )

    async def _mention_instead(self, table_id: int, post: Post) -> None:
        async with self._tables.change(table_id) as change:
            change.writes.append(lambda tx: store.posts.remove(tx, post.id))
            change.post(notices.in_place_of_direct(post))
