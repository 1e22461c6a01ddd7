"""Ending, pausing and undoing, and the answers of those who are asked."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import ButtonStyle as Style

from bot.delivery.faults import NETWORK_FAULTS
from bot.delivery.wording import vote_text
from bot.refusal import Refusal
from bot.tables import Change, proposals, votes
from cogs.kit import Ask, button, command, control, layout
from cogs.kit.controls import Click
from render.text import say


async def propose(
    ask: Ask, table_id: int | None, proposal: Callable[[Change], Awaitable[bool]], done: str
) -> None:
    async with ask.change(table_id or await ask.table_here()) as change:
        passed = await proposal(change)
    await ask.done(done if passed else "done-asked")


async def end(ask: Ask, table_id: int | None = None) -> None:
    await propose(
        ask, table_id, lambda c: proposals.end(c, ask.person, moderator=ask.moderator), "done-ended"
    )


async def pause(ask: Ask, table_id: int | None = None) -> None:
    await propose(ask, table_id, lambda change: proposals.pause(change, ask.person), "done-paused")


async def undo(ask: Ask, table_id: int | None = None, turn: int | None = None) -> None:
    """`turn` is the one that a button was drawn for, so that a double click cannot undo two."""
    await propose(ask, table_id, lambda change: proposals.take_back(change, ask.person, turn), "done-undone")


async def _answer(ask: Ask, click: Click, *, agrees: bool) -> None:
    try:
        async with ask.change(click.table_id) as change:
            passed = await votes.answer(change, ask.person, click.number(), agrees=agrees)
    except Refusal as refusal:
        if refusal.reason == "vote-over":
            await _close_question(ask, "")
        raise
    table = change.table
    if vote := next((vote for vote in table.votes if vote.id == click.number()), None):
        with suppress(*NETWORK_FAULTS):
            await ask.interaction.edit_original_response(content=vote_text(table, vote))
    else:
        await _close_question(ask, say(table.locale, "vote-passed" if passed else "vote-failed"))


async def _close_question(ask: Ask, outcome: str) -> None:
    """Replace the last line, which lists who is awaited, and take the buttons away."""
    if message := ask.interaction.message:
        question = message.content.partition("\n")[0]
        # Two last answers can arrive together: the one that came too late must not erase the outcome.
        text = f"{question}\n{outcome}" if outcome else discord.utils.MISSING
        with suppress(*NETWORK_FAULTS):
            await ask.interaction.edit_original_response(content=text, view=None)


@control("agree", "aside")
async def on_agree(ask: Ask, click: Click) -> None:
    await _answer(ask, click, agrees=True)


@control("refuse", "aside")
async def on_refuse(ask: Ask, click: Click) -> None:
    await _answer(ask, click, agrees=False)


@control("undo")
async def on_undo(ask: Ask, click: Click) -> None:
    await undo(ask, click.table_id, click.number())


@control("pause")
async def on_pause(ask: Ask, click: Click) -> None:
    await pause(ask, click.table_id)


@control("allow-hints")
async def on_allow_hints(ask: Ask, click: Click) -> None:
    await propose(ask, click.table_id, lambda change: proposals.allow_hints(change, ask.person), "done-hints")


@control("end")
async def on_end(ask: Ask, click: Click) -> None:
    if click.detail:
        await end(ask, click.table_id)
        return
    sure = button(ask.voice("button-end"), "end", click.table_id, "sure", style=Style.danger)
    await ask.show(
        ask.voice("sure-end"), layout([sure, button(ask.voice("button-back"), "more", click.table_id)])
    )


COMMANDS = [command("end", end), command("undo", undo), command("pause", pause)]
