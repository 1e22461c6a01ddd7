"""Join from a list, "Find me a game", and the opt-in role."""

import discord
from discord import app_commands

from bot.club import finding, preferences
from bot.delivery import roles, threads
from bot.delivery.faults import cosmetic
from bot.delivery.open_table_messages import join_button
from bot.delivery.wording import pace_label, settings_line
from bot.model import TABLE_OPTIONS, Place, Table
from bot.model.errors import Refusal
from bot.model.message import PER_MENU, PER_ROW, ROWS, Button, Option, Row, Select
from bot.tables import consent, places
from cogs.game.places import new_thread, require_entry
from cogs.kit import AreaCog, Click, Context, control, handled, named
from render.registry import playable_games
from rules import GAMES

PACES = TABLE_OPTIONS["pace"]


async def _show_seat(ctx: Context, outcome: finding.Outcome, table: Table) -> None:
    ctx.saved = True
    if outcome == "joined" and table.place.kind == "thread":
        # So that the thread shows among their channels.
        await cosmetic(threads.add_member(ctx.interaction.client, table.place, ctx.person.id))
    key = "found-started" if table.status == "running" else f"found-{outcome}"
    if table.status == "lobby" and ctx.person.id in consent.awaited(table):
        key = "found-changed"
    facts = {"game": GAMES[table.game].title, "channel": f"<#{table.place.channel_id}>"}
    text = ctx.voice(key, **facts, size=table.size or 0)
    await ctx.show(f"{text}\n{settings_line(table, ctx.voice)}")


def _choice(ctx: Context, game: str, pace: str, waiting: list[Table]) -> Button:
    has_table = any(finding.is_of(table, game, pace) for table in waiting)
    label = f"{GAMES[game].title} · {ctx.voice(f'option-pace-{pace}')}"
    return Button(
        label,
        "find-game",
        0,
        f"{game}:{pace}",
        emoji="🪑" if has_table else None,
        style="primary" if has_table else "secondary",
    )


def _with_own_hours(ctx: Context, waiting: list[Table]) -> Row:
    """For each game and number of hours, the table that is nearest to full."""
    best: dict[str, Table] = {}
    for table in waiting:
        if table.turn_hours:
            best.setdefault(f"{GAMES[table.game].title} · {pace_label(table, ctx.voice)}", table)
    return [join_button(table, label, "🪑") for label, table in best.items()][:PER_ROW]


async def offer(ctx: Context) -> None:
    voice, found = ctx.voice, await finding.candidates(ctx.host.tables, ctx.actor)
    waiting = [each.table for each in found if each.table.seat_of(ctx.person.id) is None]
    own_hours = _with_own_hours(ctx, waiting)
    room = ROWS - 1 if own_hours else ROWS
    by_game = [[_choice(ctx, game, pace, waiting) for pace in PACES] for game in playable_games()]
    rows: list[Row] = list(by_game)
    if len(by_game) > room:
        options = [Option(each.label, each.detail, emoji=each.emoji) for row in by_game for each in row]
        menus = [options[start : start + PER_MENU] for start in range(0, len(options), PER_MENU)][:room]
        rows = [[Select(voice("menu-find"), menu, "find-game", 0, index)] for index, menu in enumerate(menus)]
    paces = (
        "-# " + voice("lobby-option", name=voice(f"option-pace-{pace}"), value=voice(f"explain-pace-{pace}"))
        for pace in PACES
    )
    await ctx.show("\n".join([voice("find-heading"), *paces]), *rows, own_hours)


async def _thread_for(ctx: Context, table: Table) -> Place | None:
    """A thread wherever games are allowed. Failing that, the game is played here, if it may be."""
    guild, first_refusal = ctx.interaction.guild, None
    for channel_id in await finding.channels_for(ctx.host.tables, ctx.actor):
        try:
            return await new_thread(ctx, table, guild.get_channel(channel_id) if guild else None)
        except Refusal as refusal:
            first_refusal = first_refusal or refusal
            if refusal.reason in ("too-many-threads", "thread-refused"):
                break
    if not await places.is_free(ctx.host.db, ctx.actor.guild_id, ctx.actor.place):
        has_clear_cause = first_refusal and first_refusal.reason in ("permission", "forum-closed")
        raise first_refusal if first_refusal and has_clear_cause else Refusal("nowhere-to-open")
    await require_entry(ctx)
    return None


class FindingCog(AreaCog):
    @app_commands.command(**named("command-find"))
    @handled
    async def find(self, ctx: Context) -> None:
        await offer(ctx)

    @control("find", "new", in_direct=False)
    async def on_find(self, ctx: Context, click: Click) -> None:
        await offer(ctx)

    @control("find-game", in_direct=False)
    async def on_find_game(self, ctx: Context, click: Click) -> None:
        game, _, pace = (click.value or click.detail).partition(":")
        if game not in playable_games() or pace not in PACES:
            raise Refusal("outdated")
        found = await finding.find(
            ctx.host.tables, ctx.actor, game, pace, lambda table: _thread_for(ctx, table)
        )
        await _show_seat(ctx, *found)

    @control("sit", "new", in_direct=False)
    async def on_sit(self, ctx: Context, click: Click) -> None:
        table = await finding.join(ctx.host.tables, ctx.actor, click.table_id, seen=click.detail)
        await _show_seat(ctx, "joined", table)

    @control("notify", "new", in_direct=False)
    async def on_notify(self, ctx: Context, click: Click) -> None:
        member, server = ctx.interaction.user, await preferences.of_server(ctx.host.db, ctx.actor.guild_id)
        assert isinstance(member, discord.Member)
        has_it = await roles.toggle(member, server.ping_role)
        await ctx.show(
            ctx.voice("done-role-given" if has_it else "done-role-taken", role=f"<@&{server.ping_role}>")
        )
