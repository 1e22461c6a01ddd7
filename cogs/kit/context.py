"""One interaction: who asks, about which table, and the private answer."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Literal

import discord

from bot.app import Longtable
from bot.delivery import discord_types
from bot.delivery.faults import CONNECTION_FAULTS, DIRECT_REFUSED, UPLOADS_LIMITED, Remedy, remedy_for
from bot.model import Place, Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.model.message import PER_ROW, ROWS, TEXT_LIMIT, Attachment, Button, Message, Row
from bot.model.names import picture_names, voice_of
from bot.tables import Change, Opened, access, looking
from bot.tables.questions import Outcome
from cogs.kit.actor import actor_of
from cogs.kit.sealed import only_plays_or_looks
from render.markdown import pages
from render.presentation import BOARD, Scene
from render.voice import Voice
from rules import GAMES, View

Interaction = discord.Interaction[Longtable]
# What the acknowledgement left to edit: a new private message, the private one clicked, or nothing.
Answering = Literal["new", "in-place", "aside"]
# Among a command group's extras: its commands mean the channel's table, whatever the person is looking at.
# A command's own extras can say otherwise.
RUNS_THE_CHANNEL = "runs-the-channel"


def _with_buttons(rows: Sequence[Row], buttons: Sequence[Button]) -> Sequence[Row]:
    """In a row of their own, or else in the last row of buttons that has room."""
    filled = [row for row in rows if row]
    if len(filled) < ROWS:
        return [*filled, buttons]
    for index, row in reversed(list(enumerate(filled))):
        if isinstance(row[0], Button) and len(row) + len(buttons) <= PER_ROW:
            return [*filled[:index], [*row, *buttons], *filled[index + 1 :]]
    return filled


class Context:
    """Where a table's id is left out, the table is the one that the person is looking at."""

    def __init__(self, interaction: Interaction, answering: Answering = "new") -> None:
        self.interaction = interaction
        self.answering = answering
        self.host = interaction.client.host
        # Who asks, where they are; and the same, as they stand at the table last reached.
        self.origin = self.actor = actor_of(interaction)
        self.person = self.actor.person
        self.voice = Voice(self.actor.locale)
        # Whether a change has been saved, after which no answer may say that nothing changed.
        self.saved = False
        # The table last reached.
        self.table_id: int | None = None
        # By table and place, so that Discord is asked once, and before any lock.
        self._reached: dict[tuple[int, Place, bool], Actor] = {}
        # For someone with two tables here: which the answer is about, and the way to the channel's.
        self._which, self._to_channel = "", list[Button]()

    def voice_at(self, table: Table) -> Voice:
        return voice_of(table, self.voice.locale)

    def view_of(self, opened: Opened) -> View:
        return access.view_for(opened, self.person.id)

    def scene_of(self, opened: Opened) -> Scene:
        names = picture_names(opened.table, self.voice.locale)
        return Scene(self.view_of(opened), self.voice.locale, names, tuple(opened.table.events))

    @property
    def is_direct(self) -> bool:
        return self.origin.place.kind == "direct"

    def check_button(self) -> list[Button]:
        """The way to `/settings check`, for those who may use it."""
        return [Button(self.voice("button-check"), "check")] if self.origin.is_manager else []

    def is_elsewhere(self, table: Table) -> bool:
        """Whether this is a game that is played in another place than the person is in."""
        return table.kind == "game" and not access.is_at(self.origin, table)

    async def table_here(self) -> int:
        return (await self._meant()).table_id

    async def _meant(self) -> looking.Meant:
        command = self.interaction.command
        group = getattr(command, "root_parent", None)
        runs_the_channel = bool(command and group and (group.extras | command.extras).get(RUNS_THE_CHANNEL))
        if runs_the_channel and not self.is_direct:
            return await looking.meant_for_channel(self.host.tables, self.origin)
        return await looking.meant(self.host.tables, self.origin, games_only=runs_the_channel)

    async def look_at(self, table: Table) -> None:
        """Make the person's next commands here act on this table. A click does so by itself."""
        await looking.look_at(self.host.db, self.origin, table)

    async def look_at_channel(self) -> None:
        await looking.look_at_channel(self.host.db, self.origin)

    async def open(self, table_id: int | None = None, *, from_afar: bool = False) -> Opened:
        meant = await self._meant() if table_id is None else looking.Meant(table_id)
        opened = await self.host.tables.open(meant.table_id)
        await self._enter(opened.table, meant, from_afar=from_afar)
        return opened

    async def open_if_any(self) -> Opened | None:
        """For an answer that only takes the table as a clue to what is meant."""
        try:
            opened = await self.host.tables.open(await self.table_here())
            await self._reach(opened.table)
        except Refusal:
            return None
        return opened

    @asynccontextmanager
    async def change(self, table_id: int | None = None) -> AsyncIterator[Change]:
        meant = looking.Meant(table_id) if table_id else await self._meant()
        if meant.table_id not in (self.table_id, await looking.channel_table(self.host.db, self.origin)):
            # A game from elsewhere takes a question to Discord, for which its table must not wait.
            await self._reach((await self.host.tables.open(meant.table_id)).table)
        async with self.host.tables.change(meant.table_id) as change:
            await self._enter(change.table, meant)
            yield change
        self.saved = True

    async def _reach(self, table: Table, *, from_afar: bool = False) -> Actor:
        key, clicked = (table.id, table.place, from_afar), self.interaction.message
        if key not in self._reached:
            from_post = clicked is not None and not clicked.flags.ephemeral and not self.is_direct
            self._reached[key] = await access.reach(
                self.host.directory, self.origin, table, from_afar=from_afar, from_post=from_post
            )
        if table.sealed:
            now = self.host.uptime.read().wall
            access.require_sealed_play(table, now, plays_or_looks=only_plays_or_looks(self.interaction))
        return self._reached[key]

    async def _enter(self, table: Table, meant: looking.Meant, *, from_afar: bool = False) -> None:
        self.actor = await self._reach(table, from_afar=from_afar)
        self.person, self.table_id = self.actor.person, table.id
        if not self.actor.bot_lacks:
            self.host.outbox.retry_stalled(table.id)
        await self._say_which(table, meant)

    async def _say_which(self, table: Table, meant: looking.Meant) -> None:
        """Name a game from elsewhere always, and any table where the person could have meant another."""
        is_click = self.interaction.type is discord.InteractionType.component
        if is_click:
            is_unclear = await looking.look_at(self.host.db, self.origin, table)
        else:
            is_unclear = meant.needs_naming or table.place.kind == "direct"
        is_remote = self.actor is not self.origin
        if not (is_unclear or is_remote):
            return
        about = "solo" if table.place.kind == "direct" else "elsewhere" if is_remote else table.kind
        facts = {"game": GAMES[table.game].title, "channel": str(table.place.channel_id)}
        self._which = self.voice(f"about-{about}", **facts) + "\n"
        hides_the_channels = table.kind != "game" or (is_remote and not is_click and not self.is_direct)
        if hides_the_channels and (other := await looking.channel_table(self.host.db, self.origin)):
            self._to_channel = [Button(self.voice("button-to-channel"), "look", other, BOARD)]

    async def show(
        self,
        text: str,
        *rows: Row,
        picture: Attachment | None = None,
        in_words: Callable[[], str] | None = None,
    ) -> None:
        """Answer privately. Long text goes on in further messages.

        `in_words` writes the text to show instead, if Discord refuses the picture.
        """
        first, *rest = pages(self._which + text, TEXT_LIMIT) or ["…"]
        message = Message(first, _with_buttons(rows, self._to_channel), [picture] if picture else [])
        try:
            await self._answer(message)
        except CONNECTION_FAULTS:
            # Usually a kept-alive connection that had been closed. discord.py does not try again.
            await self._answer(message)
        except discord.HTTPException as error:
            if picture is None or remedy_for(error) is not Remedy.SMALLER:
                raise
            text = in_words() if in_words else text
            explained = f"{text}\n{self.voice('uploads-limited')}"
            # A further message for that line alone would follow every tap.
            fits = bool(in_words) or len(self._which + explained) <= TEXT_LIMIT
            await self.show(explained if error.code == UPLOADS_LIMITED and fits else text, *rows)
            return
        for page in rest:
            await self._follow_up(Message(page))

    async def show_aside(self, text: str, *rows: Row) -> None:
        """Answer privately, leaving the message that was clicked as it is."""
        if self.answering == "in-place":
            self.answering = "aside"
        await self.show(text, *rows)

    async def show_for_good(self, text: str) -> None:
        """Answer privately with a message that stays: any further answer is a new message."""
        await self.show(text)
        self.answering = "aside"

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
        """Answer privately with a file, or by direct message where the server takes none."""
        message = Message(self._which + text, attachments=[file])
        try:
            await self._answer(message)
        except discord.HTTPException as error:
            if error.code != UPLOADS_LIMITED:
                raise
            await self._send_directly(message)

    async def _send_directly(self, message: Message) -> None:
        try:
            await self.interaction.user.send(**discord_types.for_sending(message))
        except discord.HTTPException as error:
            if error.code not in DIRECT_REFUSED:
                raise
            raise Refusal("no-way-for-a-file") from error
        await self.show(self.voice("done-file-sent-directly"))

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
