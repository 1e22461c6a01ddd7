"""A message as a value. `bot/delivery/discord_types.py` turns it into what discord.py takes.

A control's id reads `lt<kind>:<action>:<table>:<detail>`, which is all that a click needs.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

# Discord's limits.
TEXT_LIMIT, ALT_TEXT_LIMIT = 2000, 1024
ROWS, PER_ROW, PER_MENU = 5, 5, 25

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    table_id: int = 0
    detail: object = ""
    _: KW_ONLY
    style: Style = "secondary"
    emoji: str | None = None
    disabled: bool = False


class Option(NamedTuple):
    label: str
    value: object
    description: str = ""
    emoji: str | None = None


@dataclass(frozen=True)
class Select:
    title: str
    options: Sequence[Option]
    action: str
    table_id: int = 0
    detail: object = ""


@dataclass(frozen=True)
class UserSelect:
    title: str
    action: str
    table_id: int = 0
    detail: object = ""


Control = Button | Select | UserSelect
# An empty row is left out.
Row = Sequence[Control]


def custom_id(control: Control) -> str:
    kind = "b" if isinstance(control, Button) else "m"
    return f"lt{kind}:{control.action}:{control.table_id}:{control.detail}"


class Attachment(NamedTuple):
    """A picture, or a file to download."""

    name: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True)
class Message:
    text: str
    rows: Sequence[Row] = ()
    attachments: Sequence[Attachment] = ()
    # What does not fit in the text, or would crowd it.
    embed_text: str = ""
    # The only people whom its mentions notify.
    ping: Sequence[int] = ()
    # And the only role: the one that people take to hear of open tables.
    ping_role: int | None = None
    # Sent with no push notification or sound.
    silent: bool = False
