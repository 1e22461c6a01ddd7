"""`/settings` for a person and for a server, and `/forget`."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.club import preferences, time_zones
from bot.club.forget import forget
from bot.model import TABLE_OPTIONS
from bot.model.message import Button
from bot.tables import clocks
from cogs.away import away_line
from cogs.channel_check import check_channel
from cogs.kit import (
    AreaCog,
    Click,
    Context,
    Suggestions,
    Text,
    choices,
    control,
    described,
    handled,
    named,
    suggested,
)
from cogs.kit.slash import Channels, words
from cogs.server_settings import show_server
from render.markdown import escape
from render.text import LOCALES

Hour = app_commands.Range[int, 0, 23]
GameChannel = app_commands.Transform[
    app_commands.AppCommandChannel,
    Channels(discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum),
]


async def _suggest_zones(ctx: Context, typed: str) -> Suggestions:
    return await asyncio.to_thread(time_zones.suggestions, typed)


class SettingsCog(
    commands.GroupCog, group_name=words("command-settings.name"), group_description=words("command-settings")
):
    @app_commands.command(**named("command-me"))
    @described(
        notices="argument-notices",
        quiet_from="argument-quiet_from",
        quiet_until="argument-quiet_until",
        time_zone="argument-time_zone",
        forced_turns="argument-forced_turns",
    )
    @app_commands.choices(
        notices=choices("notices", ("mention", "direct", "none")),
        forced_turns=choices("forced-turns", ("play", "call")),
    )
    @suggested(time_zone=_suggest_zones)
    @handled
    async def me(
        self,
        ctx: Context,
        notices: str | None = None,
        quiet_from: Hour | None = None,
        quiet_until: Hour | None = None,
        time_zone: Text | None = None,
        forced_turns: str | None = None,
    ) -> None:
        zone = time_zone and await asyncio.to_thread(time_zones.find, time_zone)
        given = {
            "notices": notices,
            "quiet_from": quiet_from,
            "quiet_until": quiet_until,
            "time_zone": zone,
            "forced_turns": forced_turns,
        }
        chosen = {name: value for name, value in given.items() if value is not None}
        own, voice = await preferences.change_own(ctx.host.tables, ctx.actor, chosen), ctx.voice
        hours = voice("settings-quiet", start=own.quiet_from, end=own.quiet_until)
        quiet = hours if own.quiet_from != own.quiet_until else voice("settings-never-quiet")
        way = voice(f"notices-{own.notices}")
        there = voice(
            "settings-fixed-offset" if own.has_fixed_offset else "settings-zone",
            zone=escape(own.time_zone),
            time=f"{discord.utils.utcnow().astimezone(own.zone):%H:%M}",
        )
        text = voice("settings-mine", notices=way, quiet=quiet, zone=there)
        text += "\n" + voice("settings-forced-turns", way=voice(f"forced-turns-{own.forced_turns}"))
        await ctx.show(f"{text}\n{away_line(ctx, own)}", [Button(voice("button-away"), "away", emoji="🌴")])

    @app_commands.command(**named("command-server"))
    @described(
        language=("option-language.name", "argument-default-language"),
        pace=("option-pace.name", "argument-default-pace"),
        channel="argument-channel",
        anywhere="argument-anywhere",
    )
    @app_commands.choices(
        language=choices("option-language", (*LOCALES, preferences.AUTOMATIC)),
        pace=choices("option-pace", TABLE_OPTIONS["pace"]),
    )
    @handled
    async def server(
        self,
        ctx: Context,
        language: str = "",
        pace: str = "",
        channel: GameChannel | None = None,
        anywhere: bool = False,
    ) -> None:
        channel_id = channel.id if channel else None
        new = await preferences.change_server(
            ctx.host.tables, ctx.actor, language=language, pace=pace, channel_id=channel_id, anywhere=anywhere
        )
        await show_server(ctx, new)

    @app_commands.command(**named("command-check"))
    @handled
    async def check(self, ctx: Context) -> None:
        await check_channel(ctx)


def _what_remains(ctx: Context) -> str:
    days = clocks.PRIVATE_LIFE // clocks.DAY
    return ctx.voice("forget-remains", record_days=days, backups=ctx.host.settings.backups)


class ForgetCog(AreaCog):
    @app_commands.command(**named("command-forget"))
    @handled
    async def forget(self, ctx: Context) -> None:
        button = Button(ctx.voice("button-forget"), "forget", style="danger")
        await ctx.show(f"{ctx.voice('sure-forget')}\n{_what_remains(ctx)}", [button])

    @control("forget")
    async def on_forget(self, ctx: Context, click: Click) -> None:
        await forget(ctx.host.tables, ctx.host.leagues, ctx.person)
        await ctx.show(f"{ctx.voice('done-forgotten')}\n{_what_remains(ctx)}")
