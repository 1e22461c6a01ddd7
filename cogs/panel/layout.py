"""Shares a phone's screen between the panel's text, picture and controls.

The question, the warnings, the lesson and every choice always show. The room that is left goes, in
this order, to the story of the draft, a taller picture, the aids and the recap.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.model.message import Row
from cogs.panel import heights
from cogs.panel.controls import MENU_ROWS, within
from render.common.choices import LONG_MENU
from render.markdown import escape
from render.presentation import COMPOSED, FRAME_HEIGHTS, Choice, Menu, Prompt

SHORT, MEDIUM, TALL = FRAME_HEIGHTS


@dataclass(frozen=True)
class Contents:
    """All that a panel could say, as lines of markdown."""

    top: Sequence[str]
    prompt: Prompt
    story: Sequence[str] = ()  # the turn so far
    recap: Sequence[str] = ()  # a heading, then the others' turns


class Layout(NamedTuple):
    above: list[str]
    question: list[str]
    rows: list[Row]
    frame_height: int


class _Room:
    def __init__(self, left: float) -> None:
        self.left = left

    def take(self, height: float) -> bool:
        fits = height <= self.left
        self.left -= height * fits
        return fits

    def first_that_fits(self, *versions: list[str]) -> list[str]:
        return next((lines for lines in versions if self.take(heights.of_text(lines))), [])


def small(lines: Sequence[str]) -> list[str]:
    return [f"-# {line}" for line in lines]


def details(choices: Sequence[Choice]) -> list[str]:
    """Buttons have no room for all that a choice costs and gives."""
    return [
        f"**{escape(each.label)}** · {escape(each.detail)}" for each in choices if each.detail and each.label
    ]


def lay_out(contents: Contents, rows_of: Callable[[Sequence[Menu]], list[Row]]) -> Layout:
    prompt, story = contents.prompt, contents.story
    is_composed = prompt.part.startswith(COMPOSED)
    least = heights.of_picture(SHORT) if is_composed else heights.of_part(prompt.part)
    for menus, warnings, wanted in _versions(contents):
        buttons = [choice for each in menus if each.buttons for choice in each.choices]
        gives, rows = small(details(buttons)), rows_of(menus)
        needed = heights.of_text([*contents.top, prompt.text, *gives, *warnings]) + heights.of_rows(rows)
        room = _Room(heights.ROOM - needed - least)
        if room.left >= wanted:
            break
    told = room.first_that_fits(small(story))
    height = SHORT
    for taller in (MEDIUM, TALL) if is_composed else ():
        height = taller if room.take(heights.of_picture(taller - height)) else height
    aids = [
        line
        for aid in (*details(prompt.confirms), *prompt.aids)
        for line in room.first_that_fits(small([aid]))
    ]
    recap = room.first_that_fits(*map(small, _ever_shorter(contents.recap)))
    return Layout([*contents.top, *recap, *told], [prompt.text, *aids, *gives, *warnings], rows, height)


def _versions(contents: Contents) -> Iterator[tuple[tuple[Menu, ...], list[str], float]]:
    """Ever shorter menus and warnings, each with the room that it should leave to be good enough."""
    prompt = contents.prompt
    listed = [each for each in prompt.menus if each.choices and not each.aside]
    warnings = [f"⚠️ {warning}" for warning in prompt.warnings]
    comfort = heights.of_text(small(contents.story)) + heights.of_picture(MEDIUM - SHORT)
    yield within(listed, MENU_ROWS), warnings, comfort
    # A select carries its own details.
    listed = [replace(each, buttons=False) if details(each.choices) else each for each in listed]
    yield within(listed, MENU_ROWS), warnings, comfort
    yield within(listed, MENU_ROWS), small(warnings), 0
    for rows in range(min(len(listed), MENU_ROWS) - 1, 0, -1):
        merged = within(listed, rows)
        if len(merged[-1].choices) < LONG_MENU:
            yield merged, small(warnings), 0


def _ever_shorter(recap: Sequence[str]) -> Iterator[list[str]]:
    """Whole lines go, oldest first: a cut inside one would break its markdown."""
    for first in range(1, len(recap)):
        yield [recap[0] if first == 1 else f"{recap[0]} …", *recap[first:]]
