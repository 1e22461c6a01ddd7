"""`/settings` for a person and for a server, and `/forget`."""

import asyncio
from collections.abc import Iterable
from functools import cache
from zoneinfo import available_timezones

import discord
from discord import ButtonStyle as Style
from discord import app_commands

from bot.model import CUSTOMS, Preferences, ServerSettings
from bot.refusal import Refusal
from bot.store import preferences
from bot.tables.forget import forget
from cogs.kit import Argument, Ask, button, command, control, group, layout
from cogs.kit.controls import Click
from cogs.kit.slash import Channels, Command
from render.markdown import escape
from render.text import LOCALES, fold

Hour = app_commands.Range[int, 0, 23]
Channel = discord.TextChannel | discord.ForumChannel
MOST_CHANNELS = 50
AUTOMATIC = "auto"


@cache
def _zones() -> list[str]:
    """Cities only: the database's other names (`Etc/GMT+1` is west of Greenwich) mislead."""
    regions = (
        "Africa",
        "America",
        "Antarctica",
        "Asia",
        "Atlantic",
        "Australia",
        "Europe",
        "Indian",
        "Pacific",
    )
    return ["UTC", *sorted(zone for zone in available_timezones() if zone.startswith(regions))]


async def _suggest_zones(ask: Ask, typed: str) -> Iterable[tuple[str, str]]:
    return [(zone.replace("_", " "), zone) for zone in await asyncio.to_thread(_zones)]


async def _find_zone(typed: str) -> str:
    wanted = fold(typed).replace(" ", "_")
    for zone in await asyncio.to_thread(_zones):
        if wanted in (zone.lower(), zone.lower().rpartition("/")[2]):
            return zone
    raise Refusal("no-such-zone", zone=escape(typed))


async def mine(ask: Ask, **chosen: str | int) -> None:
    wishes = await preferences.of_person(ask.host.db, ask.person.id)
    if "time_zone" in chosen:
        chosen["time_zone"] = await _find_zone(str(chosen["time_zone"]))
    if chosen:
        wishes = Preferences.model_validate(wishes.model_dump() | chosen | {"locale": ask.voice.locale})
        async with ask.host.db.transaction() as tx:
            await preferences.save_person(tx, ask.person.id, wishes)
    voice = ask.voice
    hours = voice("settings-quiet", start=wishes.quiet_from, end=wishes.quiet_until)
    quiet = hours if wishes.quiet_from != wishes.quiet_until else voice("settings-never-quiet")
    notices = voice(f"notices-{wishes.notices}")
    await ask.show(voice("settings-mine", notices=notices, quiet=quiet, zone=escape(wishes.time_zone)))


async def server(
    ask: Ask, language: str = "", pace: str = "", channel: Channel | None = None, anywhere: bool = False
) -> None:
    """Naming a channel adds it to those where games may be played, or takes it off the list."""
    if not ask.interaction.permissions.manage_guild:
        raise Refusal("not-manager")
    async with ask.host.db.transaction() as tx:
        old = await preferences.of_server(tx, ask.guild_id)
        channels = set() if anywhere else set(old.channels) ^ ({channel.id} if channel else set())
        if len(channels) > MOST_CHANNELS:
            raise Refusal("too-many-channels", most=MOST_CHANNELS)
        locale = None if language == AUTOMATIC else language or old.locale
        new = ServerSettings.model_validate(
            {"locale": locale, "pace": pace or old.pace, "channels": sorted(channels)}
        )
        await preferences.save_server(tx, ask.guild_id, new)
    voice = ask.voice
    await ask.show(
        voice(
            "settings-server",
            language=voice(f"option-language-{new.locale}" if new.locale else "settings-opener-language"),
            pace=voice(f"option-pace-{new.pace}"),
            channels=" ".join(f"<#{channel_id}>" for channel_id in new.channels)
            or voice("settings-anywhere"),
        )
    )


async def offer_forgetting(ask: Ask) -> None:
    await ask.show(
        ask.voice("sure-forget"), layout([button(ask.voice("button-forget"), "forget", style=Style.danger)])
    )


@control("forget")
async def on_forget(ask: Ask, click: Click) -> None:
    await forget(ask.host.keeper, ask.person)
    await ask.done("done-forgotten")


def _default(name: str, values: Iterable[str]) -> Argument:
    choices = {value: f"option-{name}-{value}" for value in values}
    return Argument(name, str, choices=choices, keys=(f"option-{name}.name", f"argument-default-{name}"))


_MINE = command(
    "me",
    mine,
    Argument("notices", str, choices={way: f"notices-{way}" for way in ("mention", "direct", "none")}),
    Argument("quiet_from", Hour),
    Argument("quiet_until", Hour),
    Argument("time_zone", suggest=_suggest_zones),
)
_SERVER = command(
    "server",
    server,
    _default("language", (*LOCALES, AUTOMATIC)),
    _default("pace", CUSTOMS["pace"]),
    Argument(
        "channel", Channels(discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum)
    ),
    Argument("anywhere", bool),
)
COMMANDS: list[app_commands.Group | Command] = [
    group("settings", [_MINE, _SERVER]),
    command("forget", offer_forgetting),
]
