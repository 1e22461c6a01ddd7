"""Opens forms. A form must be the first answer, so whatever builds one only reads, and takes no lock."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

from bot.delivery import discord_types
from bot.delivery.faults import NETWORK_FAULTS, summary
from bot.model.form import Form
from cogs.kit.context import Context, Interaction
from cogs.kit.contexts import require_context
from cogs.kit.handling import handle

log = logging.getLogger(__name__)


async def open_form(
    interaction: Interaction, build: Callable[[Context], Awaitable[Form]], *, in_direct: bool = True
) -> None:
    """Answer with a form, or else as `handle` would with whatever stopped it."""
    try:
        ctx = Context(interaction)
        require_context(interaction, in_direct=in_direct)
        await ctx.host.throttle.pace(ctx.person.id)
        modal = discord_types.modal_of(await build(ctx))
    except Exception as error:
        await _explain(interaction, error)
        return
    try:
        await interaction.response.send_modal(modal)
    except NETWORK_FAULTS as error:
        log.warning("A form could not be opened: %s", summary(error))


async def _explain(interaction: Interaction, error: Exception) -> None:
    async def fail(ctx: Context) -> None:
        raise error

    await handle(interaction, "new", fail)


def filled_in(interaction: Interaction) -> dict[str, str]:
    """A submitted form's values by field; empty where nothing was typed or chosen."""
    data: Any = interaction.data
    return {
        field["custom_id"]: str(field.get("value") or next(iter(field.get("values") or ()), ""))
        for field in _fields(data["components"])
    }


def _fields(components: list[Any]) -> Iterator[Any]:
    for each in components:
        if "custom_id" in each:
            yield each
        yield from _fields(each.get("components") or ([each["component"]] if "component" in each else []))
