"""The one place where a message becomes discord.py's types."""

import io
from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.model.message import Button, Control, Message, Row, Select, custom_id
from render.markdown import pages
from render.text import clip

EMBED_LIMIT, ALL_EMBEDS_LIMIT = 4096, 6000


def for_sending(message: Message) -> dict[str, Any]:
    """The arguments of a channel's or a webhook's `send`."""
    arguments = _common(message) | {"files": _files(message)}
    if view := view_of(message.rows):
        arguments["view"] = view
    return arguments


def for_editing(message: Message) -> dict[str, Any]:
    """The arguments of an edit that replaces the whole message."""
    return _common(message) | {"attachments": _files(message), "view": view_of(message.rows)}


def _common(message: Message) -> dict[str, Any]:
    texts = pages(clip(message.embed_text, ALL_EMBEDS_LIMIT), EMBED_LIMIT)
    pinged = [discord.Object(user_id) for user_id in message.ping]
    return {
        "content": message.text,
        "embeds": [discord.Embed(description=text) for text in texts],
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=pinged
        ),
    }


def _files(message: Message) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(each.data), each.name, description=each.alt_text)
        for each in message.attachments
    ]


def view_of(rows: Sequence[Row]) -> ui.View | None:
    filled = [row for row in rows if row]
    if not filled:
        return None
    view = ui.View(timeout=None)
    for index, row in enumerate(filled):
        for control in row:
            view.add_item(_item(control, index))
    # A stopped view is not kept in memory for its message. Clicks find their handler by their id.
    view.stop()
    return view


def _item(control: Control, row: int) -> ui.Item[ui.View]:
    if isinstance(control, Button):
        return ui.Button(
            label=clip(control.label, 80),
            custom_id=custom_id(control),
            style=discord.ButtonStyle[control.style],
            emoji=control.emoji,
            disabled=control.disabled,
            row=row,
        )
    title = clip(control.title, 150)
    if isinstance(control, Select):
        options = [
            discord.SelectOption(
                label=clip(label, 100), value=str(value), description=clip(detail, 100) or None, emoji=emoji
            )
            for label, value, detail, emoji in control.options
        ]
        return ui.Select(placeholder=title, options=options, custom_id=custom_id(control), row=row)
    return ui.UserSelect(placeholder=title, custom_id=custom_id(control), row=row)
