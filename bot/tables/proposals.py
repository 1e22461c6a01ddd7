"""Who may propose what, and who has to agree.

What cannot be taken back comes in two parts: the question as it would be put, so that its author can
be told what it means, and then `questions.put`.
"""

from bot.model import Person, Question, Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.tables import access, clocks, creator, lobby, questions, seats, undo
from bot.tables.change import Change, Opened
from bot.tables.questions import Outcome


def ending(opened: Opened, actor: Actor) -> Question:
    opened.require("lobby", "running", "shelved")
    table, person = opened.table, actor.person
    is_moderator = access.moderates(actor, table)
    if table.status == "lobby":
        creator.require(opened, actor, "lobby-not-yours")
        return Question(kind="end", by=person, awaited=[], as_moderator=not creator.is_creator(table, person))
    if is_moderator:
        return Question(kind="end", by=person, awaited=[], as_moderator=True)
    opened.seat_of(person)
    return Question(kind="end", by=person, awaited=_but(table.people, person))


async def end(change: Change, actor: Actor) -> Outcome:
    question = ending(change, actor)
    if change.table.status != "lobby":
        return await questions.put(change, question)
    lobby.close(change)
    if question.as_moderator:
        change.moderator = actor.person
        change.notice("notice-closed", by=actor.person)
    return "done"


async def pause(change: Change, person: Person) -> Outcome:
    change.require("running")
    change.seat_of(person)
    if change.table.paused:
        raise Refusal("paused")
    awaited = _but(change.table.players, person)
    return await questions.put(change, Question(kind="pause", by=person, awaited=awaited))


def allowing_hints(opened: Opened, person: Person) -> Question:
    """Hints unrate a game, so whoever is losing must not be able to decide on them alone."""
    opened.require("running")
    opened.seat_held_by(person)
    if opened.table.table_options["hints"] == "off":
        raise Refusal("hints-off")
    if not opened.table.rated:
        raise Refusal("outdated")
    awaited = _but(opened.table.people, person)
    return Question(kind="hints", by=person, awaited=awaited)


async def undo_turn(change: Change, person: Person, turn: int | None = None) -> Outcome:
    table, found = change.table, await undo.find(change, person)
    if turn not in (None, found.turn):
        raise Refusal("undo-outdated")
    if undo.leaves_no_time(change, found):
        raise Refusal("undo-no-time")
    reveals = undo.reveals_too_much(table, found)
    awaited = _judges(table, person) if reveals or undo.could_stall(table, found) else []
    if reveals and not awaited and table.table_options["undo"] == "strict":
        raise Refusal("undo-strict")
    question = Question(kind="undo", by=person, awaited=awaited, seen=found.seen, erases=found.erases)
    return await questions.put(change, question)


def passing_seat(opened: Opened, actor: Actor, seat: int, newcomer: Person | None, uptime: float) -> Question:
    """Handing one's own seat over, or replacing someone else. A newcomer always has to accept."""
    opened.require("running")
    table, person = opened.table, actor.person
    is_moderator = access.moderates(actor, table)
    own = None if is_moderator else opened.seat_of(person)
    if not 0 <= seat < len(table.seats):
        raise Refusal("no-such-seat")
    holder = table.seats[seat].person
    if newcomer:
        seats.require_free_to_sit(table, seat, newcomer)
    elif holder is None:
        raise Refusal("already-computer")
    elif own == seat:
        raise Refusal("name-newcomer")
    awaited: list[int] = []
    if own != seat and not is_moderator:
        seats.require_absent(table, seat, uptime)
        awaited = _but(_present(table, uptime), person)
    if newcomer and newcomer.id != person.id:
        awaited.append(newcomer.id)
    return Question(
        kind="seat",
        by=person,
        as_moderator=is_moderator,
        awaited=awaited,
        seat=seat,
        holder=holder,
        newcomer=newcomer,
    )


def _present(table: Table, uptime: float) -> list[Person]:
    """The players who are not absent themselves, and so would answer."""
    seated = enumerate(table.seats)
    return [
        seat.holder for index, seat in seated if seat.holder and not clocks.is_absent(table, index, uptime)
    ]


def _but(people: list[Person], person: Person) -> list[int]:
    return [other.id for other in people if other.id != person.id]


def _judges(table: Table, person: Person) -> list[int]:
    """The other players; with none, those who lent their seats, who must not be cheated while away."""
    return _but(table.players, person) or _but(table.people, person)
