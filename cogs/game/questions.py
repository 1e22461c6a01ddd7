"""Ending, pausing and undoing, and the answers of those who are asked."""

from contextlib import suppress

from discord import app_commands

from bot.delivery import wording
from bot.delivery.faults import NETWORK_FAULTS
from bot.model.errors import Refusal
from bot.model.message import Button
from bot.tables import proposals, questions
from cogs.kit import AreaCog, Click, Context, control, handled, named
from cogs.kit.controls import number
from render.text import say


async def _end(ctx: Context, table_id: int | None = None) -> None:
    async with ctx.change(table_id) as change:
        passed = await proposals.end(change, ctx.actor)
    await ctx.done("done-ended" if passed else "done-asked")


async def _pause(ctx: Context, table_id: int | None = None) -> None:
    async with ctx.change(table_id) as change:
        passed = await proposals.pause(change, ctx.person)
    await ctx.done("done-paused" if passed else "done-asked")


async def _undo(ctx: Context, table_id: int | None = None, turn: int | None = None) -> None:
    """`turn` is the one that a button was drawn for, so that a double click cannot undo two."""
    async with ctx.change(table_id) as change:
        passed = await proposals.undo_turn(change, ctx.person, turn)
    await ctx.done("done-undone" if passed else "done-asked")


async def _answer(ctx: Context, click: Click, *, agrees: bool) -> None:
    question_id, edit = number(click.detail), ctx.interaction.edit_original_response
    try:
        async with ctx.change(click.table_id) as change:
            table = change.table
            question = table.question(question_id)
            asked = wording.what_is_asked(table, question) if question else ""
            passed = await questions.answer(change, ctx.person, question_id, agrees=agrees)
    except Refusal as refusal:
        if refusal.reason == "question-over":
            with suppress(*NETWORK_FAULTS):
                await edit(view=None)
        raise
    with suppress(*NETWORK_FAULTS):
        if question := table.question(question_id):
            await edit(content=wording.question_text(table, question))
        else:
            outcome = say(table.locale, "question-passed" if passed else "question-failed")
            await edit(content=f"{asked}\n{outcome}", view=None)


class QuestionCommands(AreaCog):
    @app_commands.command(**named("command-end"))
    @handled
    async def end(self, ctx: Context) -> None:
        await _end(ctx)

    @app_commands.command(**named("command-undo"))
    @handled
    async def undo(self, ctx: Context) -> None:
        await _undo(ctx)

    @app_commands.command(**named("command-pause"))
    @handled
    async def pause(self, ctx: Context) -> None:
        await _pause(ctx)

    @control("end")
    async def on_end(self, ctx: Context, click: Click) -> None:
        if click.detail:
            await _end(ctx, click.table_id)
            return
        sure = Button(ctx.voice("button-end"), "end", click.table_id, "sure", style="danger")
        await ctx.show(
            ctx.voice("sure-end"), [sure, Button(ctx.voice("button-back"), "more", click.table_id)]
        )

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
