"""A form (Discord's modal) as a value. Like a control, it needs nothing from memory when it comes back."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from bot.model.message import Option

# Discord's limit.
MOST_FIELDS = 5


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    _: KW_ONLY
    description: str = ""
    required: bool = True


@dataclass(frozen=True, kw_only=True)
class TextField(Field):
    text: str = ""
    placeholder: str = ""
    most_characters: int = 100
    is_long: bool = False


@dataclass(frozen=True, kw_only=True)
class ChoiceField(Field):
    options: Sequence[Option]
    chosen: object = None


@dataclass(frozen=True, kw_only=True)
class IdField(Field):
    """One of the server's text channels, or one of its roles."""

    kind: Literal["channel", "role"]
    chosen: int | None = None


@dataclass(frozen=True)
class Form:
    title: str
    fields: Sequence[Field]
    action: str
    table_id: int = 0
    detail: object = ""

    @property
    def custom_id(self) -> str:
        return f"ltf:{self.action}:{self.table_id}:{self.detail}"
