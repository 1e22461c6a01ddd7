"""Uploads the games' own emoji to the application, and puts them into outgoing messages."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple, TypeVar

import discord

from bot.delivery.discord_types import EMBED_LIMIT
from bot.delivery.faults import NETWORK_FAULTS, Remedy, remedy_for, summary
from bot.model.message import TEXT_LIMIT, Button, Control, Message, Select
from bot.runtime.tasks import KeyedTasks
from render.emoji import own_emoji, replaced

log = logging.getLogger(__name__)

Result = TypeVar("Result")

# Any other emoji of the application is left alone.
OUR_NAME = re.compile(r"lt_[a-z]+_[0-9a-f]{8}")
# In seconds. Discord sends no word when an application's emoji is deleted.
RETRY, CHECK_AGAIN = 300, 3600
TOO_MANY_EMOJI = 30008
# Unknown emoji; invalid body, which is the answer to a control whose emoji is gone.
MAYBE_DELETED = (10014, 50035)


class Upload(NamedTuple):
    stand_in: str
    png: bytes


def uploads() -> dict[str, Upload]:
    """By name, which holds a digest of the picture."""
    found = {}
    for each in own_emoji():
        png = each.path.read_bytes()
        name = f"lt_{each.drawing.rpartition('-')[2]}_{sha256(png).hexdigest()[:8]}"
        found[name] = Upload(each.stand_in, png)
    return found


class ApplicationEmoji:
    """No id is stored: Discord's list is the truth, whichever application the token is for."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        # By stand-in, for those that Discord has.
        self.markup: dict[str, str] = {}
        self.tasks = KeyedTasks("emoji", self._keep_up)

    def check(self) -> None:
        """In the background, upload what is missing and delete what is stale."""
        self.tasks.wake(0)

    async def send(self, message: Message, put: Callable[[Message], Awaitable[Result]]) -> Result:
        """Call `put` with our emoji in the message or, if Discord refuses that, with their stand-ins."""
        with_ours = self._applied(message)
        try:
            return await put(with_ours or message)
        except discord.HTTPException as error:
            if with_ours is None or error.code not in MAYBE_DELETED:
                raise
        result = await put(message)
        log.warning("Discord refused one of the application's emoji, so a message went with Unicode ones")
        self.check()
        return result

    def _applied(self, message: Message) -> Message | None:
        """None if it would be the same."""
        if not self.markup:
            return None
        text, embed_text = self._in(message.text, TEXT_LIMIT), self._in(message.embed_text, EMBED_LIMIT)
        rows = [list(map(self._on, row)) for row in message.rows]
        before = (message.text, message.embed_text, list(map(list, message.rows)))
        if (text, embed_text, rows) == before:
            return None
        return replace(message, text=text, embed_text=embed_text, rows=rows)

    def _in(self, text: str, limit: int) -> str:
        longer = replaced(text, self.markup)
        return longer if len(longer) <= limit else text

    def _on(self, control: Control) -> Control:
        """Labels and descriptions are plain text, so only a control's own emoji changes."""
        if isinstance(control, Button) and control.emoji in self.markup:
            return replace(control, emoji=self.markup[control.emoji])
        if isinstance(control, Select) and any(option.emoji in self.markup for option in control.options):
            options = [
                option._replace(emoji=self.markup.get(option.emoji or "", option.emoji))
                for option in control.options
            ]
            return replace(control, options=options)
        return control

    async def _keep_up(self, _: int) -> float:
        try:
            await self._synchronise()
        except NETWORK_FAULTS as error:
            log.warning("The emoji could not all be uploaded, and Unicode ones stand in: %s", summary(error))
            if remedy_for(error) is Remedy.RETRY:
                return RETRY
        return CHECK_AGAIN

    async def _synchronise(self) -> None:
        wanted = await asyncio.to_thread(uploads)
        held = {emoji.name: emoji for emoji in await self._client.fetch_application_emojis()}
        self.markup = {wanted[name].stand_in: str(emoji) for name, emoji in held.items() if name in wanted}
        # First, in case the application has no room left.
        for name, emoji in held.items():
            if OUR_NAME.fullmatch(name) and name not in wanted:
                with suppress(discord.NotFound):
                    await emoji.delete()
        missing = [name for name in wanted if name not in held]
        for name in missing:
            await self._upload(name, wanted[name])
        if missing:
            log.info("The application has %s of the games' %s emoji", len(self.markup), len(wanted))

    async def _upload(self, name: str, upload: Upload) -> None:
        try:
            emoji = await self._client.create_application_emoji(name=name, image=upload.png)
        except discord.HTTPException as error:
            if error.status != 400 or error.code == TOO_MANY_EMOJI:
                raise
            log.warning("Discord refused the emoji %s, and a Unicode one stands in: %s", name, summary(error))
        else:
            self.markup[upload.stand_in] = str(emoji)
