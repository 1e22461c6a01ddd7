"""Who asks for something, and from where."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.errors import MissingPermissions, Refusal
from bot.model.people import Person
from bot.model.place import Place


class Rights(NamedTuple):
    """What a person may do in a channel."""

    sees: bool
    moderates: bool


@dataclass(frozen=True, kw_only=True)
class Actor:
    person: Person
    locale: str
    # 0 in a direct message.
    guild_id: int
    place: Place
    # The server's own language, if it has chosen one.
    server_locale: str | None = None
    is_moderator: bool = False
    is_manager: bool = False
    # Their rights in any channel of this server; None if there is no such channel.
    rights_in: Callable[[int], Rights | None] = lambda channel_id: None
    # What would stop the bot from posting here.
    bot_lacks: tuple[str, ...] = ()
    locked: bool = False

    def require_posting(self) -> None:
        """Refuse what could not be posted here, naming the cause."""
        if self.locked:
            raise Refusal("thread-locked")
        if self.bot_lacks:
            raise MissingPermissions(self.bot_lacks)
