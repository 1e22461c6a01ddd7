"""The lobby's commands and controls. The lobby message itself shows that a click worked."""

from discord import app_commands

from bot.tables import creator, lobby, solo
from cogs.game import options
from cogs.kit import AreaCog, Click, Context, Text, choices, control, described, handled, named, suggested
from cogs.kit.controls import number
from rules.game import LEVELS

REMOVE = "remove"
SETTINGS = ("rules", "language", "pace", "timeout", "undo", "hints", "tribes")


async def _join(ctx: Context, table_id: int | None = None) -> None:
    async with ctx.change(table_id) as change:
        await lobby.join(change, ctx.person)
    await ctx.look_at_channel()
    await ctx.done("done-joined")


async def _leave(ctx: Context, table_id: int | None = None) -> None:
    async with ctx.change(table_id) as change:
        await lobby.leave(change, ctx.person)
    await ctx.done("done-left")


async def _start(ctx: Context, table_id: int | None = None) -> None:
    async with ctx.change(table_id) as change:
        await creator.start(change, ctx.actor)
    await ctx.look_at_channel()
    if change.table.status == "lobby":
        await ctx.show(ctx.voice("done-starting"))
    else:
        await ctx.done("done-started")


class LobbyCommands(AreaCog):
    @app_commands.command(**named("command-join"))
    @handled
    async def join(self, ctx: Context) -> None:
        await _join(ctx)

    @app_commands.command(**named("command-leave"))
    @handled
    async def leave(self, ctx: Context) -> None:
        await _leave(ctx)

    @app_commands.command(**named("command-start"))
    @handled
    async def start(self, ctx: Context) -> None:
        await _start(ctx)

    @app_commands.command(**named("command-computer"))
    @described(level="argument-level")
    @app_commands.choices(level=choices("level", (*LEVELS, REMOVE)))
    @handled
    async def computer(self, ctx: Context, level: str = "normal") -> None:
        async with ctx.change() as change:
            if level == REMOVE:
                await creator.remove_computer(change, ctx.actor)
            else:
                await creator.add_computer(change, ctx.actor, level)
        await ctx.done("done-changed")

    @app_commands.command(**named("command-set"))
    @described(**{name: options.keys(name) for name in SETTINGS}, option="argument-option", **options.TERMS)
    @app_commands.choices(**{name: options.values(name) for name in SETTINGS})
    @suggested(option=options.suggest)
    @handled
    async def set_options(
        self,
        ctx: Context,
        rules: str | None = None,
        language: str | None = None,
        pace: str | None = None,
        timeout: str | None = None,  # noqa: ASYNC109 (a setting of the table)
        undo: str | None = None,
        hints: str | None = None,
        tribes: str | None = None,
        option: Text | None = None,
        players: options.Players | None = None,
        private: bool | None = None,
        rated: bool | None = None,
        hours: options.Hours | None = None,
    ) -> None:
        chosen = options.given(
            rules=rules, language=language, pace=pace, timeout=timeout, undo=undo, hints=hints, tribes=tribes
        )
        chosen |= await options.read(ctx, option)
        async with ctx.change() as change:
            await creator.set_options(
                change, ctx.actor, chosen, options.terms(players, private, rated, hours)
            )
        await ctx.done("done-changed")

    @control("join", "aside")
    async def on_join(self, ctx: Context, click: Click) -> None:
        await _join(ctx, click.table_id)

    @control("leave", "aside")
    async def on_leave(self, ctx: Context, click: Click) -> None:
        await _leave(ctx, click.table_id)

    @control("start", "aside")
    async def on_start(self, ctx: Context, click: Click) -> None:
        await _start(ctx, click.table_id)

    @control("ready", "aside")
    async def on_ready_to_play(self, ctx: Context, click: Click) -> None:
        async with ctx.change(click.table_id) as change:
            await lobby.accept(change, ctx.person, click.detail)
        if change.table.status == "lobby":
            await ctx.show(ctx.voice("done-ready"))

    @control("rotate", "aside")
    async def on_rotate(self, ctx: Context, click: Click) -> None:
        async with ctx.change(click.table_id) as change:
            await creator.rotate(change, ctx.actor)

    @control("computer", "aside")
    async def on_computer(self, ctx: Context, click: Click) -> None:
        verb, _, level = click.value.partition(":")
        async with ctx.change(click.table_id) as change:
            if verb == REMOVE:
                await creator.remove_computer(change, ctx.actor, level)
            else:
                await creator.add_computer(change, ctx.actor, level)

    @control("opponents", "aside")
    async def on_opponents(self, ctx: Context, click: Click) -> None:
        count, _, level = click.value.partition(":")
        async with ctx.change(click.table_id) as change:
            await solo.begin_against(change, ctx.person, number(count), level)

    @control("set", "aside")
    async def on_set(self, ctx: Context, click: Click) -> None:
        name, _, value = click.value.partition(":")
        async with ctx.change(click.table_id) as change:
            await creator.set_options(change, ctx.actor, {name: value}, {})
