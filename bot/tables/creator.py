"""What only a lobby's creator, or a moderator, may do."""

from collections.abc import Mapping
from typing import TypedDict

from bot.model import NOBODY, Person, Seat, Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.model.names import bold
from bot.model.table import MOST_TURN_HOURS
from bot.tables import access, consent, lobby, notices
from bot.tables.change import Change, Opened
from rules.game import Pack

# Of those who were removed, how many a lobby keeps out.
MOST_REMOVED = 50


class Terms(TypedDict, total=False):
    """The settings that are not a choice among fixed values. One that is left out stays as it is."""

    size: int | None
    private: bool
    rated: bool
    hours: int | None


def is_creator(table: Table, person: Person) -> bool:
    return table.creator is not None and table.creator.id == person.id


def require(opened: Opened, actor: Actor, refusal: str = "creator-only") -> None:
    opened.require("lobby")
    table = opened.table
    if not is_creator(table, actor.person) and not access.moderates(actor, table):
        raise Refusal(refusal, creator=bold(table.creator or NOBODY, actor.locale))


def _authorise(change: Change, actor: Actor, refusal: str = "creator-only") -> None:
    require(change, actor, refusal)
    if not is_creator(change.table, actor.person):
        change.moderator = actor.person


async def _altered(change: Change, actor: Actor) -> None:
    """An earlier press of Start was for another table than this."""
    if change.moderator:
        change.notice("notice-lobby-changed", by=actor.person)
    change.table.starting = False
    await lobby.settle(change, actor.person)


def configure(table: Table, pack: Pack, values: Mapping[str, str], terms: Terms) -> None:
    for name, value in values.items():
        lobby.choose(table, name, value)
    if table.fixed_seats and (terms.get("size") or terms.get("rated")):
        raise Refusal("terms-fixed")
    if "size" in terms:
        _set_size(table, pack, terms["size"])
    if "rated" in terms and not table.fixed_seats:
        table.unrated = None if terms["rated"] else "friendly"
    table.private = terms.get("private", table.private)
    if "hours" in terms:
        _set_hours(table, terms["hours"], values.get("pace"))
    elif "pace" in values:
        table.turn_hours = None


def _set_size(table: Table, pack: Pack, size: int | None) -> None:
    if size is not None and size not in pack.player_counts:
        raise Refusal("no-such-size", least=min(pack.player_counts), most=max(pack.player_counts))
    if size is not None and size < (taken := len(table.seats) + len(table.invited)):
        raise Refusal("size-too-small", taken=taken)
    table.size = size


def _set_hours(table: Table, hours: int | None, pace: str | None) -> None:
    if hours is not None:
        if not 1 <= hours <= MOST_TURN_HOURS:
            raise Refusal("hours-unreadable", most=MOST_TURN_HOURS)
        if pace not in (None, "daily"):
            raise Refusal("hours-need-daily")
        table.table_options["pace"] = "daily"
    table.turn_hours = hours


async def set_options(change: Change, actor: Actor, values: Mapping[str, str], terms: Terms) -> None:
    _authorise(change, actor)
    if not values and not terms:
        raise Refusal("nothing-set")
    table = change.table
    before = consent.fingerprint(table)
    consent.keep(table)
    configure(table, change.pack, values, terms)
    if consent.fingerprint(table) != before:
        await _altered(change, actor)


async def add_computer(change: Change, actor: Actor, level: str) -> None:
    """A computer may take a seat that an invited person has left empty, unless that would start the game."""
    _authorise(change, actor)
    table, most = change.table, lobby.most_seats(change.table, change.pack)
    if level not in change.game.levels:
        raise Refusal("no-such-level", game=change.game.title)
    if len(table.seats) + (len(table.invited) if table.size else 0) >= most:
        raise Refusal("no-room")
    consent.keep(table)
    table.seats.append(Seat(computer=level))
    del table.invited[most - len(table.seats) :]
    await _altered(change, actor)


async def remove_computer(change: Change, actor: Actor, level: str | None = None) -> None:
    _authorise(change, actor)
    seats = change.table.seats
    found = [n for n, seat in enumerate(seats) if seat.computer and level in (None, seat.computer)]
    if not found:
        raise Refusal("no-computer")
    consent.keep(change.table)
    del seats[found[-1]]
    await _altered(change, actor)


async def invite(change: Change, actor: Actor, guest: Person) -> None:
    _authorise(change, actor)
    table = change.table
    if table.seat_of(guest.id) is not None or guest.id in table.invited:
        raise Refusal("already-invited")
    if not lobby.free_seats(table, change.pack):
        raise Refusal("no-room")
    table.invited.append(guest.id)
    table.removed = [user_id for user_id in table.removed if user_id != guest.id]
    await _altered(change, actor)
    await notices.tell(change, [guest.id], "invitation")


async def remove(change: Change, actor: Actor, person: Person) -> None:
    """Take someone's seat or invitation away. They can come back only if they are invited again."""
    _authorise(change, actor)
    table = change.table
    if person.id == actor.person.id:
        raise Refusal("remove-yourself")
    if table.seat_of(person.id) is None and person.id not in table.invited:
        raise Refusal("not-in-lobby")
    change.notice("notice-removed", by=actor.person, old=person)
    table.removed = [*table.removed, person.id][-MOST_REMOVED:]
    await lobby.leave(change, person)


async def rotate(change: Change, actor: Actor) -> None:
    """In a game that goes on from a record the seats differ, so people choose theirs."""
    _authorise(change, actor)
    table = change.table
    for seat in table.seats:
        # Or a lobby that goes by who sits first would change hands.
        seat.is_creator = seat.person == table.creator
    table.seats.insert(0, table.seats.pop())
    await _altered(change, actor)


async def start(change: Change, actor: Actor) -> None:
    """Anyone seated may start a table that waits for nobody. It begins once everyone has accepted it."""
    change.require("lobby")
    table = change.table
    is_seated = table.seat_of(actor.person.id) is not None
    if not is_seated and not access.moderates(actor, table):
        raise Refusal("join-first")
    if table.invited or len(table.seats) < (table.size or 0) or not is_seated:
        _authorise(change, actor, "start-creator-only")
    lobby.require_enough(change)
    actor.require_posting()
    table.starting = True
    await lobby.settle(change, actor.person)
