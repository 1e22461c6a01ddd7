"""Resigning, lending a seat, handing it over, and replacing someone who is absent."""

import discord
from discord import app_commands

from bot.model import Person, Table
from bot.model.errors import Refusal
from bot.model.message import Button, UserSelect
from bot.model.names import bold
from bot.tables import access, proposals, questions, seats
from cogs.game.league_notes import league_note
from cogs.kit import AreaCog, Click, Context, choices, control, described, handled, named
from cogs.kit.actor import User, person_of
from cogs.kit.controls import number

ACTIONS = ("lend", "take-back", "hand-over", "replace", "resign")


async def _lend(ctx: Context, table_id: int) -> None:
    async with ctx.change(table_id) as change:
        await seats.lend(change, ctx.person)
    text = ctx.voice("done-lent" if change.table.players else "done-lent-waits")
    await ctx.show(text + await league_note(ctx, change.table, "lent"))


async def _reclaim(ctx: Context, table_id: int) -> None:
    async with ctx.change(table_id) as change:
        await seats.reclaim(change, ctx.person)
    await ctx.done("done-back")


async def _ask_before_resigning(ctx: Context, table_id: int) -> None:
    opened = await ctx.open(table_id)
    opened.require("running", "shelved")
    abandons = seats.is_last_person(opened.table, opened.seat_of(ctx.person))
    sure = Button(ctx.voice("button-resign"), "resign", table_id, "sure", style="danger")
    text = ctx.voice("sure-resign-last" if abandons else "sure-resign")
    await ctx.ask_first(text + await league_note(ctx, opened.table, "forfeit"), sure)


def _newcomer(user: User | None) -> Person | None:
    if user and user.bot:
        raise Refusal("not-a-person")
    return person_of(user) if user else None


def _require_its_server(ctx: Context, table: Table) -> None:
    """Discord's lists of people are those of the place where one is."""
    if table.owner is not None:
        raise Refusal("solo-seats")
    if ctx.origin.guild_id != table.guild_id:
        raise Refusal("seats-in-server")


async def _ask_before_passing(ctx: Context, table_id: int, index: int, user: User | None) -> None:
    opened, newcomer = await ctx.open(table_id), _newcomer(user)
    table, voice = opened.table, ctx.voice_at(opened.table)
    _require_its_server(ctx, table)
    question = proposals.passing_seat(opened, ctx.actor, index, newcomer, ctx.host.uptime.reading)
    if question.is_offer:
        key = "sure-hand-over"
    elif newcomer is None and seats.is_last_person(table, index):
        key = "sure-replace-last"
    else:
        key = "sure-replace" if question.holder else "sure-fill"
    new = bold(newcomer, voice.locale) if newcomer else voice("the-computer")
    text = voice(key, seat=voice.name(index), new=new)
    text += " " + voice("sure-once-agreed" if question.awaited else "sure-at-once")
    text += await league_note(ctx, table, "forfeit")
    # The count of earlier holders ties the button to the person whom the text names.
    detail = f"{index}:{len(table.seats[index].earlier)}:{newcomer.id if newcomer else 0}"
    label = voice("button-hand-over" if question.is_offer else "button-replace")
    await ctx.ask_first(text, Button(label, "pass-seat-sure", table.id, detail, style="danger"))


async def _member(ctx: Context, user_id: int) -> discord.Member:
    assert ctx.interaction.guild
    try:
        return await ctx.interaction.guild.fetch_member(user_id)
    except discord.NotFound:
        raise Refusal("newcomer-gone") from None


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
            await _ask_before_resigning(ctx, table.id)
        elif action == "hand-over":
            await _ask_before_passing(ctx, table.id, opened.seat_of(ctx.person), to)
        else:
            opened.require("running")
            index = table.seat_of(player.id) if player else table.to_move
            if index is None:
                raise Refusal("no-such-seat")
            await _ask_before_passing(ctx, table.id, index, to)

    @control("lend")
    async def on_lend(self, ctx: Context, click: Click) -> None:
        await _lend(ctx, click.table_id)

    @control("take-back")
    async def on_reclaim(self, ctx: Context, click: Click) -> None:
        await _reclaim(ctx, click.table_id)

    @control("resign")
    async def on_resign(self, ctx: Context, click: Click) -> None:
        if not click.detail:
            await _ask_before_resigning(ctx, click.table_id)
            return
        async with ctx.change(click.table_id) as change:
            await seats.resign(change, ctx.person)
        await ctx.done("done-abandoned" if change.table.ended else "done-resigned")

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
        menu = [] if table.fixture else [newcomer]
        await ctx.show(voice("replace-by-whom", seat=voice.name(index)), menu, row)

    @control("pass-seat")
    async def on_pass_seat(self, ctx: Context, click: Click) -> None:
        await _ask_before_passing(ctx, click.table_id, number(click.detail), click.user)

    @control("pass-seat-sure")
    async def on_pass_seat_sure(self, ctx: Context, click: Click) -> None:
        index, earlier, user_id = map(number, [*click.detail.split(":"), "", ""][:3])
        _require_its_server(ctx, (await ctx.open(click.table_id)).table)
        newcomer = _newcomer(await _member(ctx, user_id) if user_id else None)
        async with ctx.change(click.table_id) as change:
            question = proposals.passing_seat(change, ctx.actor, index, newcomer, change.uptime)
            if len(change.table.seats[index].earlier) != earlier:
                raise Refusal("seat-changed")
            outcome = await questions.put(change, question)
        if outcome == "asked" and question.is_offer:
            await ctx.done("done-offered")
        else:
            await ctx.report(outcome, "done-abandoned" if change.table.ended else "done-replaced")
