"""What the page is told, as JSON: its words, the names in the server, the commands and the messages."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from PIL import Image
from simcord import MemberActor
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message

from bot.cli.demo.guild import Guild
from bot.cli.demo.live import SUBCOMMAND_TYPES, LiveBackend
from render.catalogs import own_catalog
from render.text import say

Json = dict[str, Any]
# JavaScript rounds larger whole numbers, and Discord's ids are larger.
LARGEST_EXACT = 2**53
PICTURE_TYPES = ("image/png", "image/gif", "image/jpeg", "image/webp")


def exact(value: Any) -> Any:
    """The same data, with every id as text."""
    if isinstance(value, dict):
        return {key: exact(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [exact(item) for item in value]
    return str(value) if isinstance(value, int) and value > LARGEST_EXACT else value


def words(locale: str) -> dict[str, str]:
    """The attributes of the message `demo-page`, with gaps for the page to fill."""
    keys = (key for key in own_catalog(locale).keys if key.startswith("demo-page."))
    gaps = {name: f"{{{name}}}" for name in ("name", "what", "min", "max")}
    return {key.partition(".")[2]: say(locale, key, **gaps) for key in keys}


def directory(guild: Guild, viewer: MemberActor, channel_id: int) -> Json:
    """Everyone and everything that a mention or a menu can name."""
    backend = guild.env.backend
    pings = {
        player.id: sum(guild.unread(player, channel)[1] for channel in guild.channels_of(player))
        for player in guild.players
    }
    people = [{"id": player.id, "name": player.name, "pings": pings[player.id]} for player in guild.players]
    roles = backend.guilds[viewer.guild.id].roles.values()
    channels = []
    for channel in guild.channels_of(viewer):
        unread, calls = guild.unread(viewer, channel)
        name = channel.name or backend.bot_user.name
        channels.append(
            {"id": channel.id, "type": channel.type, "name": name, "unread": unread, "pings": calls}
        )
    return {
        "viewer": viewer.id,
        "channel": channel_id,
        "users": [*people, {"id": backend.bot_user.id, "name": backend.bot_user.name, "bot": True}],
        "roles": [{"id": role.id, "name": role.name} for role in roles if role.id != viewer.guild.id],
        "channels": channels,
    }


def commands(backend: LiveBackend, viewer: MemberActor, channel_id: int) -> list[Json]:
    """Every command, with its default name as `key`, and whether it is offered in this channel."""
    offered = backend.visible_commands(user_id=viewer.id, channel_id=channel_id)
    return [
        leaf | {"offered": root in offered}
        for root in backend.commands.get(None, {}).values()
        for leaf in _leaves(root, backend.locale)
    ]


def _leaves(node: Json, locale: str) -> Iterator[Json]:
    own, options = _translated(node, locale), node.get("options") or []
    subcommands = [option for option in options if option["type"] in SUBCOMMAND_TYPES]
    if not subcommands:
        yield own | {"options": [_option(option, locale) for option in options]}
    for subcommand in subcommands:
        for leaf in _leaves(subcommand, locale):
            yield leaf | {field: f"{own[field]} {leaf[field]}" for field in ("key", "name")}


def _option(option: Json, locale: str) -> Json:
    choices = [choice(each, locale) for each in option.get("choices") or ()]
    plain = {field: value for field, value in option.items() if not field.endswith("_localizations")}
    return plain | _translated(option, locale) | {"choices": choices}


def choice(node: Json, locale: str) -> Json:
    return {"label": _translated(node, locale)["name"], "value": node["value"]}


def _translated(node: Json, locale: str) -> Json:
    texts = {
        field: (node.get(f"{field}_localizations") or {}).get(locale) or node.get(field, "")
        for field in ("name", "description")
    }
    return {"key": node["name"], **texts}


def message(guild: Guild, sent: Message, viewer: MemberActor) -> Json:
    backend, interaction, system = guild.env.backend, sent.interaction_metadata, sent.system_metadata
    command = interaction and backend.commands_used.get(interaction["id"])
    return {
        "id": sent.id,
        "type": sent.type,
        "author": sent.author_id,
        "time": sent.timestamp,
        "flags": sent.flags,
        "pingsViewer": guild.pings(sent, viewer),
        "used": interaction and command and {"user": interaction["user"]["id"], "command": command},
        "about": system and {"channel": system.channel_id, "user": system.recipient_id},
        "content": sent.content,
        "attachments": [_attachment(backend, file) for file in sent.attachments],
        "embeds": sent.embeds,
        "components": sent.components,
    }


def _attachment(backend: LiveBackend, file: Json) -> Json:
    """A picture comes with its size, so that nothing moves when it loads."""
    shown = file | {"path": "files" + quote(file["url"].removeprefix(CDN_BASE))}
    if file["content_type"] in PICTURE_TYPES:
        # A file that is only named like a picture is offered as a download.
        with suppress(OSError):
            shown["width"], shown["height"] = Image.open(io.BytesIO(backend.cdn.get(file["url"]) or b"")).size
    return shown
