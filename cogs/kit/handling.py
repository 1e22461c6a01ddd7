"""The way of every interaction: acknowledge, run, and turn any failure into a private sentence."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from bot.delivery.faults import CONNECTION_FAULTS, NETWORK_FAULTS, summary
from bot.model.errors import Refusal, StoreError
from bot.tables import availability
from cogs.kit.context import Answering, Context, Interaction
from cogs.kit.contexts import require_context

log = logging.getLogger(__name__)

ALREADY_ACKNOWLEDGED = 40060
# The refusals that checking the channel can explain.
CHANNEL_FAULTS = ("permission", "thread-refused")


Handler = Callable[[Context], Awaitable[None]]
C = TypeVar("C")
P = ParamSpec("P")


def handled(
    method: Callable[Concatenate[C, Context, P], Awaitable[None]],
) -> Callable[Concatenate[C, Interaction, P], Coroutine[Any, Any, None]]:
    """Give a cog's command a Context in place of its interaction, by way of `handle`."""

    @wraps(method)
    async def callback(cog: C, interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await handle(interaction, "new", lambda ctx: method(cog, ctx, *args, **kwargs))

    return callback


async def handle(
    interaction: Interaction, answering: Answering, handler: Handler, *, in_direct: bool = True
) -> None:
    host, task = interaction.client.host, asyncio.current_task()
    assert task
    host.interactions.add(task)
    task.add_done_callback(host.interactions.discard)
    too_late = host.stopping
    try:
        await _acknowledge(interaction, thinking=answering == "new")
    except NETWORK_FAULTS as error:
        # The person sees a failure and will try again, so their move must not be played.
        log.warning("An interaction could not be acknowledged, and is dropped: %s", summary(error))
        return
    ctx = Context(interaction, answering)
    try:
        if too_late:
            raise Refusal("restarting")
        require_context(interaction, in_direct=in_direct)
        await _run(ctx, handler)
    except Refusal as refusal:
        await _refuse(ctx, refusal)
    except StoreError as error:
        log.error("The database failed: %s", error)
        await _refuse(ctx, Refusal("our-fault" if ctx.saved else "not-saved"))
    except NETWORK_FAULTS as error:
        # Whatever was saved stays saved, and the channel hears of it through delivery.
        is_our_bug = getattr(error, "code", None) in (50006, 50035)
        log.log(logging.ERROR if is_our_bug else logging.WARNING, "An answer was lost: %s", summary(error))
        if is_our_bug:
            await _excuse(ctx)
        if getattr(error, "status", None) not in (401, 404):
            await _refuse(ctx, Refusal("no-answer"))
    except Exception:
        log.exception("An interaction failed")
        await _excuse(ctx)
        await _refuse(ctx, Refusal("our-fault"))


async def _acknowledge(interaction: Interaction, *, thinking: bool) -> None:
    try:
        try:
            await interaction.response.defer(ephemeral=True, thinking=thinking)
        except CONNECTION_FAULTS:
            await interaction.response.defer(ephemeral=True, thinking=thinking)
    except discord.HTTPException as error:
        if error.code != ALREADY_ACKNOWLEDGED:
            raise
        # An earlier try got through though its answer was lost, and the person is waiting.
        log.warning("An interaction was already acknowledged. If it recurs, is a second copy running?")


async def _run(ctx: Context, handler: Handler) -> None:
    async with ctx.host.throttle.slot(ctx.person.id):
        await ctx.host.renamer.notice(ctx.actor.guild_id, ctx.person)
        await handler(ctx)


async def _excuse(ctx: Context) -> None:
    if ctx.table_id is not None:
        with suppress(Refusal, StoreError):
            await availability.excuse(ctx.host.tables, ctx.table_id, ctx.person.id)


async def _refuse(ctx: Context, refusal: Refusal) -> None:
    is_about_here = refusal.reason in CHANNEL_FAULTS and ctx.actor.place == ctx.origin.place
    with suppress(*NETWORK_FAULTS):
        await ctx.show_aside(refusal.sentence(ctx.voice), ctx.check_button() if is_about_here else [])
