"""A league's standings, results, rules and file, in private."""

from contextlib import suppress

from discord import app_commands

from bot.club.league import acts
from bot.club.league.export import results_csv
from bot.club.league.standings import PER_PAGE, standings
from bot.delivery import league_text
from bot.delivery.league_messages import button
from bot.model.errors import Refusal
from bot.model.league import League, Match
from bot.model.message import PER_ROW, Attachment, Button, Option, Row, Select
from bot.model.names import link
from cogs.kit import AreaCog, Click, Context, Text, control, described, handled, named, suggested
from cogs.kit.controls import number
from cogs.league.finding import meant, reach, suggest

# Each may have a button to correct it.
RESULTS_PER_PAGE = PER_ROW


def _actions(ctx: Context, league: League) -> Row:
    actions = ["rules", *(["export"] if league.round else [])]
    if league.active and league.index_of(ctx.person.id) in league.remaining:
        actions.append("leave")
    elif league.status == "signup":
        actions.append("join")
    if league.status != "cancelled" and acts.manages(ctx.actor, league):
        actions.append("manage")
    return [button(league, ctx.voice, action) for action in actions]


def rounds_menu(ctx: Context, league: League) -> Row:
    options = [Option(ctx.voice("league-round", round=n), n) for n in range(1, league.round + 1)]
    return [Select(ctx.voice("menu-league-results"), options, "league-results", league.id)] if options else []


async def _show_standings(ctx: Context, league: League, page: int | None = None) -> None:
    """By default, the page that has the reader."""
    voice, lines = ctx.voice, [league_text.heading(league, ctx.voice)]
    if not league.round:
        lines = [league_text.signup(league, voice), league_text.entrants(league, voice)]
        await ctx.show("\n".join(lines), _actions(ctx, league))
        return
    ranked = standings(league)
    pages = [ranked[start : start + PER_PAGE] for start in range(0, len(ranked), PER_PAGE)]
    if page is None or page >= len(pages):
        own = (n for n, each in enumerate(ranked) if each.entrant.person.id == ctx.person.id)
        page = next(own, 0) // PER_PAGE
    lines += league_text.progress(league, voice, ctx.host.uptime.offset)
    lines += [league_text.standing_line(league, each, voice) for each in pages[page]]
    options = [
        Option(voice("league-page", first=n * PER_PAGE + 1, last=n * PER_PAGE + len(each)), n)
        for n, each in enumerate(pages)
    ]
    menu = [Select(voice("menu-league-page"), options, "league-view", league.id)] if len(pages) > 1 else []
    picture = await ctx.host.league_messages.picture(league, pages[page], voice)
    await ctx.show("\n".join(lines), menu, rounds_menu(ctx, league), _actions(ctx, league), picture=picture)


async def _match_lines(ctx: Context, league: League, match: Match) -> list[str]:
    """With the way to its table, unless that cannot be read."""
    lines = [league_text.match_line(league, match, ctx.voice)]
    if match.table_id:
        with suppress(Refusal):
            lines.append(f"-# {link((await ctx.host.tables.open(match.table_id)).table)}")
    return lines


async def _show_results(ctx: Context, league: League, round_number: int, page: int = 0) -> None:
    voice, matches = ctx.voice, [match for match in league.matches if match.round == round_number]
    shown = matches[page * RESULTS_PER_PAGE :][:RESULTS_PER_PAGE]
    if not shown:
        raise Refusal("league-no-such-round", round=round_number)
    lines = [f"**{voice('league-round', round=round_number)}**"]
    for match in shown:
        lines += await _match_lines(ctx, league, match)
    row = [button(league, voice, "view")]
    if page:
        row.append(
            Button(voice("button-league-earlier"), "league-results", league.id, f"{round_number}:{page - 1}")
        )
    if shown[-1] is not matches[-1]:
        row.append(
            Button(voice("button-league-later"), "league-results", league.id, f"{round_number}:{page + 1}")
        )
    corrections = [
        Button(
            voice("button-league-correct", table=match.number),
            "league-correct",
            league.id,
            f"{match.round}:{match.number}",
        )
        for match in shown
        if acts.may_correct(ctx.actor, league, match)
    ]
    await ctx.show("\n".join(lines), corrections, rounds_menu(ctx, league), row)


async def _show_table(ctx: Context, league: League) -> None:
    index, voice = acts.own_entry(league, ctx.person), ctx.voice
    match = next((m for m in league.matches if m.round == league.round and index in m.entrants), None)
    lines = [league_text.heading(league, voice), *league_text.progress(league, voice, ctx.host.uptime.offset)]
    if match:
        lines += await _match_lines(ctx, league, match)
    elif league.status == "signup":
        lines.append(voice("done-league-joined"))
    await ctx.show("\n".join(lines), _actions(ctx, league))


async def _export(ctx: Context, league: League) -> None:
    if not league.round:
        raise Refusal("league-no-such-round", round=1)
    file = Attachment(f"league-{league.id}.csv", results_csv(league, ctx.voice.locale))
    await ctx.send_file(f"{league_text.heading(league, ctx.voice)}\n{ctx.voice('done-league-export')}", file)


class ViewingCommands(AreaCog):
    @app_commands.command(**named("command-league-standings"))
    @described(league="argument-league")
    @suggested(league=suggest)
    @handled
    async def standings(self, ctx: Context, league: Text | None = None) -> None:
        if league or await acts.meant(ctx.host.db, ctx.actor):
            await _show_standings(ctx, await meant(ctx, league))
        else:
            new = Button(ctx.voice("button-league-new"), "league-new", style="primary")
            await ctx.show(ctx.voice("refused-no-league"), [new])

    @app_commands.command(**named("command-league-results"))
    @described(round_number="argument-league-round", league="argument-league")
    @suggested(league=suggest)
    @handled
    async def results(
        self,
        ctx: Context,
        round_number: app_commands.Range[int, 1, acts.MOST_ROUNDS] | None = None,
        league: Text | None = None,
    ) -> None:
        found = await meant(ctx, league)
        await _show_results(ctx, found, round_number or found.round or 1)

    @app_commands.command(**named("command-league-table"))
    @handled
    async def table(self, ctx: Context) -> None:
        await _show_table(ctx, await meant(ctx))

    @app_commands.command(**named("command-league-rules"))
    @handled
    async def rules(self, ctx: Context) -> None:
        await ctx.show(league_text.rules(ctx.voice))

    @app_commands.command(**named("command-league-export"))
    @described(league="argument-league")
    @suggested(league=suggest)
    @handled
    async def export(self, ctx: Context, league: Text | None = None) -> None:
        await _export(ctx, await meant(ctx, league))

    @control("league-view", in_direct=False)
    async def on_view(self, ctx: Context, click: Click) -> None:
        await _show_standings(
            ctx, await reach(ctx, click.table_id), number(click.value) if click.value else None
        )

    @control("league-results", in_direct=False)
    async def on_results(self, ctx: Context, click: Click) -> None:
        round_number, _, page = (click.value or click.detail).partition(":")
        await _show_results(ctx, await reach(ctx, click.table_id), number(round_number), number(page or "0"))

    @control("league-table", in_direct=False)
    async def on_table(self, ctx: Context, click: Click) -> None:
        await _show_table(ctx, await reach(ctx, click.table_id))

    @control("league-rules", "new", in_direct=False)
    async def on_rules(self, ctx: Context, click: Click) -> None:
        await ctx.show(league_text.rules(ctx.voice))

    @control("league-export", "new", in_direct=False)
    async def on_export(self, ctx: Context, click: Click) -> None:
        await _export(ctx, await reach(ctx, click.table_id))
