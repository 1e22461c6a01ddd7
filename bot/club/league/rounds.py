"""From one round to the next."""

import random

from bot.club.league import people
from bot.club.league.acts import seat_counts
from bot.club.league.pairing import Group, pair
from bot.club.league.storage import LeagueChange
from bot.model.league import FORFEIT, League, Match, Result, Stall
from bot.tables import clocks

# Someone who forfeits this many games running is paired no more.
FORFEITS = 2


def absentees(league: League) -> list[int]:
    forfeits = [
        entrant
        for match in league.matches
        if match.result and match.round > league.round - FORFEITS
        for entrant, place in zip(match.entrants, match.result.places, strict=True)
        if place == FORFEIT
    ]
    return [index for index in league.remaining if forfeits.count(index) >= FORFEITS]


def next_groups(league: League, entrants: list[int]) -> list[Group]:
    """Empty when too few remain for a table."""
    # The same order in every round, but not that of the sign-up, which friends could arrange.
    order = list(range(len(league.entrants)))
    random.Random(league.draw).shuffle(order)
    earlier = [[m.entrants for m in league.matches if m.round == n + 1] for n in range(league.round)]
    groups = pair([n for n in order if n in entrants], league.table_size, seat_counts(league.game), earlier)
    return groups if groups and len(groups[0]) > 1 else []


def begin(change: LeagueChange, groups: list[Group], left: list[int]) -> None:
    """Store the pairings. Their tables are opened afterwards, one by one."""
    league = change.league
    for index in left:
        people.depart(change, index, "left")
    for index in absentees(league):
        people.depart(change, index, "absent")
    if not groups:
        change.tell("too-few")
        finish(change)
        return
    league.round += 1
    restart_deadline(change)
    for number, group in enumerate(groups, 1):
        bye = Result(ending="bye", places=[1]) if len(group) == 1 else None
        league.matches.append(Match(round=league.round, number=number, entrants=group, result=bye))


def restart_deadline(change: LeagueChange) -> None:
    """A round's time counts from when its last table opens."""
    change.league.deadline = change.uptime + change.league.round_hours * clocks.HOUR
    if change.league.stall:
        change.league.stall.since = change.uptime


def finish(change: LeagueChange) -> None:
    change.league.status = "finished" if change.league.round else "cancelled"
    if change.league.round:
        change.tell("podium")


def set_stall(change: LeagueChange, cause: str | None) -> None:
    """While the bot cannot open or reach the tables, the round's time does not run."""
    league, stall = change.league, change.league.stall
    if cause:
        league.stall = Stall(cause=cause, since=stall.since if stall else change.uptime)
        change.tell("stalled", cause=cause)
    elif stall:
        league.deadline += change.uptime - stall.since
        league.stall = None
