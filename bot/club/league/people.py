"""What becomes of a league when one of its people goes, changes name or is forgotten."""

from contextlib import suppress

from bot.club.league.storage import LeagueChange, Leagues
from bot.model import NOBODY, Person
from bot.model.directory import Directory
from bot.model.errors import Refusal
from bot.model.league import Departure, League
from bot.store import leagues


def depart(change: LeagueChange, index: int, departure: Departure) -> None:
    """Once the league has begun they keep their points. The runner resigns their game."""
    league, entrant = change.league, change.league.entrants[index]
    if league.status == "signup":
        del league.entrants[index]
    elif league.status == "running" and not entrant.departure:
        entrant.departure = departure
        if departure in ("withdrew", "left", "absent"):
            change.tell(departure, who=entrant.person)


def replace_organiser(change: LeagueChange) -> None:
    """Whoever signed up first takes over; with nobody, the next to sign up."""
    league = change.league
    others = (league.entrants[index].person for index in league.remaining if league.active)
    league.organiser = next((person for person in others if person.id != league.organiser.id), NOBODY)
    if league.organiser.id:
        change.tell("organiser", who=league.organiser)


async def check_organiser(all_leagues: Leagues, directory: Directory, league: League) -> League:
    """Without the members intent, the bot must ask whether they are still in the server."""
    organiser = league.organiser
    if not (league.active and organiser.id and await directory.has_left(league.guild_id, organiser.id)):
        return league
    async with all_leagues.change(league.id) as change:
        if change.league.organiser.id == organiser.id:
            if (index := change.league.index_of(organiser.id)) is not None:
                depart(change, index, "left")
            replace_organiser(change)
    return change.league


async def forget(all_leagues: Leagues, user_id: int) -> None:
    """Their results stay under no name, since other people's points rest on them."""
    for league_id in await leagues.naming(all_leagues.db, user_id):
        try:
            async with all_leagues.change(league_id) as change:
                if (index := change.league.index_of(user_id)) is not None:
                    change.league.entrants[index].person = NOBODY
                    depart(change, index, "forgotten")
                if change.league.organiser.id == user_id:
                    replace_organiser(change)
        except Refusal:
            # Nobody can be taken out of a document that cannot be read.
            async with all_leagues.db.transaction() as tx:
                await leagues.delete(tx, league_id)
    async with all_leagues.db.transaction() as tx:
        await leagues.blank_in_news(tx, user_id)


async def rename(all_leagues: Leagues, guild_id: int, person: Person) -> None:
    for league_id in await leagues.naming(all_leagues.db, person.id):
        with suppress(Refusal):
            league = await all_leagues.open(league_id)
            if league.guild_id == guild_id and _rename_in(league, person):
                async with all_leagues.change(league_id) as change:
                    _rename_in(change.league, person)
                    change.shows = change.league.active


def _rename_in(league: League, person: Person) -> bool:
    """Return whether they had another name."""
    names = set()
    if league.organiser.id == person.id:
        names.add(league.organiser)
        league.organiser = person
    if (index := league.index_of(person.id)) is not None:
        names.add(league.entrants[index].person)
        league.entrants[index].person = person
    return bool(names - {person})
