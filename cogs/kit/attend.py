"""The way of every interaction: acknowledge, run, and turn any failure into a private sentence."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.delivery.faults import CONNECTION_FAULTS, NETWORK_FAULTS, summary
from bot.refusal import Refusal
from bot.store import StoreError
from bot.store.moves import CorruptLog
from cogs.kit.ask import Answering, Ask, Interaction

log = logging.getLogger(__name__)

ALREADY_ACKNOWLEDGED = 40060


async def attend(
    interaction: Interaction, answering: Answering, handler: Callable[[Ask], Awaitable[None]]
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
    ask = Ask(interaction, answering)
    try:
        if too_late:
            raise Refusal("restarting")
        await _run(ask, handler)
    except Refusal as refusal:
        await _refuse(ask, refusal)
    except StoreError as error:
        log.error("The database failed: %s", error)
        await _refuse(ask, Refusal("our-fault" if ask.saved else "not-saved"))
    except NETWORK_FAULTS as error:
        # Whatever was saved stays saved, and the channel hears of it through delivery.
        is_our_bug = getattr(error, "code", None) in (50006, 50035)
        log.log(logging.ERROR if is_our_bug else logging.WARNING, "An answer was lost: %s", summary(error))
        if getattr(error, "status", None) not in (401, 404):
            await _refuse(ask, Refusal("no-answer"))
    except Exception:
        log.exception("An interaction failed")
        await _refuse(ask, Refusal("our-fault"))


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


async def _run(ask: Ask, handler: Callable[[Ask], Awaitable[None]]) -> None:
    host = ask.host
    if ask.interaction.guild_id is None:
        raise Refusal("direct-message")
    try:
        async with host.throttle.turn_of(ask.person.id):
            await handler(ask)
    except CorruptLog as error:
        raise await host.keeper.set_aside(error.table_id, "its log") from None


async def _refuse(ask: Ask, refusal: Refusal) -> None:
    with suppress(*NETWORK_FAULTS):
        await ask.aside(refusal.sentence(ask.voice))
