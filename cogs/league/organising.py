"""What the organiser or a moderator does: start, correct, remove someone, move and cancel."""

import discord
from discord import app_commands

from bot.club.league import acts
from bot.delivery import league_text
from bot.delivery.league_messages import button
from bot.model.errors import Refusal
from bot.model.form import ChoiceField, Form
from bot.model.league import FORFEIT, League
from bot.model.message import Option, UserSelect
from cogs.kit import AreaCog, Click, Context, Text, control, described, form_opener, handled, named, suggested
from cogs.kit.context import Interaction
from cogs.kit.controls import number
from cogs.kit.forms import open_form
from cogs.league.finding import changing, meant, reach, suggest, with_an_organiser
from cogs.league.opening import require_place
from cogs.league.viewing import rounds_menu


async def _start(ctx: Context, league: League, *, is_sure: bool = False) -> None:
    league = await with_an_organiser(ctx, league)
    sizes = acts.first_tables(ctx.actor, league)
    ctx.host.league_threads.require(league.guild_id, league.channel_id)
    if not is_sure:
        text = ctx.voice("sure-league-start", count=len(league.entrants), tables=len(sizes))
        await ctx.ask_first(text, button(league, ctx.voice, "start", "sure", "danger"))
        return
    async with changing(ctx, league) as change:
        acts.start(change, ctx.actor)
    await ctx.done("done-league-started")


async def _ask_before_cancelling(ctx: Context, league: League) -> None:
    acts.require_manager(ctx.actor, await with_an_organiser(ctx, league), "signup", "running")
    text = ctx.voice(f"sure-league-cancel-{league.status}")
    await ctx.ask_first(text, button(league, ctx.voice, "cancel", "sure", "danger"))


async def _ask_before_removing(ctx: Context, league: League, user_id: int) -> None:
    league = await with_an_organiser(ctx, league)
    name = league_text.name_of(league, acts.removable(ctx.actor, league, user_id), ctx.voice)
    text = ctx.voice(f"sure-league-remove-{league.status}", name=name)
    await ctx.ask_first(text, button(league, ctx.voice, "remove", user_id, "danger"))


async def _move(ctx: Context, league: League) -> None:
    await with_an_organiser(ctx, league)
    await require_place(ctx)
    async with changing(ctx, league) as change:
        await acts.move(change, ctx.actor)
    await ctx.done("done-league-moved")


def _correction(ctx: Context, league: League, round_number: int, table: int) -> Form:
    match, voice = acts.correctable(ctx.actor, league, round_number, table), ctx.voice
    assert match.result
    places = (*range(1, len(match.entrants) + 1), FORFEIT)
    options = [Option(league_text.place_name(place, voice), place) for place in places]
    people = [league.entrants[index].person for index in match.entrants]
    fields = [
        ChoiceField(
            str(seat),
            person.known_as or voice("someone"),
            description=person.account if person.account != person.known_as else "",
            options=options,
            chosen=place,
        )
        for seat, (person, place) in enumerate(zip(people, match.result.places, strict=True))
    ]
    title = voice("league-correction", round=round_number, table=table)
    return Form(title, fields, "league-corrected", league.id, f"{round_number}:{table}")


def _round_and_table(click: Click) -> tuple[int, int]:
    round_number, _, table = click.detail.partition(":")
    return number(round_number), number(table)


class OrganisingCommands(AreaCog):
    @app_commands.command(**named("command-league-start"))
    @handled
    async def start(self, ctx: Context) -> None:
        await _start(ctx, await meant(ctx))

    @app_commands.command(**named("command-league-correct"))
    @described(round_number="argument-league-round", table="argument-league-table", league="argument-league")
    @suggested(league=suggest)
    async def correct(
        self,
        interaction: Interaction,
        round_number: app_commands.Range[int, 1, acts.MOST_ROUNDS],
        table: app_commands.Range[int, 1, acts.MOST_ENTRANTS],
        league: Text | None = None,
    ) -> None:
        async def build(ctx: Context) -> Form:
            return _correction(ctx, await meant(ctx, league), round_number, table)

        await open_form(interaction, build)

    @app_commands.command(**named("command-league-remove"))
    @described(player=("argument-player.name", "argument-league-player"))
    @handled
    async def remove(self, ctx: Context, player: discord.User) -> None:
        await _ask_before_removing(ctx, await meant(ctx), player.id)

    @app_commands.command(**named("command-league-move"))
    @described(league="argument-league")
    @suggested(league=suggest)
    @handled
    async def move(self, ctx: Context, league: Text | None = None) -> None:
        await _move(ctx, await meant(ctx, league))

    @app_commands.command(**named("command-league-cancel"))
    @described(league="argument-league")
    @suggested(league=suggest)
    @handled
    async def cancel(self, ctx: Context, league: Text | None = None) -> None:
        await _ask_before_cancelling(ctx, await meant(ctx, league))

    @control("league-manage", in_direct=False)
    async def on_manage(self, ctx: Context, click: Click) -> None:
        league, voice = await reach(ctx, click.table_id), ctx.voice
        acts.require_manager(ctx.actor, league, "signup", "running", "finished")
        row, removal = [button(league, voice, "view")], []
        if league.status == "signup":
            row.append(button(league, voice, "start", style="success"))
        if league.active:
            if ctx.actor.place.kind == "channel" and ctx.actor.place.channel_id != league.channel_id:
                row.append(button(league, voice, "move"))
            row.append(button(league, voice, "cancel"))
            removal.append(UserSelect(voice("menu-league-remove"), "league-remove", league.id))
        lines = [
            league_text.heading(league, voice),
            *league_text.terms(league, voice),
            voice("league-managing"),
        ]
        await ctx.show("\n".join(lines), rounds_menu(ctx, league), removal, row)

    @control("league-start", in_direct=False)
    async def on_start(self, ctx: Context, click: Click) -> None:
        await _start(ctx, await reach(ctx, click.table_id), is_sure=bool(click.detail))

    @control("league-move", in_direct=False)
    async def on_move(self, ctx: Context, click: Click) -> None:
        await _move(ctx, await reach(ctx, click.table_id))

    @control("league-cancel", in_direct=False)
    async def on_cancel(self, ctx: Context, click: Click) -> None:
        league = await reach(ctx, click.table_id)
        if not click.detail:
            await _ask_before_cancelling(ctx, league)
            return
        async with changing(ctx, league) as change:
            acts.cancel(change, ctx.actor)
        await ctx.done("done-league-cancelled")

    @control("league-remove", in_direct=False)
    async def on_remove(self, ctx: Context, click: Click) -> None:
        league = await reach(ctx, click.table_id)
        if click.user:
            await _ask_before_removing(ctx, league, click.user.id)
            return
        async with changing(ctx, league) as change:
            acts.remove(change, ctx.actor, number(click.detail))
        await ctx.done("done-league-removed")

    @form_opener("league-correct", in_direct=False)
    async def on_correct(self, ctx: Context, click: Click) -> Form:
        return _correction(ctx, await reach(ctx, click.table_id), *_round_and_table(click))

    @control("league-corrected", "new", in_direct=False)
    async def on_corrected(self, ctx: Context, click: Click) -> None:
        if not click.fields:
            raise Refusal("outdated")
        places = [number(click.fields.get(str(seat), "")) for seat in range(len(click.fields))]
        async with changing(ctx, await reach(ctx, click.table_id)) as change:
            acts.correct(change, ctx.actor, *_round_and_table(click), places)
        await ctx.done("done-league-corrected")
