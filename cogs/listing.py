"""`/games`, `/stats` and `/leaderboard`."""

import discord

from bot.model import Table
from bot.names import bold, link, plain_names
from bot.store import results, tables
from bot.tables import clocks, ratings
from cogs.kit import Argument, Ask, command, control, game_argument, layout, menu, option
from cogs.kit.ask import person_of
from cogs.kit.controls import Click, number
from cogs.look import show_turn
from render.markdown import escape
from rules import GAMES

MOST_LISTED = 40
LEADERS, PAST_GAMES = 15, 10


def can_see(ask: Ask, table: Table) -> bool:
    """Who is in a private thread is not known without a privileged intent, so only its players count."""
    member, guild = ask.interaction.user, ask.interaction.guild
    if table.private_thread and table.channel_id != ask.channel_id and table.seat_of(member.id) is None:
        return False
    channel = guild and guild.get_channel(table.parent_id or table.channel_id or 0)
    return bool(
        channel and isinstance(member, discord.Member) and channel.permissions_for(member).view_channel
    )


def _standing(table: Table, user_id: int) -> str:
    if user_id in table.invited or any(user_id in vote.awaited for vote in table.votes):
        return "asked"
    if table.status != "running":
        return table.status
    if table.paused:
        return "paused"
    return "yours" if table.held_by(user_id) == table.to_move else "running"


async def games(ask: Ask, server: bool = False) -> None:
    db, me, voice = ask.host.db, ask.person.id, ask.voice
    if server:
        every = [
            *await tables.of_server(db, ask.guild_id, "lobby"),
            *await tables.of_server(db, ask.guild_id, "running"),
        ]
        found = [table for table in every if can_see(ask, table)]
    else:
        found = [
            t
            for t in await tables.of_person(db, me)
            if t.seat_of(me) is not None or _standing(t, me) == "asked"
        ]
    order = ("yours", "asked", "lobby", "running", "paused", "shelved")
    found.sort(key=lambda table: (order.index(_standing(table, me)), table.active_at))
    lines = [voice("games-server" if server else "games-yours", count=len(found))]
    for table in found[:MOST_LISTED]:
        names = ", ".join(map(escape, plain_names(table, voice.locale)))
        line = voice(
            "games-line", standing=_standing(table, me), game=GAMES[table.game].title, link=link(table)
        )
        deadline = clocks.deadline(table, ask.host.uptime.offset)
        lines.append(line + (f" · ⏳ <t:{round(deadline)}:R>" if deadline else "") + f"\n-# {names}")
    if len(found) > MOST_LISTED:
        lines.append(voice("games-more", count=len(found) - MOST_LISTED))
    await ask.show("\n".join(lines))


async def stats(ask: Ask, player: discord.User | discord.Member | None = None) -> None:
    db, voice = ask.host.db, ask.voice
    person = person_of(player) if player else ask.person
    tallies = await results.tallies(db, ask.guild_id, person.id)
    lines = [voice("stats-heading" if tallies else "stats-none", name=bold(person, voice.locale))]
    for tally in tallies:
        rating = await results.rating(db, ask.guild_id, tally.game, person.id)
        facts = tally._asdict() | {"game": GAMES[tally.game].title, "mean": round(tally.mean)}
        rated = voice("stats-rating", rating=str(ratings.shown(rating)), games=rating.games) if rating else ""
        lines.append(" · ".join(filter(None, (voice("stats-game", **facts), rated))))
    past = await results.latest(db, ask.guild_id, person.id, PAST_GAMES)
    options = []
    for result in past:
        summary = voice("stats-result", **result._asdict() | {"game": GAMES[result.game].title})
        lines.append(f"- <t:{round(result.finished_at)}:d> {summary}")
        options.append(option(f"#{result.table_id} · {summary}", result.table_id))
    own = [menu(voice("menu-review"), options, "review")] if options and person.id == ask.person.id else []
    await ask.show("\n".join([*lines, f"-# {voice('ratings-rule')}"]), layout(own))


async def leaderboard(ask: Ask, game: str = "") -> None:
    lines = []
    for each in [game] if game else GAMES:
        leaders = await results.leaders(ask.host.db, ask.guild_id, each, LEADERS)
        lines.append(ask.voice("leaders-heading" if leaders else "leaders-none", game=GAMES[each].title))
        for place, rating in enumerate(leaders, 1):
            shown = str(ratings.shown(rating))
            lines.append(
                ask.voice(
                    "leaders-line", place=place, name=escape(rating.name), rating=shown, games=rating.games
                )
            )
    await ask.show("\n".join([*lines, f"-# {ask.voice('ratings-rule')}"]))


@control("review", "new")
async def on_review(ask: Ask, click: Click) -> None:
    opened = await ask.open(number(click.value), from_afar=True)
    await show_turn(ask, opened, opened.table.turn)


COMMANDS = [
    command("games", games, Argument("server", bool)),
    command(
        "stats", stats, Argument("player", discord.User, keys=("argument-player.name", "argument-whose"))
    ),
    command("leaderboard", leaderboard, game_argument()),
]
