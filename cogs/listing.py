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
from cogs.places import can_see
from render.markdown import escape, timestamp
from rules import GAMES

MOST_LISTED = 40
LEADERS, PAST_GAMES = 15, 10


def _standing(table: Table, user_id: int) -> str:
    if table.status == "running" and not table.paused and table.held_by(user_id) == table.to_move:
        return "yours"
    if user_id in table.invited or any(user_id in vote.awaited for vote in table.votes):
        return "asked"
    if table.status != "running":
        return table.status
    return "paused" if table.paused else "running"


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
        line += f" · ⏳ {timestamp(deadline)}" if deadline else ""
        lines += [line, f"-# #{table.id} · {names}"]
    if len(found) > MOST_LISTED:
        lines.append(voice("games-more", count=len(found) - MOST_LISTED))
    await ask.show("\n".join(lines))


async def stats(ask: Ask, player: discord.User | discord.Member | None = None) -> None:
    db, voice = ask.host.db, ask.voice
    person = person_of(player) if player else ask.person
    tallies = {tally.game: tally for tally in await results.tallies(db, ask.guild_id, person.id)}
    lines = []
    for game in GAMES:
        tally, rating = tallies.get(game), await results.rating(db, ask.guild_id, game, person.id)
        parts = [voice("stats-game", **tally._asdict() | {"mean": round(tally.mean)})] if tally else []
        if rating:
            parts.insert(0, voice("stats-rating", rating=str(ratings.shown(rating)), games=rating.games))
        lines += [" · ".join([f"**{GAMES[game].title}**", *parts])] if parts else []
    lines.insert(0, voice("stats-heading" if lines else "stats-none", name=bold(person, voice.locale)))
    past = await results.latest(db, ask.guild_id, person.id, PAST_GAMES)
    options = []
    for result in past:
        summary = voice("stats-result", **result._asdict() | {"game": GAMES[result.game].title})
        lines.append(f"- {timestamp(result.finished_at, 'd')} {summary}")
        options.append(option(f"#{result.table_id} · {summary}", result.table_id))
    own = [menu(voice("menu-review"), options, "review")] if options and person.id == ask.person.id else []
    await ask.show("\n".join([*lines, f"-# {voice('ratings-rule')}"]), layout(own))


async def leaderboard(ask: Ask, game: str = "") -> None:
    lines = []
    for each in [game] if game else GAMES:
        leaders = await results.leaders(ask.host.db, ask.guild_id, each, LEADERS)
        lines.append(ask.voice("leaders-heading" if leaders else "leaders-none", game=GAMES[each].title))
        for place, rating in enumerate(leaders, 1):
            shown, name = str(ratings.shown(rating)), escape(rating.name) or ask.voice("someone")
            lines.append(ask.voice("leaders-line", place=place, name=name, rating=shown, games=rating.games))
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
