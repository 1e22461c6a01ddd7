"""Who may propose what, and who has to agree. Each returns whether it took effect at once."""

from bot.model import Person, Question, Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.tables import access, lobby, questions, seats, undo
from bot.tables.change import Change


async def end(change: Change, actor: Actor) -> bool:
    change.require("lobby", "running", "shelved")
    table, person, moderator = change.table, actor.person, access.moderates(actor, change.table)
    if table.status == "lobby":
        if not moderator and table.players[0].id != person.id:
            raise Refusal("lobby-not-yours")
        lobby.close(change)
        return True
    if not moderator:
        change.seat_of(person)
    awaited = [] if moderator else _but(table.people, person)
    return await questions.put(change, Question(kind="end", by=person, awaited=awaited))


async def pause(change: Change, person: Person) -> bool:
    change.require("running")
    change.seat_of(person)
    if change.table.paused:
        raise Refusal("paused")
    return await questions.put(
        change, Question(kind="pause", by=person, awaited=_but(change.table.players, person))
    )


async def allow_hints(change: Change, person: Person) -> bool:
    """Hints unrate a game, so whoever is losing must not be able to decide on them alone."""
    change.require("running")
    change.seat_held_by(person)
    if change.table.table_options["hints"] == "off":
        raise Refusal("hints-off")
    if not change.table.rated:
        raise Refusal("outdated")
    return await questions.put(
        change, Question(kind="hints", by=person, awaited=_but(change.table.people, person))
    )


async def undo_turn(change: Change, person: Person, turn: int | None = None) -> bool:
    table, found = change.table, await undo.find(change, person)
    if turn not in (None, found.turn):
        raise Refusal("undo-outdated")
    awaited = _judges(table, person) if undo.needs_agreement(table, found) else None
    if awaited == [] and table.table_options["undo"] == "strict":
        raise Refusal("undo-strict")
    return await questions.put(
        change, Question(kind="undo", by=person, awaited=awaited or [], seen=found.seen)
    )


async def pass_seat(change: Change, actor: Actor, seat: int, newcomer: Person | None) -> bool:
    """Hand one's own seat over, or replace someone else. A newcomer always has to accept."""
    change.require("running")
    table, person, moderator = change.table, actor.person, access.moderates(actor, change.table)
    own = None if moderator and table.seat_of(person.id) is None else change.seat_of(person)
    if not 0 <= seat < len(table.seats):
        raise Refusal("no-such-seat")
    absent = table.seats[seat].person
    if newcomer:
        seats.require_free_to_sit(table, seat, newcomer)
    elif absent is None:
        raise Refusal("already-computer")
    elif own == seat:
        raise Refusal("name-newcomer")
    awaited: list[int] = []
    if own != seat and not moderator:
        seats.require_absent(table, seat, change.uptime)
        # Another absentee would never answer.
        present = (
            s.holder for n, s in enumerate(table.seats) if not seats.is_absent(table, n, change.uptime)
        )
        awaited = _but([player for player in present if player], person)
    if newcomer and newcomer.id != person.id:
        awaited.append(newcomer.id)
    return await questions.put(
        change, Question(kind="seat", by=person, awaited=awaited, seat=seat, newcomer=newcomer)
    )


def _but(people: list[Person], person: Person) -> list[int]:
    return [other.id for other in people if other.id != person.id]


def _judges(table: Table, person: Person) -> list[int]:
    """The other players; with none, those who lent their seats, who must not be cheated while away."""
    return _but(table.players, person) or _but(table.people, person)
