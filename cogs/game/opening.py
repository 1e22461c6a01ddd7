"""Opening a table: `/game new`, a rematch, and playing on from an earlier turn."""

import asyncio
from collections.abc import Mapping, Sequence

import discord
from discord import app_commands

from bot.model import Table
from bot.model.errors import Refusal
from bot.tables import creator, opening
from cogs.game import options
from cogs.game.places import require_guest, thread_maker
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
from render.voice import Voice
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
    terms: creator.Terms,
    *,
    pack: str | None = None,
    thread: bool = False,
    forum: app_commands.AppCommandChannel | None = None,
    guests: Sequence[discord.Member] = (),
) -> None:
    if game not in playable_games():
        raise Refusal("outdated")
    table = await opening.new_table_for(ctx.host.tables, game, ctx.actor)
    components = await _find_pack(ctx, game, pack) if pack else GAMES[game].default_pack
    creator.configure(table, components, chosen, terms)
    channel_id = forum.id if forum else ctx.actor.place.server_channel_id
    for guest in guests:
        # At an open table, they may yet be let into the channel. A private thread needs them now.
        require_guest(ctx, guest, channel_id if table.private else None)
    invited, make_thread = [guest.id for guest in guests], thread_maker(ctx, thread=thread, forum=forum)
    await opening.open_game(ctx.host.tables, ctx.actor, table, components, invited, make_thread)
    await ctx.look_at(table)
    lines = [_opened(ctx.voice, table)]
    if table.place != ctx.actor.place and not (thread or forum or table.place.private):
        lines.append(ctx.voice("done-opened-in-thread"))
    await ctx.show("\n".join(lines))


def _opened(voice: Voice, table: Table) -> str:
    if table.place.kind == "direct":
        return voice("done-opened-solo")
    channel = f"<#{table.place.channel_id}>"
    lines = [voice("done-opened-sized" if table.size else "done-opened", channel=channel)]
    if table.private and not table.invited:
        lines.append(voice("done-opened-uninvited"))
    if table.private and not table.place.private:
        lines.append(voice("done-opened-in-sight"))
    return "\n".join(lines)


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
        **options.TERMS,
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
        players: options.Players | None = None,
        private: bool | None = None,
        rated: bool | None = None,
        hours: options.Hours | None = None,
    ) -> None:
        chosen = options.given(rules=rules, language=language, pace=pace, tribes=tribes)
        chosen |= await options.read(ctx, option)
        guests = [guest for guest in (invite, invite2, invite3, invite4) if guest]
        await _open(
            ctx,
            game,
            chosen,
            options.terms(players, private, rated, hours),
            pack=pack,
            thread=thread,
            forum=forum,
            guests=guests,
        )

    @control("new")
    async def on_new(self, ctx: Context, click: Click) -> None:
        await _open(ctx, click.value or click.detail, {}, {})

    @control("rematch")
    async def on_rematch(self, ctx: Context, click: Click) -> None:
        earlier = await ctx.open(click.table_id)
        table = await opening.rematch(ctx.host.tables, ctx.actor, earlier, thread_maker(ctx))
        key = "done-rematch-solo" if ctx.is_direct else "done-rematch"
        await ctx.done(key, channel=f"<#{table.place.channel_id}>")

    @control("play-on")
    async def on_play_on(self, ctx: Context, click: Click) -> None:
        earlier = await ctx.open(click.table_id, from_afar=True)
        turn = number(click.detail)
        table = await opening.play_on(ctx.host.tables, ctx.actor, earlier, turn, thread_maker(ctx))
        await ctx.look_at_channel()
        key = "done-opened-on" if ctx.is_direct else "done-opened"
        await ctx.done(key, channel=f"<#{table.place.channel_id}>")
