"""Opening a table: `/game new`, a rematch, and playing on from an earlier turn."""

import asyncio
from collections.abc import Mapping, Sequence

import discord
from discord import app_commands

from bot.model.errors import Refusal
from bot.tables import lobby, opening
from cogs.game import options
from cogs.game.places import new_thread, require_entry
from cogs.kit import (
    AreaCog,
    Click,
    Context,
    Suggestions,
    Text,
    control,
    described,
    game_choices,
    handled,
    named,
    suggested,
)
from cogs.kit.controls import number
from cogs.kit.slash import Channels
from cogs.kit.suggestions import value_meant
from render.markdown import escape
from render.registry import playable_games
from render.text import matches
from rules import GAMES
from rules.game import Pack

Forum = app_commands.Transform[app_commands.AppCommandChannel, Channels(discord.ChannelType.forum)]


async def _suggest_packs(ctx: Context, typed: str) -> Suggestions:
    game = ctx.interaction.namespace.game
    packs = await asyncio.to_thread(ctx.host.packs.packs, game) if game in playable_games() else {}
    return [(pack.title(ctx.voice.locale), pack.id) for pack in packs.values()]


async def _find_pack(ctx: Context, game: str, typed: str) -> Pack:
    wanted = await value_meant(ctx, _suggest_packs, typed)
    packs = await asyncio.to_thread(ctx.host.packs.packs, game)
    fitting = [pack for pack in packs.values() if matches(wanted, pack.id, pack.title(ctx.voice.locale))]
    if wanted not in packs and len(fitting) != 1:
        raise Refusal("no-such-pack", pack=escape(wanted), packs=", ".join(map(escape, packs)))
    return packs.get(wanted) or fitting[0]


async def _open(
    ctx: Context,
    game: str,
    chosen: Mapping[str, str],
    *,
    pack: str | None = None,
    thread: bool = False,
    forum: app_commands.AppCommandChannel | None = None,
    guests: Sequence[discord.Member] = (),
) -> None:
    if game not in playable_games():
        raise Refusal("outdated")
    table = await opening.new_table_for(ctx.host.tables, game, ctx.actor)
    for name, value in chosen.items():
        lobby.choose(table, name, value)
    if any(guest.bot for guest in guests):
        raise Refusal("not-a-person")
    invited = [guest.id for guest in guests]
    components = await _find_pack(ctx, game, pack) if pack else GAMES[game].default_pack
    # Before a thread is made for nothing.
    opening.require_room(components, ctx.actor, invited)
    place = await new_thread(ctx, table, forum) if thread or forum else None
    await require_entry(ctx)
    await opening.open_game(ctx.host.tables, ctx.actor, table, components, invited, place)
    await ctx.look_at(table)
    await ctx.done("done-opened", channel=f"<#{table.place.channel_id}>")


class OpeningCommands(AreaCog):
    @app_commands.command(**named("command-new"))
    @described(
        game="argument-game",
        rules=options.keys("rules"),
        language=options.keys("language"),
        pace=options.keys("pace"),
        tribes=options.keys("tribes"),
        pack="argument-pack",
        thread="argument-thread",
        forum="argument-forum",
        invite="argument-invite",
        invite2="argument-invite2",
        invite3="argument-invite3",
        invite4="argument-invite4",
        option="argument-option",
    )
    @app_commands.choices(
        game=game_choices(),
        rules=options.values("rules"),
        language=options.values("language"),
        pace=options.values("pace"),
        tribes=options.values("tribes"),
    )
    @suggested(pack=_suggest_packs, option=options.suggest)
    @handled
    async def new(
        self,
        ctx: Context,
        game: str,
        rules: str | None = None,
        language: str | None = None,
        pace: str | None = None,
        tribes: str | None = None,
        pack: Text | None = None,
        thread: bool = False,
        forum: Forum | None = None,
        invite: discord.Member | None = None,
        invite2: discord.Member | None = None,
        invite3: discord.Member | None = None,
        invite4: discord.Member | None = None,
        option: Text | None = None,
    ) -> None:
        chosen = options.given(rules=rules, language=language, pace=pace, tribes=tribes)
        chosen |= await options.read(ctx, option)
        guests = [guest for guest in (invite, invite2, invite3, invite4) if guest]
        await _open(ctx, game, chosen, pack=pack, thread=thread, forum=forum, guests=guests)

    @control("new")
    async def on_new(self, ctx: Context, click: Click) -> None:
        await _open(ctx, click.value or click.detail, {})

    @control("rematch")
    async def on_rematch(self, ctx: Context, click: Click) -> None:
        earlier = await ctx.open(click.table_id)
        await require_entry(ctx)
        await opening.rematch(ctx.host.tables, ctx.actor, earlier)
        await ctx.done("done-rematch")

    @control("play-on")
    async def on_play_on(self, ctx: Context, click: Click) -> None:
        earlier = await ctx.open(click.table_id, from_afar=True)
        await require_entry(ctx)
        await opening.play_on(ctx.host.tables, ctx.actor, earlier, number(click.detail))
        await ctx.look_at_channel()
        await ctx.done("done-opened", channel=f"<#{ctx.actor.place.channel_id}>")
