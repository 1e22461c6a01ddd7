"""What the vocabularies of all games do alike."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import ClassVar, Literal, Self

from render.markdown import escape
from render.text import has, listing, say
from render.voice import Voice

# Where the words go: a message, a message for a screen reader, a control or a picture.
Form = Literal["markdown", "spoken", "plain", "picture"]
NO_BREAK = "\u00a0"

# A menu has dozens of labels, and is built again at every tap.
_say_again = lru_cache(maxsize=8192)(say)


@dataclass(frozen=True)
class BaseVocabulary:
    """A game's messages, by their keys less the game's prefix, for one reader."""

    game: ClassVar[str]
    voice: Voice
    form: Form = field(default="markdown", kw_only=True)

    @property
    def locale(self) -> str:
        return self.voice.locale

    @property
    def is_markdown(self) -> bool:
        return self.form in ("markdown", "spoken")

    def in_form(self, form: Form) -> Self:
        return replace(self, form=form)

    def __call__(self, key: str, /, **args: str | int) -> str:
        """Markdown may hold people's names, so it is never kept."""
        format_message = say if self.is_markdown else _say_again
        return format_message(self.locale, f"{self.game}-{key}", **args)

    def caption(self, key: str, /, **args: str | int) -> str:
        """A message that only pictures use."""
        return self(f"picture-{key}", **args)

    def keywords(self, topic: str) -> str:
        """What people type to find a topic of the rulebook, if its title is not enough."""
        return self(f"keywords-{topic}") if self.has(f"keywords-{topic}") else ""

    def has(self, key: str) -> bool:
        return has(f"{self.game}-{key}")

    def text(self, text: str) -> str:
        """Text from a pack or a person, made safe for this form."""
        return escape(text) if self.is_markdown else text

    def seat(self, seat: int) -> str:
        return self.voice.name(seat) if self.is_markdown else self.voice.colour(seat)

    def all(self, items: Iterable[str]) -> str:
        """`a, b and c`."""
        return listing(self.locale, items)
