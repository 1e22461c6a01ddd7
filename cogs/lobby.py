"""The lobby's commands and controls. The lobby message itself shows that a click worked."""

from bot.model import CUSTOMS
from bot.tables import lobby
from cogs.kit import Argument, Ask, command, control
from cogs.kit.controls import Click
from cogs.opening import option_arguments
from rules.game import LEVELS

REMOVE = "remove"


async def join(ask: Ask, table_id: int | None = None) -> None:
    async with ask.change(table_id or await ask.table_here()) as change:
        lobby.join(change, ask.person)
        await lobby.start_if_rematch(change, ask.person)
    await ask.done("done-joined")


async def leave(ask: Ask, table_id: int | None = None) -> None:
    async with ask.change(table_id or await ask.table_here()) as change:
        lobby.leave(change, ask.person)
    await ask.done("done-left")


async def start(ask: Ask, table_id: int | None = None) -> None:
    async with ask.change(table_id or await ask.table_here()) as change:
        await lobby.start(change, ask.person)
        ask.require_permissions()
    await ask.done("done-started")


async def computer(ask: Ask, level: str = "normal") -> None:
    async with ask.change(await ask.table_here()) as change:
        if level == REMOVE:
            lobby.remove_computer(change, ask.person)
        else:
            lobby.add_computer(change, ask.person, level)
    await ask.done("done-changed")


async def set_options(ask: Ask, **chosen: str) -> None:
    async with ask.change(await ask.table_here()) as change:
        lobby.set_options(change, ask.person, chosen)
    await ask.done("done-changed")


@control("join", "aside")
async def on_join(ask: Ask, click: Click) -> None:
    await join(ask, click.table_id)


@control("leave", "aside")
async def on_leave(ask: Ask, click: Click) -> None:
    await leave(ask, click.table_id)


@control("start", "aside")
async def on_start(ask: Ask, click: Click) -> None:
    await start(ask, click.table_id)


@control("rotate", "aside")
async def on_rotate(ask: Ask, click: Click) -> None:
    async with ask.change(click.table_id) as change:
        lobby.rotate(change, ask.person)


@control("computer", "aside")
async def on_computer(ask: Ask, click: Click) -> None:
    verb, _, level = click.value.partition(":")
    async with ask.change(click.table_id) as change:
        (lobby.remove_computer if verb == REMOVE else lobby.add_computer)(change, ask.person, level)


@control("set", "aside")
async def on_set(ask: Ask, click: Click) -> None:
    name, _, value = click.value.partition(":")
    async with ask.change(click.table_id) as change:
        lobby.set_options(change, ask.person, {name: value})


COMMANDS = [
    command("join", join),
    command("leave", leave),
    command("start", start),
    command(
        "computer", computer, Argument("level", str, choices={v: f"level-{v}" for v in (*LEVELS, REMOVE)})
    ),
    command("set", set_options, *option_arguments("language", *CUSTOMS)),
]
