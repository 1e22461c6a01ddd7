"""Resigning, lending a seat, handing it over, and replacing someone who is absent."""

import discord
from discord import app_commands

from bot.model.errors import Refusal
from bot.model.message import Button, UserSelect
from bot.tables import access, proposals, seats
from cogs.kit import AreaCog, Click, Context, choices, control, described, handled, named
from cogs.kit.actor import User, person_of
from cogs.kit.controls import number

ACTIONS = ("lend", "take-back", "hand-over", "replace", "resign")


async def _lend(ctx: Context, table_id: int) -> None:
    async with ctx.change(table_id) as change:
        await seats.lend(change, ctx.person)
    await ctx.done("done-lent")


async def _reclaim(ctx: Context, table_id: int) -> None:
    async with ctx.change(table_id) as change:
        await seats.reclaim(change, ctx.person)
    await ctx.done("done-back")


async def _offer_resigning(ctx: Context, table_id: int) -> None:
    opened = await ctx.open(table_id)
    opened.require("running", "shelved")
    opened.seat_of(ctx.person)
    sure = Button(ctx.voice("button-resign"), "resign", table_id, "sure", style="danger")
    await ctx.show(ctx.voice("sure-resign"), [sure, Button(ctx.voice("button-back"), "more", table_id)])


async def _pass_seat(ctx: Context, table_id: int, seat: int, user: User | None) -> None:
    if user and user.bot:
        raise Refusal("not-a-person")
    newcomer = person_of(user) if user else None
    async with ctx.change(table_id) as change:
        at_a_cost = change.table.seat_of(ctx.person.id) == seat and change.table.rated
        passed = await proposals.pass_seat(change, ctx.actor, seat, newcomer)
    await ctx.done("done-replaced" if passed else "done-offered" if at_a_cost else "done-asked")


class SeatCommands(AreaCog):
    @app_commands.command(**named("command-seat"))
    @described(action="argument-action", to="argument-to", player="argument-player")
    @app_commands.choices(action=choices("seat-action", ACTIONS))
    @handled
    async def seat(
        self, ctx: Context, action: str, to: discord.Member | None = None, player: discord.User | None = None
    ) -> None:
        opened = await ctx.open()
        table = opened.table
        if action == "lend":
            await _lend(ctx, table.id)
        elif action == "take-back":
            await _reclaim(ctx, table.id)
        elif action == "resign":
            await _offer_resigning(ctx, table.id)
        elif action == "hand-over":
            await _pass_seat(ctx, table.id, opened.seat_of(ctx.person), to)
        else:
            opened.require("running")
            index = table.seat_of(player.id) if player else table.to_move
            if index is None:
                raise Refusal("no-such-seat")
            await _pass_seat(ctx, table.id, index, to)

    @control("lend")
    async def on_lend(self, ctx: Context, click: Click) -> None:
        await _lend(ctx, click.table_id)

    @control("take-back")
    async def on_reclaim(self, ctx: Context, click: Click) -> None:
        await _reclaim(ctx, click.table_id)

    @control("resign")
    async def on_resign(self, ctx: Context, click: Click) -> None:
        if not click.detail:
            await _offer_resigning(ctx, click.table_id)
            return
        async with ctx.change(click.table_id) as change:
            await seats.resign(change, ctx.person)
        await ctx.done("done-resigned")

    @control("replace")
    async def on_replace(self, ctx: Context, click: Click) -> None:
        table, index = (await ctx.open(click.table_id)).table, number(click.value)
        if index >= len(table.seats):
            raise Refusal("no-such-seat")
        if not access.moderates(ctx.actor, table):
            seats.require_absent(table, index, ctx.host.uptime.reading)
        voice = ctx.voice_at(table)
        row = [Button(voice("button-back"), "more", table.id)]
        if table.seats[index].person:
            row.insert(0, Button(voice("button-computer"), "pass-seat", table.id, index))
        newcomer = UserSelect(voice("menu-newcomer"), "pass-seat", table.id, index)
        await ctx.show(voice("replace-by-whom", seat=voice.name(index)), [newcomer], row)

    @control("pass-seat")
    async def on_pass_seat(self, ctx: Context, click: Click) -> None:
        await _pass_seat(ctx, click.table_id, number(click.detail), click.user)
