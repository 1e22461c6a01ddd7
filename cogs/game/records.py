"""Exporting a game, and loading a record."""

import asyncio

import discord
from discord import app_commands

from bot.model.errors import Refusal
from bot.model.message import Attachment
from bot.tables import history, private
from cogs.kit import AreaCog, Click, Context, control, described, handled, named
from cogs.look import show_turn
from render.markdown import escape
from rules import records


async def _export(ctx: Context, table_id: int | None = None) -> None:
    opened = await ctx.open(table_id, from_afar=True)
    opened.require("running", "shelved", "finished", "abandoned")
    log = await ctx.host.tables.log(opened.table.id)
    name, data = await asyncio.to_thread(history.export, opened.table, opened.pack, log, ctx.voice.locale)
    text = ctx.voice("export-record" if opened.table.ended else "export-transcript")
    await ctx.send_file(text, Attachment(name, data))


async def _read(ctx: Context, file: discord.Attachment) -> records.Record:
    try:
        if file.size > records.MAX_BYTES:
            raise records.RecordError("too-large", "")
        data = await file.read()
        async with ctx.host.throttle.letting_pass(ctx.person.id):
            return await private.read_record(ctx.host.workers, data, ctx.actor.guild_id, ctx.person)
    except records.RecordError as error:
        raise Refusal(
            "record" if error.detail else "record-briefly",
            cause=ctx.voice(f"record-{error.reason}", limit=records.MAX_BYTES // 1000),
            place="move" if error.move else "line" if error.line else "file",
            number=str(error.move or error.line or 0),
            detail=escape(error.detail),
        ) from error


class RecordCommands(AreaCog):
    @app_commands.command(**named("command-export"))
    @handled
    async def export(self, ctx: Context) -> None:
        await _export(ctx)

    @app_commands.command(**named("command-load"))
    @described(record="argument-record")
    @handled
    async def load(self, ctx: Context, record: discord.Attachment) -> None:
        sound = await _read(ctx, record)
        table_id = await private.open_record(ctx.host.tables, sound, ctx.actor.guild_id, ctx.person)
        opened = await ctx.open(table_id)
        await ctx.look_at(opened.table)
        await show_turn(ctx, opened, 0)

    @control("export", "new")
    async def on_export(self, ctx: Context, click: Click) -> None:
        await _export(ctx, click.table_id)
