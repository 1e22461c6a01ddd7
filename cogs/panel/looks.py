"""What the panel's last menu can show in place of the question's picture. The draft stays as it is."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.delivery.controls import SCORE, TEXT, parts_of
from bot.model import Table
from bot.model.message import Option
from cogs.panel.layout import Contents, details
from render.markdown import escape
from render.presentation import Prompt
from render.registry import narrator
from render.voice import Voice
from rules import View

# Begins the values of the menu's entries, apart from its choices.
LOOK = "look."


class Look(NamedTuple):
    """A picture, a text to put above the question, or both."""

    id: str
    label: str
    emoji: str
    part: str = ""
    write: Callable[[], str] = str

    @property
    def option(self) -> Option:
        return Option(self.label, LOOK + self.id, emoji=self.emoji)


def own_look(prompt: Prompt, voice: Voice) -> Look:
    return Look("", voice("panel-look-question"), "🎯", prompt.part)


def other_looks(table: Table, view: View, contents: Contents, voice: Voice) -> Iterator[Look]:
    prompt, words = contents.prompt, narrator(table.game)
    if text := _in_full(contents):
        label = voice("panel-look-recap" if contents.recap else "panel-look-details")
        yield Look("details", label, "📖", write=lambda: text)
    for sheet in prompt.sheets:
        yield Look(sheet.id, sheet.label, sheet.emoji, write=sheet.write)
    if secrets := words.secrets(view, voice):
        yield Look("hand", voice("button-hand"), "🔒", secrets.part, lambda: secrets.text)
    for part in parts_of(table, view, voice.locale):
        if part.id == TEXT:
            yield Look(*part, write=lambda: words.describe(view, voice))
        elif part.id == SCORE:
            yield Look(*part, SCORE, lambda: words.score_sheet(view, voice))
        else:
            yield Look(*part, part.id)
    if prompt.unavailable:
        yield Look("why", voice("button-why-not"), "🚫", write=lambda: why_not(prompt, voice))


def why_not(prompt: Prompt, voice: Voice) -> str:
    lines = [voice("why-line", what=escape(what), why=why) for what, why in prompt.unavailable]
    return "\n".join(lines) or voice("why-nothing")


def _in_full(contents: Contents) -> str:
    """All that the panel leaves out when it is short of room."""
    prompt = contents.prompt
    story = [f"> {line}" for line in contents.story]
    return "\n".join([*contents.recap, *story, *details(prompt.confirms), *prompt.aids])
