"""One interaction: who asks, about which table, and the private answer."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Literal

import discord

from bot.app import Longtable
from bot.delivery import discord_types
from bot.delivery.faults import CONNECTION_FAULTS, Remedy, remedy_for
from bot.model import Table
from bot.model.errors import Refusal
from bot.model.message import TEXT_LIMIT, Attachment, Button, Message, Row
from bot.model.names import picture_names, voice_of
from bot.tables import Change, Opened, access
from bot.tables.questions import Outcome
from cogs.kit.actor import actor_of
from render.markdown import pages
from render.presentation import Scene
from render.voice import Voice
from rules import View

Interaction = discord.Interaction[Longtable]
# What the acknowledgement left to edit: a new private message, the private one clicked, or nothing.
Answering = Literal["new", "in-place", "aside"]


class Context:
    """Where a table's id is left out, the table is this channel's."""

    def __init__(self, interaction: Interaction, answering: Answering = "new") -> None:
        self.interaction = interaction
        self.answering = answering
        self.host = interaction.client.host
        self.actor = actor_of(interaction)
        self.person = self.actor.person
        self.voice = Voice(self.actor.locale)
        # Whether a change has been saved, after which no answer may say that nothing changed.
        self.saved = False
        # The table last reached.
        self.table_id: int | None = None

    def voice_at(self, table: Table) -> Voice:
        return voice_of(table, self.voice.locale)

    def view_of(self, opened: Opened) -> View:
        return access.view_for(opened, self.person.id)

    def scene_of(self, opened: Opened) -> Scene:
        names = picture_names(opened.table, self.voice.locale)
        return Scene(self.view_of(opened), self.voice.locale, names, tuple(opened.table.events))

    async def table_here(self) -> int:
        return await self.host.tables.latest_in(self.actor.place.channel_id)

    async def open(self, table_id: int | None = None, *, from_afar: bool = False) -> Opened:
        opened = await self.host.tables.open(await self.table_here() if table_id is None else table_id)
        self._reach(opened.table, from_afar=from_afar)
        return opened

    async def open_if_any(self) -> Opened | None:
        try:
            return await self.open()
        except Refusal:
            return None

    @asynccontextmanager
    async def change(self, table_id: int | None = None) -> AsyncIterator[Change]:
        async with self.host.tables.change(table_id or await self.table_here()) as change:
            self._reach(change.table, from_afar=False)
            yield change
        self.saved = True

    def _reach(self, table: Table, *, from_afar: bool) -> None:
        access.require_reach(self.actor, table, from_afar=from_afar)
        self.table_id = table.id
        if not self.actor.bot_lacks:
            self.host.outbox.retry_stalled(table.id)

    async def show(self, text: str, *rows: Row, picture: Attachment | None = None) -> None:
        """Answer privately. Long text goes on in further messages."""
        first, *rest = pages(text, TEXT_LIMIT) or ["…"]
        message = Message(first, rows, [picture] if picture else [])
        try:
            await self._answer(message)
        except CONNECTION_FAULTS:
            # Usually a kept-alive connection that had been closed. discord.py does not try again.
            await self._answer(message)
        except discord.HTTPException as error:
            if picture is None or remedy_for(error) is not Remedy.SMALLER:
                raise
            await self._answer(replace(message, attachments=[]))
        for page in rest:
            await self._follow_up(Message(page))

    async def show_aside(self, text: str, *rows: Row) -> None:
        """Answer privately, leaving the message that was clicked as it is."""
        if self.answering == "in-place":
            self.answering = "aside"
        await self.show(text, *rows)

    async def done(self, key: str, **facts: str | int) -> None:
        """Say that something worked, unless the public message that was clicked shows it."""
        if self.answering != "aside":
            await self.show(self.voice(key, **facts))

    async def ask_first(self, text: str, sure: Button) -> None:
        """Say what is about to happen for good, and wait for a second tap."""
        await self.show(text, [sure, Button(self.voice("button-cancel"), "cancel")])

    async def report(self, outcome: Outcome, done: str) -> None:
        """Say what came of a proposal; `done` is the message for when it took effect."""
        await self.done(done if outcome == "done" else f"done-{outcome}")

    async def send_file(self, text: str, file: Attachment) -> None:
        await self._follow_up(Message(text, attachments=[file]))

    async def _answer(self, message: Message) -> None:
        if self.answering == "aside":
            await self._follow_up(message)
        else:
            await self.host.emoji.send(message, self._edit)

    async def _follow_up(self, message: Message) -> None:
        await self.host.emoji.send(message, self._send)

    async def _edit(self, message: Message) -> None:
        await self.interaction.edit_original_response(**discord_types.for_editing(message))

    async def _send(self, message: Message) -> None:
        await self.interaction.followup.send(**discord_types.for_sending(message), ephemeral=True)
