"""Ending, pausing and undoing, and the answers of those who are asked."""

from contextlib import suppress

from discord import app_commands

from bot.delivery import discord_types
from bot.delivery.faults import NETWORK_FAULTS
from bot.delivery.question_text import question_message
from bot.model import Table
from bot.model.errors import Refusal
from bot.model.message import Button, Message
from bot.tables import proposals, questions
from cogs import practice
from cogs.game.league_notes import league_note
from cogs.kit import AreaCog, Click, Context, control, handled, named
from cogs.kit.controls import number
from render.text import say


async def _ask_before_ending(ctx: Context, table_id: int | None = None) -> None:
    opened = await ctx.open(table_id)
    table, question = opened.table, proposals.ending(opened, ctx.actor)
    if table.status == "lobby":
        key, label = "sure-close", "button-close"
    elif question.as_moderator:
        key, label = "sure-end-as-moderator", "button-end"
    else:
        key, label = "sure-end" if question.awaited else "sure-end-alone", "button-end"
    # A button for a lobby must not end the game that has begun since.
    detail = "lobby" if table.status == "lobby" else "sure"
    text = ctx.voice(key) + await league_note(ctx, table, "tie")
    await ctx.ask_first(text, Button(ctx.voice(label), "end", table.id, detail, style="danger"))


async def _pause(ctx: Context, table_id: int | None = None) -> None:
    async with ctx.change(table_id) as change:
        outcome = await proposals.pause(change, ctx.person)
    await ctx.report(outcome, "done-paused")


async def _undo(ctx: Context, table_id: int | None = None, turn: int | None = None) -> None:
    """`turn` is the one that a button was drawn for, so that a double click cannot undo two."""
    async with ctx.change(table_id) as change:
        outcome = await proposals.undo_turn(change, ctx.person, turn)
    await ctx.report(outcome, "done-undone")


async def _answer(ctx: Context, click: Click, *, agrees: bool) -> None:
    question_id, clicked = number(click.detail), ctx.interaction.message
    try:
        async with ctx.change(click.table_id) as change:
            await questions.answer(change, ctx.person, question_id, agrees=agrees)
            question = change.table.question(question_id)
            if question and clicked and question.message_id is None:
                question.channel_id, question.message_id = ctx.actor.place.channel_id, clicked.id
    except Refusal as refusal:
        if refusal.reason in ("question-over", "table-elsewhere"):
            await _mend(ctx, (await ctx.host.tables.open(click.table_id)).table, question_id)
        raise
    if question and clicked and clicked.id != question.message_id:
        await _mend(ctx, change.table, question_id)


async def _mend(ctx: Context, table: Table, question_id: int) -> None:
    """Redraw a question's message that the outbox could not: it was out of reach, or an older copy."""
    question = table.question(question_id)
    if question and question.channel_id in (0, ctx.actor.place.channel_id):
        message = question_message(table, question)
    else:
        message = Message(say(table.locale, "question-gone"))
    with suppress(*NETWORK_FAULTS):
        await ctx.interaction.edit_original_response(**discord_types.for_editing(message))


class QuestionCommands(AreaCog):
    @app_commands.command(**named("command-end"))
    @handled
    async def end(self, ctx: Context) -> None:
        await _ask_before_ending(ctx)

    @app_commands.command(**named("command-undo"))
    @handled
    async def undo(self, ctx: Context) -> None:
        if tried := await practice.in_view(ctx):
            await practice.say_with_ways_on(ctx, tried, ctx.voice("practice-no-undo"))
        else:
            await _undo(ctx)

    @app_commands.command(**named("command-pause"))
    @handled
    async def pause(self, ctx: Context) -> None:
        await _pause(ctx)

    @control("end")
    async def on_end(self, ctx: Context, click: Click) -> None:
        if not click.detail:
            await _ask_before_ending(ctx, click.table_id)
            return
        async with ctx.change(click.table_id) as change:
            if click.detail == "lobby":
                change.require("lobby")
            outcome = await proposals.end(change, ctx.actor)
        await ctx.report(outcome, "done-abandoned" if change.table.ended else "done-ended")

    @control("cancel")
    async def on_cancel(self, ctx: Context, click: Click) -> None:
        await ctx.done("done-cancelled")

    @control("undo")
    async def on_undo(self, ctx: Context, click: Click) -> None:
        await _undo(ctx, click.table_id, number(click.detail))

    @control("pause")
    async def on_pause(self, ctx: Context, click: Click) -> None:
        await _pause(ctx, click.table_id)

    @control("agree", "aside")
    async def on_agree(self, ctx: Context, click: Click) -> None:
        await _answer(ctx, click, agrees=True)

    @control("refuse", "aside")
    async def on_refuse(self, ctx: Context, click: Click) -> None:
        await _answer(ctx, click, agrees=False)
