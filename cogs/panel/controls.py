"""The panel's buttons and menus: the guide's choices, Back and Confirm, then the menu of views."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from zlib import crc32

from bot.model.message import PER_MENU, PER_ROW, ROWS, Button, Option, Row, Select, Style
from render.common.choices import joined
from render.draft import Draft
from render.presentation import Choice, Menu, Prompt
from render.voice import Voice

# The other rows are for Back and Confirm, and for the views.
MENU_ROWS = ROWS - 2
HELD, PAGE = "held", "page"


@dataclass(frozen=True)
class Frame:
    """What surrounds a draft that is not the mover's own."""

    heading: str
    # Goes before each of the actions `pick`, `back`, `confirm` and `view`, so that another cog gets them.
    prefix: str = ""
    # The revisions that the controls carry, if not those of the table and the seat's draft.
    stamp: str = ""
    # Given the Confirm buttons, returns the (at most 4) buttons that follow Back.
    finals: Callable[[list[Button]], Sequence[Button]] = list
    # Goes before the keys of the messages that say what Confirm does.
    wording: str = ""
    # Whether Back leads somewhere even from the draft's start.
    has_earlier_taps: bool = False


def token(choice: Choice) -> str:
    """Stands for a choice in a control's id, whatever the length of its key."""
    return f"{crc32(choice.key.encode()):08x}"


def option(choice: Choice) -> Option:
    return Option(choice.label, token(choice), choice.detail or choice.cost, choice.emoji)


def within(menus: Sequence[Menu], rows: int) -> tuple[Menu, ...]:
    """The same choices in at most so many rows: as selects, of which the last may hold several menus."""
    if sum(ceil(len(each.choices) / PER_ROW) if each.buttons else 1 for each in menus) <= rows:
        return tuple(menus)
    kept, rest = menus[: rows - 1], menus[rows - 1 :]
    merged = Menu(" / ".join(each.title for each in rest), tuple(c for each in rest for c in each.choices))
    return (*(replace(each, buttons=False) for each in kept), *([merged] if rest else []))


@dataclass(frozen=True)
class Controls:
    table_id: int
    frame: Frame
    voice: Voice

    def choices(self, menus: Sequence[Menu], page: tuple[int, int]) -> list[Row]:
        """`page` is a menu and its page."""
        rows: list[Row] = []
        for index, each in enumerate(menus):
            if each.buttons:
                made = self._buttons(each)
                rows += [made[start : start + PER_ROW] for start in range(0, len(made), PER_ROW)]
            else:
                rows.append([self._select(each, index, page[1] if page[0] == index else 0)])
        return rows

    def finals(self, draft: Draft, prompt: Prompt) -> Row:
        voice, frame = self.voice, self.frame
        label, can_go_back = f"{frame.wording}button-confirm", draft.taps or frame.has_earlier_taps
        endings = [(joined(choice.label, choice.cost), token(choice)) for choice in prompt.confirms[:2]]
        confirms = [
            Button(
                voice(f"{label}-what", what=what) if what else voice(label),
                *self._address("confirm", key),
                style="success",
                disabled=not key,
            )
            for what, key in ([("", HELD)] if draft.held else endings or [("", "")])
        ]
        back = Button(
            voice("button-back"), f"{frame.prefix}back", self.table_id, frame.stamp, disabled=not can_go_back
        )
        return [back, *frame.finals(confirms)]

    def views(self, looks: Sequence[Option], menus: Sequence[Menu]) -> Row:
        choices = [option(choice) for each in menus if each.aside for choice in each.choices]
        options = [*looks[: PER_MENU - len(choices)], *choices]
        return [Select(self.voice("panel-views"), options, *self._address("view", ""))]

    def _address(self, action: str, key: object) -> tuple[str, int, str]:
        return self.frame.prefix + action, self.table_id, f"{self.frame.stamp}:{key}"

    def _buttons(self, menu: Menu) -> list[Button]:
        style: Style = "secondary" if menu.tools else "primary"
        return [
            Button(joined(c.label, c.cost), *self._address("pick", token(c)), style=style, emoji=c.emoji)
            for c in menu.choices
        ]

    def _select(self, each: Menu, index: int, page: int) -> Select:
        choices, more = each.choices, []
        if len(choices) > PER_MENU:
            size = PER_MENU - 1
            count = ceil(len(choices) / size)
            page %= count
            choices = choices[page * size : (page + 1) * size]
            label = self.voice("panel-next-page", page=(page + 1) % count + 1, pages=count)
            more = [Option(label, f"{PAGE}.{index}.{page + 1}", emoji="➡️")]
        return Select(each.title, [*map(option, choices), *more], *self._address("pick", index))
