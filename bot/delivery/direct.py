"""Sends direct messages. They have a queue of their own, so a channel that is stuck holds none up."""

import logging

import discord

from bot import store
from bot.delivery import discord_types, wording
from bot.delivery.faults import NETWORK_FAULTS, summary
from bot.delivery.mentions import CommandMentions
from bot.model import Post
from bot.model.errors import Refusal
from bot.model.message import Button, Message
from bot.runtime.tasks import KeyedTasks
from bot.tables import Opened, Tables, following, notices
from bot.tables.availability import Directory
from render.text import say

log = logging.getLogger(__name__)


class DirectMessages:
    def __init__(
        self, client: discord.Client, tables: Tables, directory: Directory, mentions: CommandMentions
    ) -> None:
        self._client = client
        self._tables = tables
        self._directory = directory
        self._mentions = mentions
        self.tasks = KeyedTasks("direct", self._deliver)

    async def _deliver(self, table_id: int) -> None:
        db = self._tables.db
        while post := await store.posts.next_direct(db, table_id):
            try:
                opened = await self._tables.open(table_id)
            except Refusal:
                return
            if await self._may_hear(opened, post) and not await self._send(opened, post) and post.ping:
                await self._mention_instead(table_id, post)
            else:
                async with db.transaction() as tx:
                    await store.posts.remove(tx, post.id)

    async def _may_hear(self, opened: Opened, post: Post) -> bool:
        """News names the players and their scores, so it is only for those who can still see the channel."""
        table = opened.table
        if not _is_news(post):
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
        can_unfollow = _is_news(post) and not table.ended
        row = [Button(say(locale, "button-unfollow"), "unfollow", table.id)] if can_unfollow else []
        try:
            message = self._mentions.applied(Message(wording.direct_text(opened, post, locale), [row]))
            channel = await self._client.create_dm(discord.Object(post.to))
            await channel.send(**discord_types.for_sending(message), nonce=f"d{post.id}")
        except NETWORK_FAULTS as error:
            log.info("A direct message from table %s was not delivered: %s", table.id, summary(error))
            return False
        except Exception:
            log.exception("Writing post %s of table %s failed", post.id, table.id)
            return False
        return True

    async def _mention_instead(self, table_id: int, post: Post) -> None:
        async with self._tables.change(table_id) as change:
            change.writes.append(lambda tx: store.posts.remove(tx, post.id))
            change.post(notices.in_place_of_direct(post))


def _is_news(post: Post) -> bool:
    return post.key.removeprefix("direct-") in notices.NEWS
