"""The one place where a message becomes discord.py's types."""

import io
from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.model.form import ChoiceField, Field, Form, IdField, TextField
from bot.model.message import Button, Control, Message, Option, Row, Select, custom_id
from render.markdown import pages
from render.text import clip

EMBED_LIMIT, ALL_EMBEDS_LIMIT = 4096, 6000


def for_sending(message: Message) -> dict[str, Any]:
    """The arguments of a channel's or a webhook's `send`."""
    arguments = _common(message) | {"files": _files(message)}
    if message.silent:
        arguments["silent"] = True
    if view := view_of(message.rows):
        arguments["view"] = view
    return arguments


def for_editing(message: Message) -> dict[str, Any]:
    """The arguments of an edit that replaces the whole message."""
    return _common(message) | {"attachments": _files(message), "view": view_of(message.rows)}


def _common(message: Message) -> dict[str, Any]:
    texts = pages(clip(message.embed_text, ALL_EMBEDS_LIMIT), EMBED_LIMIT)
    pinged = [discord.Object(user_id) for user_id in message.ping]
    roles = [discord.Object(message.ping_role)] if message.ping_role else False
    return {
        "content": message.text,
        "embeds": [discord.Embed(description=text) for text in texts],
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=roles, replied_user=False, users=pinged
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
        options = _options(control.options)
        return ui.Select(placeholder=title, options=options, custom_id=custom_id(control), row=row)
    return ui.UserSelect(placeholder=title, custom_id=custom_id(control), row=row)


def _options(options: Sequence[Option], chosen: object = None) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=str(option.value),
            description=clip(option.description, 100) or None,
            emoji=option.emoji,
            default=chosen is not None and str(option.value) == str(chosen),
        )
        for option in options
    ]


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=clip(form.title, 45), custom_id=form.custom_id)
    for field in form.fields:
        description = clip(field.description, 100) or None
        modal.add_item(ui.Label(text=clip(field.label, 45), description=description, component=_input(field)))
    # As with a view: its answer finds its handler by its id.
    modal.stop()
    return modal


def _input(field: Field) -> ui.Item[Any]:
    if isinstance(field, TextField):
        return ui.TextInput(
            custom_id=field.name,
            required=field.required,
            default=field.text or None,
            placeholder=clip(field.placeholder, 100) or None,
            max_length=field.most_characters,
            style=discord.TextStyle.paragraph if field.is_long else discord.TextStyle.short,
        )
    one: dict[str, Any] = {
        "custom_id": field.name,
        "required": field.required,
        "min_values": int(field.required),
    }
    if isinstance(field, ChoiceField):
        return ui.Select(options=_options(field.options, field.chosen), **one)
    assert isinstance(field, IdField)
    chosen = [discord.Object(field.chosen)] if field.chosen else []
    if field.kind == "role":
        return ui.RoleSelect(default_values=chosen, **one)
    return ui.ChannelSelect(channel_types=[discord.ChannelType.text], default_values=chosen, **one)
