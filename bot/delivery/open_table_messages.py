"""The list of open tables, and the message that pings the opt-in role."""

from collections.abc import Sequence

import discord

from bot import store
from bot.club import open_tables
from bot.delivery import audience, roles
from bot.delivery.wording import pace_label
from bot.model import ServerSettings, Table
from bot.model.bulletin import Bulletin
from bot.model.errors import Refusal
from bot.model.message import PER_ROW, TEXT_LIMIT, Button, Message, Row
from bot.tables import Opened, Tables, consent, lobby
from render.text import clip
from render.voice import Voice

MOST_LISTED = 15


def join_button(table: Table, label: str, emoji: str | None = None) -> Button:
    """It accepts the settings that it was drawn for, and no later ones."""
    return Button(label, "sit", table.id, consent.fingerprint(table), emoji=emoji, style="primary")


def join_rows(tables: Sequence[Table], voice: Voice) -> list[Row]:
    buttons = [join_button(each, voice("button-sit", table=str(each.id))) for each in tables]
    return [buttons[start : start + PER_ROW] for start in range(0, len(buttons), PER_ROW)]


def find_button(voice: Voice) -> Button:
    return Button(voice("button-find"), "find", style="success")


def _notify_button(voice: Voice) -> Button:
    return Button(voice("button-notify"), "notify", emoji="🔔")


def _line(opened: Opened, voice: Voice) -> str:
    table = opened.table
    return voice(
        "open-tables-line",
        table=str(table.id),
        game=clip(opened.game.title, 30),
        pace=pace_label(table, voice),
        free=lobby.free_seats(table, opened.pack),
        unrated=table.unrated_at_start or "no",
        channel=f"<#{table.place.channel_id}>",
    )


class OpenTableMessages:
    """They name nobody, so that someone who is forgotten leaves no trace in them."""

    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables

    async def write_list(self, bulletin: Bulletin) -> Message | None:
        voice, guild = Voice(str(bulletin.facts["locale"])), self._client.get_guild(bulletin.subject)
        if not bulletin.lasting:
            return Message(voice("open-tables-retired"))
        if guild is None or guild.unavailable:
            # It is refreshed when Discord tells of the server.
            return None
        found = await open_tables.with_free_seats(
            self._tables,
            guild.id,
            lambda table: audience.all_can_see(guild, table.place, bulletin.channel_id),
        )
        listed = found[:MOST_LISTED]
        lines = [voice("open-tables-heading"), *(_line(each, voice) for each in listed)]
        if not found:
            lines.append(voice("open-tables-none"))
        if len(found) > len(listed):
            lines.append(voice("open-tables-more", count=len(found) - len(listed)))
        server = await store.preferences.of_server(self._tables.db, guild.id)
        last_row = [find_button(voice), *([_notify_button(voice)] if server.ping_role else [])]
        rows = [*join_rows([each.table for each in listed], voice), last_row]
        return Message(clip("\n".join(lines), TEXT_LIMIT), rows)

    async def call_role(self, table_id: int) -> None:
        await self._client.wait_until_ready()
        await open_tables.call_role(self._tables, table_id, self._may_call)

    def _may_call(self, table: Table, server: ServerSettings) -> bool:
        guild, channel_id = self._client.get_guild(table.guild_id), server.list_channel or 0
        if guild is None or not (role := guild.get_role(server.ping_role or 0)):
            return False
        return roles.may_ping(role, channel_id) and audience.all_can_see(guild, table.place, channel_id)

    async def write_call(self, bulletin: Bulletin) -> Message | None:
        try:
            opened = await self._tables.open(int(bulletin.facts["table"]))
        except Refusal:
            return None
        table, voice = opened.table, Voice(opened.table.locale)
        server = await store.preferences.of_server(self._tables.db, table.guild_id)
        still_stands = server.list_channel == bulletin.channel_id and open_tables.wants_strangers(opened)
        if not still_stands or not server.ping_role or not self._may_call(table, server):
            return None
        text = f"{voice('open-tables-call', role=f'<@&{server.ping_role}>')}\n{_line(opened, voice)}"
        (join,) = join_rows([table], voice)
        return Message(text, [[*join, _notify_button(voice)]], ping_role=server.ping_role)
