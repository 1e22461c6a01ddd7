"""`/games`, `/stats` and `/leaderboard`."""

import discord
from discord import app_commands

from bot.club import lists, ratings, stats
from bot.model import Table
from bot.model.errors import Refusal
from bot.model.message import Option, Select
from bot.model.names import bold, link, plain_names
from bot.tables import clocks
from cogs.kit import AreaCog, Click, Context, control, described, game_choices, handled, named
from cogs.kit.actor import person_of
from cogs.kit.controls import number
from cogs.look import show_turn
from cogs.next_game import next_game_buttons
from render.markdown import escape, timestamp
from render.registry import playable_games
from render.voice import Voice
from rules import GAMES

MOST_LISTED = 40


def _table_lines(ctx: Context, table: Table) -> list[str]:
    standing, title = lists.standing(table, ctx.person.id), GAMES[table.game].title
    line = ctx.voice("games-line", standing=standing, game=title, link=link(table))
    if deadline := clocks.deadline(table, ctx.host.uptime.offset):
        line += f" · ⏳ {timestamp(deadline)}"
    names = [escape(name) for name in plain_names(table, ctx.voice.locale)]
    details = [f"#{table.id}", ", ".join(names)]
    for seat, name in enumerate(names):
        if away := table.away_at(seat):
            details.append(ctx.voice("games-away", player=name, until=timestamp(away.until, "d")))
    return [line, f"-# {' · '.join(details)}"]


def _stats_line(voice: Voice, each: stats.GameStats) -> str:
    parts = [f"**{GAMES[each.game].title}**"]
    if rating := each.rating:
        parts.append(voice("stats-rating", **_rating_facts(rating)))
    if tally := each.tally:
        parts.append(voice("stats-games", games=tally.games, wins=tally.wins, left=tally.left_early))
        if tally.best is not None and tally.mean is not None:
            parts.append(voice("stats-scores", best=tally.best, mean=round(tally.mean)))
    return " · ".join(parts)


def _rating_facts(rating: stats.Rating) -> dict[str, str | int]:
    provisional = int(ratings.is_provisional(rating))
    return {"rating": str(ratings.shown(rating)), "games": rating.games, "provisional": provisional}


def _rule(voice: Voice) -> str:
    return f"-# {voice('ratings-rule', games=ratings.SETTLED_AFTER)}"


class ListingCog(AreaCog):
    @app_commands.command(**named("command-games"))
    @described(server="argument-server")
    @handled
    async def games(self, ctx: Context, server: bool = False) -> None:
        if server and ctx.is_direct:
            raise Refusal("needs-server")
        db = ctx.host.db
        found = await (lists.in_sight(db, ctx.actor) if server else lists.own(db, ctx.person.id))
        lines = [ctx.voice("games-server" if server else "games-yours", count=len(found))]
        for table in found[:MOST_LISTED]:
            lines += _table_lines(ctx, table)
        if len(found) > MOST_LISTED:
            lines.append(ctx.voice("games-more", count=len(found) - MOST_LISTED))
        await ctx.show("\n".join(lines), await next_game_buttons(ctx))

    @app_commands.command(**named("command-stats"))
    @described(player=("argument-player.name", "argument-whose"))
    @handled
    async def stats(self, ctx: Context, player: discord.User | None = None) -> None:
        db, guild_id, voice = ctx.host.db, ctx.actor.guild_id, ctx.voice
        person = person_of(player) if player else ctx.person
        if isinstance(player, discord.Member):
            await ctx.host.renamer.notice(guild_id, person)
        by_game = await stats.by_game(db, guild_id, person.id)
        lines = [voice("stats-heading" if by_game else "stats-none", name=bold(person, voice.locale))]
        lines += [_stats_line(voice, each) for each in by_game]
        options = []
        for result in await stats.latest_results(db, guild_id, person.id):
            key = "stats-left" if result.left_early else "stats-result"
            summary = voice(key, **result._asdict() | {"game": GAMES[result.game].title})
            lines.append(f"- {timestamp(result.finished_at, 'd')} {summary}")
            options.append(Option(f"#{result.table_id} · {summary}", result.table_id))
        can_review = options and person.id == ctx.person.id
        menu = [Select(voice("menu-review"), options, "review")] if can_review else []
        await ctx.show("\n".join([*lines, _rule(voice)]), menu)

    @app_commands.command(**named("command-leaderboard"))
    @described(game="argument-game")
    @app_commands.choices(game=game_choices())
    @handled
    async def leaderboard(self, ctx: Context, game: str | None = None) -> None:
        voice, lines = ctx.voice, []
        for each in [game] if game else playable_games():
            leaders = await stats.leaders(ctx.host.db, ctx.actor.guild_id, each)
            lines.append(voice("leaders-heading" if leaders else "leaders-none", game=GAMES[each].title))
            for place, rating in enumerate(leaders, 1):
                name = escape(rating.name) or voice("someone")
                lines.append(voice("leaders-line", place=place, name=name, **_rating_facts(rating)))
        await ctx.show("\n".join([*lines, _rule(voice)]))

    @control("review", "new")
    async def on_review(self, ctx: Context, click: Click) -> None:
        opened = await ctx.open(number(click.value), from_afar=True)
        await show_turn(ctx, opened, opened.table.turn)
