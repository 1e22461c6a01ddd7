"""The way of every interaction: acknowledge, run, and turn any failure into a private sentence."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.delivery.faults import NETWORK_FAULTS
from bot.refusal import Refusal
from bot.store import StoreError
from cogs.kit.ask import Answering, Ask, Interaction

log = logging.getLogger(__name__)


async def attend(
    interaction: Interaction, answering: Answering, handler: Callable[[Ask], Awaitable[None]]
) -> None:
    host, task = interaction.client.host, asyncio.current_task()
    assert task
    host.interactions.add(task)
    task.add_done_callback(host.interactions.discard)
    try:
        await interaction.response.defer(ephemeral=True, thinking=answering == "new")
    except NETWORK_FAULTS as error:
        # The person sees a failure and will try again, so their move must not be played.
        log.warning("An interaction could not be acknowledged, and is dropped: %r", error)
        return
    ask = Ask(interaction, answering)
    try:
        if host.stopping:
            raise Refusal("restarting")
        if interaction.guild_id is None:
            raise Refusal("direct-message")
        async with host.throttle.turn_of(interaction.user.id):
            await handler(ask)
    except Refusal as refusal:
        await _refuse(ask, refusal)
    except StoreError as error:
        log.error("The database failed: %s", error)
        await _refuse(ask, Refusal("not-saved"))
    except NETWORK_FAULTS as error:
        # Whatever was saved stays saved, and the channel hears of it through delivery.
        is_our_bug = getattr(error, "code", None) in (50006, 50035)
        log.log(logging.ERROR if is_our_bug else logging.WARNING, "An answer was not delivered: %r", error)
        if getattr(error, "status", None) not in (401, 404):
            await _refuse(ask, Refusal("no-answer"))
    except Exception:
        log.exception("An interaction failed")
        await _refuse(ask, Refusal("our-fault"))


async def _refuse(ask: Ask, refusal: Refusal) -> None:
    with suppress(*NETWORK_FAULTS):
        await ask.aside(refusal.sentence(ask.voice))
