"""Exporting a game, and loading a record."""

import asyncio

import discord

from bot import history
from bot.refusal import Refusal
from bot.store import moves
from bot.tables import private
from cogs.kit import Argument, Ask, command, control
from cogs.kit.controls import Click
from cogs.look import show_turn
from render.markdown import escape
from rules import records


async def export(ask: Ask, table_id: int | None = None) -> None:
    opened = await ask.open(table_id or await ask.table_here(), from_afar=True)
    opened.require("running", "shelved", "finished", "abandoned")
    log = await moves.since(ask.host.db, opened.table.id)
    name, data = await asyncio.to_thread(history.export, opened.table, opened.pack, log, ask.voice.locale)
    await ask.send_file(ask.voice("export-record" if opened.table.ended else "export-transcript"), name, data)


async def load(ask: Ask, record: discord.Attachment) -> None:
    try:
        if record.size > records.MAX_BYTES:
            raise records.RecordError("too-large", "")
        sound = await asyncio.to_thread(records.loads, await record.read())
    except records.RecordError as error:
        raise Refusal(
            "record" if error.detail else "record-briefly",
            cause=ask.voice(f"record-{error.reason}", limit=records.MAX_BYTES // 1000),
            place="move" if error.move else "line" if error.line else "file",
            number=str(error.move or error.line or 0),
            detail=escape(error.detail),
        ) from error
    table_id = await private.open_review(ask.host.keeper, sound, ask.guild_id, ask.person)
    await show_turn(ask, await ask.open(table_id), 0)


@control("export", "new")
async def on_export(ask: Ask, click: Click) -> None:
    await export(ask, click.table_id)


COMMANDS = [command("export", export), command("load", load, Argument("record", discord.Attachment, True))]
