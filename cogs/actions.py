"""Each game's own slash commands, such as `/glenmore take`: the only ones that are built from data."""

from collections.abc import Awaitable, Callable
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.app import Longtable
from bot.model.errors import Refusal
from bot.tables import Opened, turns
from cogs import look, play
from cogs.kit import Context, Suggestions, Text, described, named, suggested
from cogs.kit.context import Interaction
from cogs.kit.handling import handle
from cogs.kit.slash import words
from cogs.kit.suggestions import Ranked, value_meant
from render.registry import guide, playable_games
from render.suggestions import command_suggestions
from render.typed_turn import Mistyped, confirms_of, read_command
from rules import IllegalStep

Command = app_commands.Command[Any, ..., None]


class ActionsCog(commands.Cog):
    def __init__(self, bot: Longtable) -> None:
        self._tree = bot.tree
        self._groups = [_group(game) for game in playable_games()]

    async def cog_load(self) -> None:
        for group in self._groups:
            self._tree.add_command(group)

    async def cog_unload(self) -> None:
        for group in self._groups:
            self._tree.remove_command(group.name)


def _group(game: str) -> app_commands.Group:
    group = app_commands.Group(name=game, description=words(f"{game}-description"))
    for name in guide(game).commands:
        group.add_command(_action(game, name))
    group.add_command(_without_argument(game, "back", _back))
    group.add_command(_confirm(game))
    if guide(game).has_secrets:
        group.add_command(_without_argument(game, "hand", look.show_hand))
    return group


async def _table_of(ctx: Context, game: str) -> Opened:
    opened = await ctx.open()
    if opened.table.game != game:
        raise Refusal("other-game", game=opened.game.title, command=opened.table.game)
    return opened


def _action(game: str, name: str) -> Command:
    key = f"{game}-command-{name}"

    async def suggest(ctx: Context, typed: str) -> Suggestions:
        draft = turns.draft_of(await _table_of(ctx, game), ctx.person)
        return Ranked(command_suggestions(draft, name, typed, ctx.voice))

    async def run(ctx: Context, text: str) -> None:
        choice = await value_meant(ctx, suggest, text)
        opened = await _table_of(ctx, game)
        draft = turns.draft_of(opened, ctx.person)
        try:
            typed = read_command(draft, name, choice, ctx.voice)
        except IllegalStep as error:
            mistake = Mistyped(f"{name} {choice}".strip(), error, draft.view)
            raise Refusal("typed-command", cause=play.cause_of(ctx, opened, mistake)) from error
        await play.play_typed(ctx, opened, typed)

    # discord.py learns from a function's signature whether an argument is required.
    async def with_text(interaction: Interaction, choice: Text) -> None:
        await handle(interaction, "new", lambda ctx: run(ctx, choice))

    async def perhaps_bare(interaction: Interaction, choice: Text = "") -> None:
        await with_text(interaction, choice)

    callback = perhaps_bare if name in guide(game).bare_commands else with_text
    describe = described(choice=(f"{key}.argument", f"{key}.argument-description"))
    command: Command = app_commands.command(**named(key))(callback)
    describe(command)
    return suggested(choice=suggest)(command)


def _confirm(game: str) -> Command:
    async def suggest(ctx: Context, typed: str) -> Suggestions:
        draft = turns.draft_of(await _table_of(ctx, game), ctx.person)
        names = [draft.held_name(ctx.voice)] if draft.held else confirms_of(draft, ctx.voice)
        return [(name, name) for name in names]

    async def run(ctx: Context, which: str) -> None:
        opened = await _table_of(ctx, game)
        await play.play_line(ctx, opened, f"{ctx.voice('command-confirm.name')} {which}")

    @app_commands.command(**named("command-confirm"))
    @described(which="argument-which")
    @suggested(which=suggest)
    async def command(interaction: Interaction, which: Text = "") -> None:
        await handle(interaction, "new", lambda ctx: run(ctx, which))

    return command


def _without_argument(game: str, name: str, act: Callable[[Context, Opened], Awaitable[None]]) -> Command:
    async def run(ctx: Context) -> None:
        await act(ctx, await _table_of(ctx, game))

    @app_commands.command(**named(f"command-{name}"))
    async def command(interaction: Interaction) -> None:
        await handle(interaction, "new", run)

    return command


async def _back(ctx: Context, opened: Opened) -> None:
    await play.edit_draft(ctx, opened.table.id, play.going_back)
