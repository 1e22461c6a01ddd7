"""Routes clicks to the cogs. A control's id holds all that its click needs, so it outlives any restart."""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple, Self, TypeVar

import discord
from discord import ui
from discord.ext import commands

from bot.delivery.faults import cosmetic
from bot.model.errors import Refusal
from bot.model.form import Form
from cogs.kit.actor import User
from cogs.kit.context import Answering, Context, Interaction
from cogs.kit.forms import filled_in, open_form
from cogs.kit.handling import handle


class Click(NamedTuple):
    table_id: int
    detail: str
    # The option chosen in a menu, or the person chosen in a menu of people.
    value: str = ""
    user: User | None = None
    # What was filled in, for a form.
    fields: Mapping[str, str] = {}


def number(text: str) -> int:
    """A count or an id, which SQLite and Discord both keep in 63 bits."""
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 1 << 63:
        raise Refusal("outdated")
    return int(text)


class Route(NamedTuple):
    handler: Callable[[Context, Click], Awaitable[Any]]
    answering: Answering | None
    in_direct: bool
    opens_form: bool = False


F = TypeVar("F", bound=Callable[[Any, Context, Click], Awaitable[None]])
Opener = TypeVar("Opener", bound=Callable[[Any, Context, Click], Awaitable[Form]])


def control(action: str, answering: Answering | None = None, *, in_direct: bool = True) -> Callable[[F], F]:
    """Make a cog's method an action's handler. By default it answers in the message clicked, if private."""

    def mark(method: F) -> F:
        vars(method)["control"] = action, answering, in_direct
        return method

    return mark


def form_opener(action: str, *, in_direct: bool = True) -> Callable[[Opener], Opener]:
    """As `control`, for a method that returns a form. Its answer goes to the `control` of its action."""

    def mark(method: Opener) -> Opener:
        vars(method)["control"] = action, None, in_direct, True
        return method

    return mark


class AreaCog(commands.Cog):
    """A cog that has buttons and menus as well as commands."""

    def __init__(self) -> None:
        self.routes: dict[str, Route] = {}
        for name, method in inspect.getmembers(type(self), inspect.isfunction):
            if marked := vars(method).get("control"):
                action, *how = marked
                self.routes[action] = Route(getattr(self, name), *how)


def routes_of(bot: commands.Bot) -> dict[str, Route]:
    areas = (cog for cog in bot.cogs.values() if isinstance(cog, AreaCog))
    return {action: route for cog in areas for action, route in cog.routes.items()}


async def _dispatch(interaction: Interaction, custom_id: str, chosen: Sequence[Any] = ()) -> Route | None:
    _, action, table, detail, *_ = [*custom_id.split(":", 3), "", "", ""]
    route = routes_of(interaction.client).get(action)
    is_private = interaction.message is not None and interaction.message.flags.ephemeral
    value = next(iter(chosen), "")

    is_form = interaction.type is discord.InteractionType.modal_submit

    async def run(ctx: Context) -> Any:
        if route is None:
            raise Refusal("outdated")
        text, user = (value, None) if isinstance(value, str) else ("", value)
        fields = filled_in(interaction) if is_form else {}
        return await route.handler(ctx, Click(number(table), detail, text, user, fields))

    if route and route.opens_form and not is_form:
        await open_form(interaction, run, in_direct=route.in_direct)
        return route
    by_default: Answering = "in-place" if is_private else "new"
    await handle(
        interaction, (route and route.answering) or by_default, run, in_direct=not route or route.in_direct
    )
    return route


async def on_interaction(interaction: Interaction) -> None:
    """discord.py would look for a form's handler in memory."""
    if interaction.type is discord.InteractionType.modal_submit and interaction.data:
        await _dispatch(interaction, str(interaction.data.get("custom_id")))


class AnyButton(ui.DynamicItem[ui.Button[ui.View]], template=r"ltb:.*"):
    @classmethod
    async def from_custom_id(cls, interaction: Any, item: Any, match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: Any) -> None:
        await _dispatch(interaction, self.custom_id)


class AnyMenu(ui.DynamicItem[ui.Select[ui.View] | ui.UserSelect[ui.View]], template=r"ltm:.*"):
    @classmethod
    async def from_custom_id(cls, interaction: Any, item: Any, match: re.Match[str]) -> Self:
        return cls(item)

    async def callback(self, interaction: Any) -> None:
        route = await _dispatch(interaction, self.custom_id, self.item.values)
        is_public = not interaction.message.flags.ephemeral and getattr(self.item, "options", None)
        answered_anew = route and route.answering != "aside" and interaction.response.is_done()
        if is_public and answered_anew:
            await _clear_choice(interaction.message)


async def _clear_choice(message: discord.Message) -> None:
    """Until its message is edited, a menu keeps its choice, and choosing that again does nothing."""
    same = ui.View.from_message(message, timeout=None)
    same.stop()
    await cosmetic(message.edit(view=same, allowed_mentions=discord.AllowedMentions.none()))
