"""What entrants, organisers and moderators do to a league, and who may."""

from collections.abc import Mapping, Sequence

from bot import store
from bot.club.league import people
from bot.club.league.pairing import table_sizes
from bot.club.league.storage import PATIENCE, LeagueChange, Leagues
from bot.model import Person
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.model.league import FORFEIT, Entrant, League, Match
from bot.model.people import Pace
from bot.store import Database, Reader, leagues
from bot.tables import lobby, places
from render.markdown import escape, plain
from render.registry import playable_games
from render.text import LOCALES, listing
from rules import GAMES
from rules.game import settle_options

MOST_ENTRANTS, MOST_ROUNDS, MOST_PER_SERVER = 200, 12, 10
LONGEST_NAME = 60
DEFAULT_ROUNDS, DEFAULT_SIZE = 3, 4
# Under the 30 days after which a silent game is shelved.
MOST_DAYS = 28
DEFAULT_HOURS = {"live": 3, "daily": 21 * 24, "relaxed": 28 * 24}


def require_game(game: str) -> None:
    if game not in playable_games():
        raise Refusal("game-missing", game=escape(game))


def seat_counts(game: str) -> list[int]:
    require_game(game)
    return [count for count in GAMES[game].default_pack.player_counts if count > 1]


async def draft(
    db: Database,
    actor: Actor,
    game: str,
    *,
    name: str = "",
    table_size: int | None = None,
    rounds: int = DEFAULT_ROUNDS,
    pace: Pace | None = None,
    hours: int = 0,
    chosen: Mapping[str, str] = {},
) -> League:
    """A league as it would be opened here. `chosen` has the game's options, and the language."""
    counts, title = seat_counts(game), GAMES[game].title
    size = table_size or min(counts, key=lambda count: abs(count - DEFAULT_SIZE), default=0)
    if size not in counts:
        sizes = listing(actor.locale, map(str, counts))
        raise Refusal("league-size", game=title, sizes=sizes, count=len(counts))
    if not 1 <= rounds <= MOST_ROUNDS or hours > 24 * MOST_DAYS:
        raise Refusal("league-length", rounds=MOST_ROUNDS, days=MOST_DAYS)
    options = {option: value for option, value in chosen.items() if option != "language"}
    offered = {**dict(GAMES[game].options), "language": LOCALES}
    if any(value not in offered.get(option, ()) for option, value in chosen.items()):
        raise Refusal("league-option", game=title)
    server = await store.preferences.of_server(db, actor.guild_id)
    pace = pace or server.pace
    return League(
        guild_id=actor.guild_id,
        channel_id=actor.place.channel_id,
        name=plain(name)[:LONGEST_NAME],
        organiser=actor.person,
        game=game,
        options=settle_options(GAMES[game].options, options),
        locale=chosen.get("language") or server.locale or actor.server_locale or actor.locale,
        table_size=size,
        rounds=rounds,
        pace=pace,
        round_hours=hours or DEFAULT_HOURS[pace],
    )


async def _require_free_channel(db: Reader, actor: Actor) -> int:
    """Return how many leagues the server has under way."""
    active = [row for row in await leagues.of_server(db, actor.guild_id) if row.active]
    if any(row.channel_id == actor.place.channel_id for row in active):
        raise Refusal("league-channel-busy")
    return len(active)


async def require_place(db: Database, actor: Actor) -> None:
    if actor.place.kind != "channel":
        raise Refusal("league-needs-channel")
    await places.require_allowed(db, actor.guild_id, actor.place)
    actor.require_posting()


async def create(all_leagues: Leagues, actor: Actor, league: League) -> None:
    async with all_leagues.create(league) as change:
        if await _require_free_channel(change.tx, actor) >= MOST_PER_SERVER:
            raise Refusal("too-many-leagues", most=MOST_PER_SERVER)
        league.deadline = change.uptime + PATIENCE


def can_reach(actor: Actor, guild_id: int, channel_id: int) -> bool:
    """A league whose channel is gone can be reached from any other."""
    rights = actor.rights_in(channel_id)
    return guild_id == actor.guild_id and (rights is None or rights.sees)


async def in_sight(db: Database, actor: Actor) -> list[leagues.LeagueRow]:
    rows = await leagues.of_server(db, actor.guild_id)
    return [row for row in rows if can_reach(actor, actor.guild_id, row.channel_id)]


async def meant(db: Database, actor: Actor) -> int | None:
    """This channel's latest league, or else the server's, unless several are under way."""
    rows = await in_sight(db, actor)
    here = [row for row in rows if row.channel_id == actor.place.server_channel_id]
    if not here and sum(row.active for row in rows) > 1:
        raise Refusal("which-league", channels=" ".join(f"<#{row.channel_id}>" for row in rows if row.active))
    return next((row.id for row in here or rows), None)


def manages(actor: Actor, league: League) -> bool:
    rights = actor.rights_in(league.channel_id)
    moderates = actor.is_manager or (rights.moderates if rights else actor.is_moderator)
    return moderates or actor.person.id == league.organiser.id


def require_manager(actor: Actor, league: League, *statuses: str) -> None:
    if league.status not in statuses:
        raise Refusal(f"league-{league.status}")
    if not manages(actor, league):
        raise Refusal("league-not-yours")


def join(change: LeagueChange, person: Person) -> None:
    change.require("signup")
    league = change.league
    if league.index_of(person.id) is not None:
        raise Refusal("league-entered")
    if len(league.entrants) >= MOST_ENTRANTS:
        raise Refusal("league-full", most=MOST_ENTRANTS)
    league.entrants.append(Entrant(person=person))
    if not league.organiser.id:
        people.replace_organiser(change)


def own_entry(league: League, person: Person) -> int:
    if not league.active:
        raise Refusal(f"league-{league.status}")
    index = league.index_of(person.id)
    if index is None or index not in league.remaining:
        raise Refusal("league-not-entered")
    return index


def leave(change: LeagueChange, person: Person) -> None:
    people.depart(change, own_entry(change.league, person), "withdrew")


def removable(actor: Actor, league: League, user_id: int) -> int:
    """Removing an opponent would decide one's own game."""
    require_manager(actor, league, "signup", "running")
    index, own = league.index_of(user_id), league.index_of(actor.person.id)
    if index is None or index not in league.remaining:
        raise Refusal("league-no-such-entrant")
    if own != index and any({own, index} <= set(match.entrants) for match in league.undecided):
        raise Refusal("league-own-game")
    return index


def remove(change: LeagueChange, actor: Actor, user_id: int) -> None:
    index = removable(actor, change.league, user_id)
    change.tell("removed", by=actor.person, who=change.league.entrants[index].person)
    people.depart(change, index, "removed")


def first_tables(actor: Actor, league: League) -> list[int]:
    """The sizes of the tables that Start would open."""
    require_manager(actor, league, "signup")
    counts = seat_counts(league.game)
    sizes = table_sizes(len(league.entrants), league.table_size, counts)
    if not sizes:
        raise Refusal("league-too-few", least=min(counts))
    return sizes


def start(change: LeagueChange, actor: Actor) -> None:
    first_tables(actor, change.league)
    change.league.status, change.league.draw = "running", lobby.new_seed()
    change.tell("started", by=actor.person, count=len(change.league.entrants))


def cancel(change: LeagueChange, actor: Actor) -> None:
    """There is no podium, so an organiser who plays gains nothing by stopping while ahead."""
    require_manager(actor, change.league, "signup", "running")
    change.league.status = "cancelled"
    change.tell("cancelled", by=actor.person)


async def move(change: LeagueChange, actor: Actor) -> None:
    require_manager(actor, change.league, "signup", "running")
    await _require_free_channel(change.tx, actor)
    change.league.channel_id = actor.place.channel_id
    change.tell("moved", by=actor.person)


def correctable(actor: Actor, league: League, round_number: int, number: int) -> Match:
    require_manager(actor, league, "running", "finished")
    match = league.match(round_number, number)
    if match is None or len(match.entrants) < 2:
        raise Refusal("league-no-such-table", round=round_number, table=number)
    if league.index_of(actor.person.id) in match.entrants:
        raise Refusal("league-own-game")
    if match.result is None:
        raise Refusal("league-no-result")
    return match


def may_correct(actor: Actor, league: League, match: Match) -> bool:
    try:
        correctable(actor, league, match.round, match.number)
    except Refusal:
        return False
    return True


def correct(change: LeagueChange, actor: Actor, round_number: int, number: int, given: Sequence[int]) -> None:
    """`given` has a place for each seat. Only their order counts."""
    match = correctable(actor, change.league, round_number, number)
    assert match.result
    if len(given) != len(match.entrants):
        raise Refusal("outdated")
    before = match.result.places
    after = [place and 1 + sum(FORFEIT < other < place for other in given) for place in given]
    if after == before:
        raise Refusal("league-same-result")
    match.result.places, match.result.corrected = after, True
    old, new = (" ".join(map(str, each)) for each in (before, after))
    change.tell("corrected", by=actor.person, round=round_number, table=number, before=old, after=new)
    if change.league.status == "finished":
        change.tell("podium")
