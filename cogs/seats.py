"""Resigning, lending a seat, handing it over, and replacing someone who is absent."""

import discord
from discord import ButtonStyle as Style

from bot.refusal import Refusal
from bot.tables import proposals, seats
from cogs.kit import Argument, Ask, button, command, control, layout, people_menu
from cogs.kit.ask import person_of
from cogs.kit.controls import Click, number

ACTIONS = ("lend", "take-back", "hand-over", "replace", "resign")
User = discord.User | discord.Member


async def _lend(ask: Ask, table_id: int) -> None:
    async with ask.change(table_id) as change:
        await seats.lend(change, ask.person)
    await ask.done("done-lent")


async def _take_back(ask: Ask, table_id: int) -> None:
    async with ask.change(table_id) as change:
        await seats.take_back(change, ask.person)
    await ask.done("done-back")


async def _offer_resigning(ask: Ask, table_id: int) -> None:
    opened = await ask.open(table_id)
    opened.require("running", "shelved")
    opened.seat_of(ask.person)
    sure = button(ask.voice("button-resign"), "resign", table_id, "sure", style=Style.danger)
    await ask.show(
        ask.voice("sure-resign"), layout([sure, button(ask.voice("button-back"), "more", table_id)])
    )


async def _pass_seat(ask: Ask, table_id: int, seat: int, user: User | None) -> None:
    if user and user.bot:
        raise Refusal("not-a-person")
    newcomer = person_of(user) if user else None
    async with ask.change(table_id) as change:
        table = change.table
        at_a_cost = table.seat_of(ask.person.id) == seat and table.unrated is None
        passed = await proposals.pass_seat(change, ask.person, seat, newcomer, moderator=ask.moderator)
    await ask.done("done-replaced" if passed else "done-offered" if at_a_cost else "done-asked")


async def seat(ask: Ask, action: str, to: User | None = None, player: User | None = None) -> None:
    opened = await ask.open_here()
    table = opened.table
    if action == "hand-over":
        await _pass_seat(ask, table.id, opened.seat_of(ask.person), to)
    elif action == "replace":
        opened.require("running")
        index = table.seat_of(player.id) if player else table.to_move
        if index is None:
            raise Refusal("no-such-seat")
        await _pass_seat(ask, table.id, index, to)
    else:
        await {"lend": _lend, "take-back": _take_back, "resign": _offer_resigning}[action](ask, table.id)


@control("lend")
async def on_lend(ask: Ask, click: Click) -> None:
    await _lend(ask, click.table_id)


@control("take-back")
async def on_take_back(ask: Ask, click: Click) -> None:
    await _take_back(ask, click.table_id)


@control("resign")
async def on_resign(ask: Ask, click: Click) -> None:
    if not click.detail:
        await _offer_resigning(ask, click.table_id)
        return
    async with ask.change(click.table_id) as change:
        await seats.resign(change, ask.person)
    await ask.done("done-resigned")


@control("replace")
async def on_replace(ask: Ask, click: Click) -> None:
    table, index = (await ask.open(click.table_id)).table, number(click.value)
    if index >= len(table.seats):
        raise Refusal("no-such-seat")
    if not ask.moderator:
        seats.require_absent(table, index, ask.host.uptime.reading)
    voice = ask.voice_at(table)
    row = (
        [button(voice("button-computer"), "pass-seat", table.id, index)] if table.seats[index].person else []
    )
    row.append(button(voice("button-back"), "more", table.id))
    await ask.show(
        voice("replace-by-whom", seat=voice.name(index)),
        layout([people_menu(voice("menu-newcomer"), "pass-seat", table.id, index)], row),
    )


@control("pass-seat")
async def on_pass_seat(ask: Ask, click: Click) -> None:
    await _pass_seat(ask, click.table_id, click.number(), click.user)


COMMANDS = [
    command(
        "seat",
        seat,
        Argument("action", str, True, {action: f"seat-action-{action}" for action in ACTIONS}),
        Argument("to", discord.Member),
        Argument("player", discord.User),
    )
]
