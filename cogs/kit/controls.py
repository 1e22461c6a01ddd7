"""Buttons and menus whose ids hold all that a click needs, so they outlive any restart.

An id reads `lt<kind>:<action>:<table>:<detail>`. Views hold only dynamic items and are never
reused: discord.py otherwise unregisters the items for every message when one view times out.
"""

import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, NamedTuple, Self

import discord
from discord import ui

from bot.delivery.faults import cosmetic
from bot.refusal import Refusal
from cogs.kit.ask import Answering, Ask, Interaction
from cogs.kit.attend import attend
from render.text import clip

Style = discord.ButtonStyle


class Click(NamedTuple):
    table_id: int
    detail: str
    # The option chosen in a menu, or the person chosen in a menu of people.
    value: str = ""
    user: discord.User | discord.Member | None = None

    def number(self) -> int:
        return number(self.detail)


def number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise Refusal("outdated")
    return int(text)


Handler = Callable[[Ask, Click], Awaitable[None]]
_HANDLERS: dict[str, tuple[Handler, Answering | None]] = {}


def control(action: str, answering: Answering | None = None) -> Callable[[Handler], Handler]:
    """Register an action. By default it answers in the message clicked, if that is private."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[action] = (handler, answering)
        return handler

    return register


async def _route(interaction: Interaction, custom_id: str, chosen: Sequence[Any] = ()) -> None:
    _, action, table, detail, *_ = [*custom_id.split(":", 3), "", "", ""]
    handler, answering = _HANDLERS.get(action, (None, None))
    private = interaction.message is not None and interaction.message.flags.ephemeral
    value = next(iter(chosen), "")

    async def run(ask: Ask) -> None:
        if handler is None:
            raise Refusal("outdated")
        text, user = (value, None) if isinstance(value, str) else ("", value)
        await handler(ask, Click(number(table), detail, text, user))

    await attend(interaction, answering or ("in-place" if private else "new"), run)


class Button(ui.DynamicItem[ui.Button[ui.View]], template=r"ltb:.*"):
    @classmethod
    async def from_custom_id(cls, interaction: Any, item: Any, match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: Any) -> None:
        await _route(interaction, self.custom_id)


class Menu(ui.DynamicItem[ui.Select[ui.View] | ui.UserSelect[ui.View]], template=r"ltm:.*"):
    @classmethod
    async def from_custom_id(cls, interaction: Any, item: Any, match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: Any) -> None:
        await _route(interaction, self.custom_id, self.item.values)
        message = interaction.message
        public = not message.flags.ephemeral and getattr(self.item, "options", None)
        if public and interaction.response.is_done() and _answers_anew(self.custom_id):
            await _clear_choice(message)


def _answers_anew(custom_id: str) -> bool:
    _, answering = _HANDLERS.get(custom_id.split(":")[1], (None, "aside"))
    return answering != "aside"


async def _clear_choice(message: discord.Message) -> None:
    """Until its message is edited, a menu keeps its choice, and choosing that again does nothing."""
    same = ui.View.from_message(message, timeout=None)
    same.stop()
    await cosmetic(message.edit(view=same, allowed_mentions=discord.AllowedMentions.none()))


Control = Button | Menu


def button(
    label: str,
    action: str,
    table_id: int = 0,
    detail: object = "",
    *,
    style: Style = Style.secondary,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    custom_id = f"ltb:{action}:{table_id}:{detail}"
    return Button(
        ui.Button(label=clip(label, 80), custom_id=custom_id, style=style, emoji=emoji, disabled=disabled)
    )


def option(
    label: str, value: object, description: str = "", emoji: str | None = None
) -> discord.SelectOption:
    described = clip(description, 100) or None
    return discord.SelectOption(label=clip(label, 100), value=str(value), description=described, emoji=emoji)


def menu(
    title: str, options: Iterable[discord.SelectOption], action: str, table_id: int = 0, detail: object = ""
) -> Menu:
    custom_id = f"ltm:{action}:{table_id}:{detail}"
    return Menu(ui.Select(placeholder=clip(title, 150), options=list(options), custom_id=custom_id))


def people_menu(title: str, action: str, table_id: int, detail: object = "") -> Menu:
    return Menu(ui.UserSelect(placeholder=clip(title, 150), custom_id=f"ltm:{action}:{table_id}:{detail}"))


def layout(*rows: Sequence[Control]) -> ui.View:
    view = ui.View(timeout=None)
    for index, row in enumerate(row for row in rows if row):
        for item in row:
            item.row = index
            view.add_item(item)
    # A stopped view is not kept in memory for its message. Its items are found by their ids.
    view.stop()
    return view
