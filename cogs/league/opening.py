"""Opening a league, by `/league new` or by a form."""

from typing import Any

from discord import app_commands

from bot.club.league import acts
from bot.delivery.wording import option_label
from bot.model import TABLE_OPTIONS
from bot.model.errors import Refusal
from bot.model.form import ChoiceField, Form, TextField
from bot.model.message import PER_MENU, Option
from cogs.game import options
from cogs.kit import (
    AreaCog,
    Click,
    Context,
    Suggestions,
    Text,
    control,
    described,
    form_opener,
    game_choices,
    handled,
    named,
    suggested,
)
from cogs.kit.controls import number
from render.registry import playable_games
from render.voice import SEAT_EMOJI

Name = app_commands.Range[str, 1, acts.LONGEST_NAME]
Size = app_commands.Range[int, 2, len(SEAT_EMOJI)]
Rounds = app_commands.Range[int, 1, acts.MOST_ROUNDS]
Days = app_commands.Range[int, 0, acts.MOST_DAYS]
Hours = app_commands.Range[int, 0, 23]


async def require_place(ctx: Context) -> None:
    await acts.require_place(ctx.host.db, ctx.actor)
    ctx.host.league_threads.require(ctx.actor.guild_id, ctx.actor.place.channel_id)


async def _open(ctx: Context, game: str, **terms: Any) -> None:
    await require_place(ctx)
    league = await acts.draft(ctx.host.db, ctx.actor, game, **terms)
    await acts.create(ctx.host.leagues, ctx.actor, league)
    ctx.saved = True
    await ctx.done("done-league-opened")


async def _suggest_options(ctx: Context, typed: str) -> Suggestions:
    """The game's own: a league sets the rest."""
    if ctx.interaction.namespace.game not in playable_games():
        return []
    own = dict(playable_games()[ctx.interaction.namespace.game].options)
    return [(shown, sent) for shown, sent in await options.suggest(ctx, typed) if sent.split(":")[0] in own]


class OpeningCommands(AreaCog):
    @app_commands.command(**named("command-league-new"))
    @described(
        game="argument-game",
        players="argument-league-players",
        rounds="argument-league-rounds",
        pace=options.keys("pace"),
        name="argument-league-name",
        days="argument-league-days",
        hours="argument-league-hours",
        language=options.keys("language"),
        option="argument-league-option",
    )
    @app_commands.choices(
        game=game_choices(), pace=options.values("pace"), language=options.values("language")
    )
    @suggested(option=_suggest_options)
    @handled
    async def new(
        self,
        ctx: Context,
        game: str,
        players: Size | None = None,
        rounds: Rounds = acts.DEFAULT_ROUNDS,
        pace: str | None = None,
        name: Name = "",
        days: Days = 0,
        hours: Hours = 0,
        language: str | None = None,
        option: Text | None = None,
    ) -> None:
        chosen = options.given(language=language) | await options.read(ctx, option)
        terms = {"table_size": players, "rounds": rounds, "pace": pace, "hours": 24 * days + hours}
        await _open(ctx, game, name=name, chosen=chosen, **terms)

    @form_opener("league-new", in_direct=False)
    async def on_new(self, ctx: Context, click: Click) -> Form:
        await require_place(ctx)
        voice, games = ctx.voice, [Option(game.title, game.id) for game in playable_games().values()]
        usual = await acts.draft(ctx.host.db, ctx.actor, str(games[0].value))
        sizes = [Option(str(size), size) for size in range(2, len(SEAT_EMOJI) + 1)]
        rounds = [Option(str(count), count) for count in range(1, acts.MOST_ROUNDS + 1)]
        paces = [
            Option(option_label(voice, usual.game, "pace", pace), pace, voice(f"explain-pace-{pace}"))
            for pace in TABLE_OPTIONS["pace"]
        ]
        fields = [
            ChoiceField("game", voice("league-field-game"), options=games[:PER_MENU]),
            ChoiceField("size", voice("league-field-size"), options=sizes, chosen=usual.table_size),
            ChoiceField("rounds", voice("league-field-rounds"), options=rounds, chosen=usual.rounds),
            ChoiceField("pace", voice("option-pace"), options=paces, chosen=usual.pace),
            TextField("name", voice("league-field-name"), required=False, most_characters=acts.LONGEST_NAME),
        ]
        return Form(voice("button-league-new"), fields, "league-open")

    @control("league-open", "new", in_direct=False)
    async def on_open(self, ctx: Context, click: Click) -> None:
        given = click.fields
        if given.get("pace") not in TABLE_OPTIONS["pace"]:
            raise Refusal("outdated")
        size, rounds = number(given.get("size", "")), number(given.get("rounds", ""))
        terms = {"table_size": size, "rounds": rounds, "pace": given["pace"]}
        await _open(ctx, given.get("game", ""), name=given.get("name", ""), **terms)
