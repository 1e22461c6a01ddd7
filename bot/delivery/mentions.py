"""Commands as mentions, which each reader's client shows and runs in its own language.

A post is in the table's language, and a reader whose client is in another has no `/jouer` to type. So the
catalogue writes a command's bare name in backticks, and the outbox sends it as `</play:id>`.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from discord import AppCommandOptionType

from bot.model.message import TEXT_LIMIT, Message
from bot.store import Database, preferences
from render.text import LOCALES

# People's own text never matches: its backticks are escaped.
TYPED_COMMAND = re.compile(r"(?<!\\)`/([^`\\]+)`")
_FACT = "command-mentions"
_NESTED = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)

Declared = Mapping[str, Any]


class CommandMentions:
    def __init__(self, db: Database) -> None:
        self._db = db
        # By a command's full name, in each language.
        self.known: dict[str, str] = {}

    async def load(self) -> None:
        """Posts may go out before Discord has said what the ids are, or without its ever doing so."""
        try:
            self.known = dict(json.loads(await preferences.fact(self._db, _FACT) or "{}"))
        except (ValueError, TypeError):
            self.known = {}

    async def learn(self, commands: Iterable[Declared], ids: Mapping[str, int]) -> None:
        """`commands` are as they were synced, and `ids` are Discord's for them, by name."""
        known = {
            name: f"</{names[0]}:{ids[command['name']]}>"
            for command in commands
            if command["name"] in ids
            for names in _full_names(command)
            for name in names
        }
        if known != self.known:
            self.known = known
            async with self._db.transaction() as tx:
                await preferences.save_fact(tx, _FACT, json.dumps(known))

    def applied(self, message: Message) -> Message:
        """A command stays in words if its id is unknown, or if the text has no room for mentions."""
        text = self._in(message.text)
        return replace(
            message,
            text=text if len(text) <= TEXT_LIMIT else message.text,
            embed_text=self._in(message.embed_text),
        )

    def _in(self, text: str) -> str:
        return TYPED_COMMAND.sub(lambda typed: self.known.get(typed[1], typed[0]), text)


def _full_names(command: Declared) -> Iterator[list[str]]:
    """For each command that can be run, which a group cannot, its full name in each of LOCALES."""
    translated = command.get("name_localizations") or {}
    names = [str(translated.get(locale, command["name"])) for locale in LOCALES]
    nested = [option for option in command.get("options") or () if option["type"] in _NESTED]
    if not nested:
        yield names
    for option in nested:
        for inner in _full_names(option):
            yield [f"{group} {name}" for group, name in zip(names, inner, strict=True)]
