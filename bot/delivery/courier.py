"""Sends each table's pending posts, in order. Tables never wait for each other."""

import logging
import math
from typing import Protocol

import discord

from bot.background import Errands
from bot.delivery import wording
from bot.delivery.faults import NETWORK_FAULTS, Remedy, back_off, cosmetic, remedy_for, summary
from bot.delivery.letter import Letter, Writer, without_names
from bot.model import Post, Table
from bot.refusal import Refusal
from bot.store import posts, preferences
from bot.tables import Keeper, Opened, shelf
from bot.uptime import now
from rules import View

log = logging.getLogger(__name__)


# Seconds between retries that taps set off: Discord bans an address for too many refused requests.
BETWEEN_TAPS = 10


class Controls(Protocol):
    """The buttons under public messages. A cog registers them."""

    def under(self, opened: Opened, post: Post, view: View | None) -> discord.ui.View | None: ...

    def under_older_board(self, table: Table) -> discord.ui.View: ...


class Courier:
    controls: Controls

    def __init__(self, client: discord.Client, keeper: Keeper, writer: Writer) -> None:
        self._client = client
        self._keeper = keeper
        self._writer = writer
        self._attempts: dict[int, int] = {}
        # Posts that went out but could not be marked as sent, with their messages.
        self._unmarked: dict[int, int | None] = {}
        # Tables whose posts wait for a person or for Discord, with when a tap last made them try again.
        self._stalled: dict[int, float] = {}
        self.errands = Errands("delivery", self._deliver)

    def retry_stalled(self, table_id: int | None = None) -> None:
        """Try all stalled tables again, or the one at which someone has just tapped."""
        if table_id is None:
            for stalled in self._stalled:
                self.errands.wake(stalled)
        elif now() >= self._stalled.get(table_id, math.inf) + BETWEEN_TAPS:
            self._stalled[table_id] = now()
            self.errands.wake(table_id)

    async def _deliver(self, table_id: int) -> float | None:
        db = self._keeper.db
        while waiting := await posts.pending(db, table_id, 1):
            (post,) = waiting
            try:
                opened = await self._keeper.open(table_id)
            except Refusal:
                return None
            try:
                if post.id not in self._unmarked:
                    self._unmarked[post.id] = await self._send(opened, post)
            except NETWORK_FAULTS as error:
                return await self._give_way(opened.table, error)
            message_id = self._unmarked[post.id]
            async with db.transaction() as tx:
                if post.kind in ("lobby", "turn"):
                    await posts.keep_message(tx, post.id, message_id)
                await posts.remove(tx, post.id)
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
        letter = await self._writer.write(opened, post)
        tried: list[Remedy] = []
        while letter:
            try:
                return await self._put(opened, post, letter)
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
                elif remedy is Remedy.SMALLER and letter.pictures:
                    self._writer.lighten(opened, letter)
                elif remedy is Remedy.ANONYMOUS and remedy not in tried:
                    opened, post = without_names(opened, post)
                    letter = await self._writer.write(opened, post)
                else:
                    remedy, letter = Remedy.BARE, self._writer.bare(opened, post)
                tried.append(remedy)
        return opened.message_id

    async def _put(self, opened: Opened, post: Post, letter: Letter) -> int | None:
        table = opened.table
        channel = self._channel(table)
        try:
            view = self.controls.under(opened, post, letter.view)
        except Exception:
            log.exception("The controls of post %s of table %s failed", post.id, table.id)
            view = self.controls.under_older_board(table)
        if post.kind == "lobby":
            lasting = table.status == "lobby"
            if opened.message_id and await self._edit_lobby(opened, letter, view):
                return opened.message_id if lasting else None
            if not lasting:
                return None
        message = await channel.send(
            letter.content,
            embeds=letter.embeds(),
            files=[picture.file() for picture in letter.pictures],
            view=view or discord.utils.MISSING,
            nonce=str(post.id),
            allowed_mentions=discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=[*map(discord.Object, post.ping)]
            ),
        )
        return message.id

    async def _edit_lobby(self, opened: Opened, letter: Letter, view: discord.ui.View | None) -> bool:
        message = self._channel(opened.table).get_partial_message(opened.message_id or 0)
        try:
            await message.edit(
                content=letter.content, view=view, allowed_mentions=discord.AllowedMentions.none()
            )
        except discord.HTTPException as error:
            # Deleted, too old to edit, or in an archived thread: a new message does the job.
            if error.code not in (10008, 30046, 50083):
                raise
            return False
        return True

    async def _tidy(self, opened: Opened) -> None:
        older = self._channel(opened.table).get_partial_message(opened.message_id or 0)
        view = self.controls.under_older_board(opened.table)
        await cosmetic(older.edit(view=view, allowed_mentions=discord.AllowedMentions.none()))

    async def _send_direct(self, opened: Opened, post: Post) -> bool:
        wishes = await preferences.of_person(self._keeper.db, post.to)
        try:
            text = wording.direct_text(opened, post, wishes.locale or opened.table.locale)
            channel = await self._client.create_dm(discord.Object(post.to))
            await channel.send(text, nonce=f"d{post.id}")
        except NETWORK_FAULTS as error:
            log.info("A direct message from table %s was not delivered: %s", opened.table.id, summary(error))
            return False
        except Exception:
            log.exception("Writing post %s of table %s failed", post.id, opened.table.id)
            return False
        return True

    async def _reopen(self, table: Table) -> None:
        await self._client.http.edit_channel(table.channel_id or 0, archived=False)

    def _channel(self, table: Table) -> discord.PartialMessageable:
        # Archived threads are not in the cache.
        return self._client.get_partial_messageable(table.channel_id or 0, guild_id=table.guild_id)

    async def _give_way(self, table: Table, error: Exception) -> float | None:
        remedy = remedy_for(error)
        attempt = self._attempts.pop(table.id, 0)
        delay = back_off(attempt) if remedy is Remedy.RETRY else None
        log.warning("Table %s could not post (%s): %s", table.id, remedy.name.lower(), summary(error))
        self._stalled.setdefault(table.id, 0)
        if delay is not None:
            self._attempts[table.id] = attempt + 1
        elif remedy is Remedy.SHELVE:
            async with self._keeper.change(table.id) as change:
                if change.table.channel_id == table.channel_id:
                    shelf.lose_channel(change)
        return delay
