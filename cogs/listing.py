"""`/games`, `/stats` and `/leaderboard`."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.club import finding, lists, stats
from bot.club.challenge import attempts
from bot.delivery import leaderboard
from bot.delivery.open_table_messages import find_button, join_rows
from bot.delivery.wording import pace_label
from bot.model import Table
from bot.model.errors import Refusal
from bot.model.message import PER_ROW, ROWS, Button, Option, Select
from bot.model.names import bold, link, plain_names
from bot.tables import clocks
from cogs.game.places import require_entry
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
    if table.status == "lobby":
        line += f" · {pace_label(table, ctx.voice)}"
    if deadline := clocks.deadline(table, ctx.host.uptime.offset):
        line += f" · ⏳ {timestamp(deadline)}"
    names = [escape(name) for name in plain_names(table, ctx.voice.locale)]
    details = [f"#{table.id}", ", ".join(names)]
    for seat, name in enumerate(names):
        if away := table.away_at(seat):
            details.append(ctx.voice("games-away", player=name, until=timestamp(away.until, "d")))
    return [line, f"-# {' · '.join(details)}"]


async def _challenge_lines(ctx: Context) -> list[str]:
    """An attempt has no channel to remind anyone of it, and is unranked if it is left unfinished."""
    if not ctx.actor.guild_id:
        return []
    with suppress(Refusal):
        challenge = await attempts.this_week(ctx.host.tables, ctx.actor)
        table_id = await attempts.table_of(ctx.host.db, challenge, ctx.person.id)
        if table_id and not (await ctx.host.tables.open(table_id)).table.ended:
            return [ctx.voice("games-challenge", time=timestamp(challenge.closes_at))]
    return []


def _stats_line(voice: Voice, each: stats.GameStats) -> str:
    parts = [f"**{GAMES[each.game].title}**"]
    if rating := each.rating:
        parts.append(voice("stats-rating", **leaderboard.rating_facts(rating)))
    if tally := each.tally:
        parts.append(voice("stats-games", games=tally.games, wins=tally.wins, left=tally.left_early))
        if tally.best is not None and tally.mean is not None:
            parts.append(voice("stats-scores", best=tally.best, mean=round(tally.mean)))
    levels = (
        voice("stats-level", level=voice(f"level-{record.level}"), games=record.games, wins=record.wins)
        for record in each.levels
    )
    against = [voice("stats-levels", levels=" · ".join(levels))] if each.levels else []
    return "\n".join([" · ".join(parts), *against])


async def _post_leaderboard(ctx: Context, game: str | None) -> None:
    granted = ctx.interaction.permissions
    if not (granted.send_messages_in_threads if ctx.actor.place.kind == "thread" else granted.send_messages):
        raise Refusal("cannot-post")
    await require_entry(ctx)
    await stats.post_leaderboard(ctx.host.tables, ctx.actor, game)
    await ctx.show(ctx.voice("done-posted"))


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
        if not server:
            lines += await _challenge_lines(ctx)
        here = [table for table in found[:MOST_LISTED] if table.guild_id == ctx.actor.guild_id]
        joinable = (await finding.joinable(ctx.host.tables, ctx.actor, here))[: (ROWS - 1) * PER_ROW]
        find = [find_button(ctx.voice)] if ctx.actor.guild_id else []
        await ctx.show(
            "\n".join(lines), *join_rows(joinable, ctx.voice), [*await next_game_buttons(ctx), *find]
        )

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
        if rivals := await stats.rivals(db, guild_id, person.id, ctx.person.id):
            lines.append(voice("stats-rivals"))
        for user_id, ahead, behind, level in rivals:
            lines.append(voice("stats-rival", rival=f"<@{user_id}>", ahead=ahead, behind=behind, level=level))
        lines += [voice("stats-latest")] if by_game else []
        options = []
        for result in await stats.latest_results(db, guild_id, person.id):
            key = "stats-left" if result.left_early else "stats-result"
            summary = voice(key, **result._asdict() | {"game": GAMES[result.game].title})
            lines.append(f"- {timestamp(result.finished_at, 'd')} {summary}")
            options.append(Option(f"#{result.table_id} · {summary}", result.table_id))
        can_review = options and person.id == ctx.person.id
        menu = [Select(voice("menu-review"), options, "review")] if can_review else []
        await ctx.show("\n".join([*lines, leaderboard.rule(voice)]), menu)

    @app_commands.command(**named("command-leaderboard"))
    @described(game="argument-game", public="argument-public")
    @app_commands.choices(game=game_choices())
    @handled
    async def leaderboard(self, ctx: Context, game: str | None = None, public: bool = False) -> None:
        if public:
            await _post_leaderboard(ctx, game)
            return
        text = await leaderboard.text(ctx.host.db, ctx.actor.guild_id, game, ctx.voice)
        await ctx.show(text, [Button(ctx.voice("button-post"), "post-leaderboard", 0, game or "")])

    @control("post-leaderboard", in_direct=False)
    async def on_post_leaderboard(self, ctx: Context, click: Click) -> None:
        if click.detail and click.detail not in playable_games():
            raise Refusal("outdated")
        await _post_leaderboard(ctx, click.detail or None)

    @control("review", "new")
    async def on_review(self, ctx: Context, click: Click) -> None:
        opened = await ctx.open(number(click.value), from_afar=True)
        await show_turn(ctx, opened, opened.table.turn)
