"""One interaction: who asks, about which table, and the private answer."""

import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

import discord

from bot.app import Longtable
from bot.delivery.faults import CONNECTION_FAULTS, Remedy, remedy_for
from bot.delivery.letter import CONTENT_LIMIT, Picture
from bot.model import Person, Table
from bot.names import picture_names, voice_of
from bot.refusal import Refusal
from bot.store import tables
from bot.tables import Change, Opened
from bot.tables.shelf import Place
from render.markdown import pages, plain
from render.presentation import Scene
from render.text import listing, locale_of
from render.voice import Voice
from rules import View

Interaction = discord.Interaction[Longtable]
# What the acknowledgement left to edit: a new private message, the private one clicked, or nothing.
Answering = Literal["new", "in-place", "aside"]


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(id=user.id, name=plain(user.display_name)[:32], account=plain(user.name)[:32])


class Ask:
    def __init__(self, interaction: Interaction, answering: Answering = "new") -> None:
        self.interaction = interaction
        self.answering = answering
        self.host = interaction.client.host
        self.voice = Voice(locale_of(interaction.locale.value))
        self.person = person_of(interaction.user)
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        # Whether a change has been saved, after which no answer may say that nothing changed.
        self.saved = False

    @property
    def moderator(self) -> bool:
        return self.interaction.permissions.manage_messages or self.interaction.permissions.manage_guild

    @property
    def place(self) -> Place:
        channel = self.interaction.channel
        if isinstance(channel, discord.Thread):
            return Place(channel.id, channel.parent_id, channel.is_private())
        return Place(self.channel_id)

    def voice_at(self, table: Table) -> Voice:
        return voice_of(table, self.voice.locale)

    def view_of(self, opened: Opened) -> View:
        """What this person may know of a table."""
        return opened.state.view(opened.table.held_by(self.person.id))

    def scene_of(self, opened: Opened) -> Scene:
        names = picture_names(opened.table, self.voice.locale)
        return Scene(self.view_of(opened), self.voice.locale, names, tuple(opened.table.events))

    async def table_here(self) -> int:
        table_id = await tables.latest_in(self.host.db, self.channel_id)
        if table_id is None:
            raise Refusal("no-game")
        return table_id

    async def open(self, table_id: int, *, from_afar: bool = False) -> Opened:
        """Read a table of this channel. `from_afar` also lets its own players look from elsewhere."""
        opened = await self.host.keeper.open(table_id)
        self._require_reach(opened.table, from_afar)
        return opened

    async def open_here(self) -> Opened:
        return await self.open(await self.table_here())

    async def open_if_any(self) -> Opened | None:
        try:
            return await self.open_here()
        except Refusal:
            return None

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Change]:
        async with self.host.keeper.change(table_id) as change:
            self._require_reach(change.table, False)
            yield change
        self.saved = True

    def _require_reach(self, table: Table, from_afar: bool) -> None:
        """A control's id is only a claim: it must not reach another server's, channel's or person's table."""
        if table.guild_id != self.guild_id or table.owner not in (None, self.person.id):
            raise Refusal("table-gone")
        played_there = any(seat.first and seat.first.id == self.person.id for seat in table.seats)
        if table.channel_id not in (None, self.channel_id) and not (from_afar and played_there):
            raise Refusal("table-elsewhere")
        if not self._missing_permissions():
            self.host.courier.retry_stalled(table.id)

    def require_permissions(self, *wanted: str, where: discord.Permissions | None = None) -> None:
        """Refuse what could not be posted, naming the permissions that the bot lacks."""
        if where is None and getattr(self.interaction.channel, "locked", False):
            raise Refusal("thread-locked")
        if missing := self._missing_permissions(*wanted, where=where):
            names = (self.voice(f"permission-{name.replace('_', '-')}") for name in missing)
            raise Refusal("permission", names=listing(self.voice.locale, names), count=len(missing))

    def _missing_permissions(self, *wanted: str, where: discord.Permissions | None = None) -> list[str]:
        sending = "send_messages_in_threads" if self.place.parent_id else "send_messages"
        granted = self.interaction.app_permissions if where is None else where
        needed = ("view_channel", "attach_files", "embed_links", *(wanted or [sending]))
        return [name for name in needed if not getattr(granted, name) and not granted.administrator]

    async def show(
        self, text: str, view: discord.ui.View | None = None, picture: Picture | None = None
    ) -> None:
        """Answer privately. Long text goes on in further messages."""
        first, *rest = pages(text, CONTENT_LIMIT) or ["…"]
        try:
            await self._answer(first, view, picture)
        except CONNECTION_FAULTS:
            # Usually a kept-alive connection that had been closed. discord.py does not try again.
            await self._answer(first, view, picture)
        except discord.HTTPException as error:
            if picture is None or remedy_for(error) is not Remedy.SMALLER:
                raise
            await self._answer(first, view, None)
        for page in rest:
            await self.interaction.followup.send(page, ephemeral=True)

    async def _answer(self, text: str, view: discord.ui.View | None, picture: Picture | None) -> None:
        files = [picture.file()] if picture else []
        if self.answering == "aside":
            await self.interaction.followup.send(
                text, files=files, view=view or discord.utils.MISSING, ephemeral=True
            )
        else:
            await self.interaction.edit_original_response(content=text, attachments=files, view=view)

    async def aside(self, text: str, view: discord.ui.View | None = None) -> None:
        """Answer privately, leaving the message that was clicked as it is."""
        if self.answering == "in-place":
            self.answering = "aside"
        await self.show(text, view)

    async def done(self, key: str, **facts: str | int) -> None:
        """Say that something worked, unless the public message that was clicked shows it."""
        if self.answering != "aside":
            await self.show(self.voice(key, **facts))

    async def send_file(self, text: str, name: str, data: bytes) -> None:
        await self.interaction.followup.send(text, file=discord.File(io.BytesIO(data), name), ephemeral=True)
