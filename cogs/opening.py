"""Opening a table: `/game new`, a rematch, and playing on from an earlier turn."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import discord

from bot.model import Seat, Table
from bot.refusal import Refusal
from bot.store import preferences, tables
from bot.tables import Change, lobby, private
from cogs.kit import Argument, Ask, command, control, game_argument
from cogs.kit.controls import Click
from cogs.kit.slash import Channels
from cogs.places import new_thread, require_allowed, require_entry
from render.markdown import escape
from render.text import has, locale_of, matches
from rules import GAMES
from rules.game import Pack, settle_options

INVITATIONS = ("invite", "invite2", "invite3", "invite4")


async def _blank_table(ask: Ask, game: str) -> Table:
    """A table with this server's defaults, or a refusal if the server has too many."""
    most = ask.host.settings.tables_per_server
    if await tables.count_active(ask.host.db, ask.guild_id) >= most:
        raise Refusal("too-many-tables", most=most)
    server = await preferences.of_server(ask.host.db, ask.guild_id)
    server_language = ask.interaction.guild_locale and locale_of(ask.interaction.guild_locale.value)
    options = settle_options(GAMES[game].options, None)
    table = Table(
        guild_id=ask.guild_id, channel_id=0, game=game, version=GAMES[game].version, pack="", options=options
    )
    # Discord reports English for every server that is not a community, so the opener says more.
    table.locale = server.locale or (server_language if server_language != "en" else None) or ask.voice.locale
    table.customs["pace"] = server.pace
    return table


@asynccontextmanager
async def _opening_here(ask: Ask, table: Table, pack: Pack) -> AsyncIterator[Change]:
    await require_allowed(ask, ask.channel_id, ask.place.parent_id)
    ask.require_permissions()
    await require_entry(ask)
    ask.place.hold(table)
    async with ask.host.keeper.create(table, pack) as change:
        yield change


async def _find_pack(ask: Ask, game: str, wanted: str) -> Pack:
    if not wanted:
        return GAMES[game].default_pack
    packs = await asyncio.to_thread(ask.host.packs.packs, game)
    named = [pack for pack in packs.values() if matches(wanted, pack.id, pack.title(ask.voice.locale))]
    if wanted not in packs and len(named) != 1:
        raise Refusal("no-such-pack", pack=escape(wanted), packs=", ".join(map(escape, packs)))
    return packs.get(wanted) or named[0]


async def new(
    ask: Ask,
    game: str,
    pack: str = "",
    thread: bool = False,
    forum: discord.ForumChannel | None = None,
    **chosen: str | discord.Member,
) -> None:
    table = await _blank_table(ask, game)
    guests = [guest for guest in chosen.values() if not isinstance(guest, str)]
    for name, value in chosen.items():
        if isinstance(value, str):
            lobby.choose(table, name, value)
    if any(guest.bot for guest in guests):
        raise Refusal("not-a-person")
    components = await _find_pack(ask, game, pack)
    if len({ask.person.id, *(guest.id for guest in guests)}) > max(components.player_counts):
        raise Refusal("too-many-invited", most=max(components.player_counts))
    if thread or forum:
        (await new_thread(ask, table, forum)).hold(table)
        opening = ask.host.keeper.create(table, components)
    else:
        opening = _opening_here(ask, table, components)
    async with opening as change:
        await lobby.open_lobby(change, ask.person, (guest.id for guest in guests))
    await ask.done("done-opened", channel=f"<#{table.channel_id}>")


@control("new")
async def on_new(ask: Ask, click: Click) -> None:
    if click.detail not in GAMES:
        raise Refusal("outdated")
    await new(ask, click.detail)


async def _like(ask: Ask, earlier: Table) -> Table:
    table = await _blank_table(ask, earlier.game)
    table.options |= earlier.options
    if earlier.channel_id:
        table.customs, table.locale = dict(earlier.customs), earlier.locale
    return table


@control("rematch")
async def on_rematch(ask: Ask, click: Click) -> None:
    """The same people are invited and the same computers seated. A second tap on Rematch accepts."""
    earlier = await ask.open(click.table_id)
    earlier.require("finished", "abandoned")
    seats = earlier.table.seats
    people = [person.id for seat in seats if (person := seat.person or seat.first) and person.id]
    if ask.person.id not in people:
        raise Refusal("rematch-not-yours")
    here = (await ask.open_here()).table
    if here.status == "lobby" and here.rematch_of == earlier.table.id:
        async with ask.change(here.id) as change:
            lobby.join(change, ask.person)
            await lobby.start_if_rematch(change, ask.person)
    else:
        table = await _like(ask, earlier.table)
        table.rematch_of = earlier.table.id
        table.seats = [Seat(computer=seat.computer) for seat in seats if not (seat.person or seat.first)]
        async with _opening_here(ask, table, earlier.pack) as change:
            await lobby.open_lobby(change, ask.person, people)
            await lobby.start_if_rematch(change, ask.person)
    await ask.done("done-rematch")


@control("play-on")
async def on_play_on(ask: Ask, click: Click) -> None:
    earlier = await ask.open(click.table_id, from_afar=True)
    earlier.require("finished", "abandoned")
    if click.number() >= earlier.state.turn + (not earlier.state.over):
        raise Refusal("outdated")
    table = await _like(ask, earlier.table)
    async with _opening_here(ask, table, earlier.pack) as change:
        await private.carry_over(change, earlier.table, click.number())
        await lobby.open_lobby(change, ask.person)
    await ask.done("done-opened", channel=f"<#{table.channel_id}>")


async def _suggest_packs(ask: Ask, typed: str) -> Iterable[tuple[str, str]]:
    game = ask.interaction.namespace.game
    packs = await asyncio.to_thread(ask.host.packs.packs, game) if game in GAMES else {}
    return [(pack.title(ask.voice.locale), pack.id) for pack in packs.values()]


def option_arguments(*names: str) -> list[Argument]:
    """An argument for each of these lobby settings, and for every option that any game declares."""
    arguments: dict[str, Argument] = {}
    for game in GAMES:
        for name in (*(option.id for option in GAMES[game].options), *names):
            key = f"{game}-option-{name}" if has(f"{game}-option-{name}") else f"option-{name}"
            choices = {value: f"{key}-{value}" for value in lobby.choices(game)[name]}
            arguments.setdefault(
                name, Argument(name, str, choices=choices, keys=(f"{key}.name", f"{key}.description"))
            )
    return list(arguments.values())


NEW = command(
    "new",
    new,
    game_argument(required=True),
    *option_arguments("language", "pace"),
    Argument("pack", suggest=_suggest_packs),
    Argument("thread", bool),
    Argument("forum", Channels(discord.ChannelType.forum)),
    *(Argument(name, discord.Member) for name in INVITATIONS),
)
