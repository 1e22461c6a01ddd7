"""What needs other people's agreement: ending, undoing, pausing and passing a seat on."""

from bot.model import Person, Post, Vote, VoteKind
from bot.refusal import Refusal
from bot.tables import lobby, notices, seats, shelf, undo
from bot.tables.change import Change


async def end(change: Change, person: Person, *, moderator: bool) -> bool:
    """Like every proposal here, return whether it took effect at once."""
    change.require("lobby", "running", "shelved")
    if change.table.status == "lobby":
        if not moderator and change.table.players[0].id != person.id:
            raise Refusal("lobby-not-yours")
        lobby.close(change)
        return True
    if not moderator:
        change.seat_of(person)
    return await _propose(change, "end", person, [] if moderator else _others(change, person))


async def pause(change: Change, person: Person) -> bool:
    change.require("running")
    change.seat_of(person)
    if change.table.paused:
        raise Refusal("paused")
    return await _propose(change, "pause", person, _others(change, person))


async def take_back(change: Change, person: Person, turn: int | None = None) -> bool:
    found = await undo.find(change, person)
    if turn not in (None, found.turn):
        raise Refusal("undo-outdated")
    others = _others(change, person)
    if not undo.needs_agreement(change, found):
        others = []
    elif not others and change.table.customs["undo"] == "strict":
        raise Refusal("undo-strict")
    return await _propose(change, "undo", person, others, seen=found.seen)


async def pass_seat(
    change: Change, person: Person, seat: int, newcomer: Person | None, *, moderator: bool
) -> bool:
    """Hand one's own seat over, or replace someone else. A newcomer always has to accept."""
    change.require("running")
    table = change.table
    if not 0 <= seat < len(table.seats):
        raise Refusal("no-such-seat")
    if newcomer and table.seat_of(newcomer.id) is not None:
        raise Refusal("has-a-seat")
    absent = table.seats[seat].person
    if absent is None and newcomer is None:
        raise Refusal("already-computer")
    own = table.seat_of(person.id) == seat
    awaited: list[int] = []
    if not own and not moderator:
        change.seat_of(person)
        awaited = [other for other in _others(change, person) if not absent or other != absent.id]
        if absent and not _is_absent(change, seat):
            raise Refusal("not-absent")
    if newcomer and newcomer.id != person.id:
        awaited.append(newcomer.id)
    return await _propose(change, "seat", person, awaited, seat=seat, newcomer=newcomer)


def _is_absent(change: Change, seat: int) -> bool:
    """Without this, one of two players could hand the other a defeat at any moment."""
    table = change.table
    keeps_waiting = seat == table.to_move and (table.wait.timed_out or table.wait.reminders > 0)
    return keeps_waiting or table.seats[seat].computer is not None or table.seats[seat].missed > 0


async def answer(change: Change, person: Person, vote_id: int, *, agrees: bool) -> bool:
    vote = next((vote for vote in change.table.votes if vote.id == vote_id), None)
    if vote is None:
        raise Refusal("vote-over")
    if not agrees and (person.id in vote.awaited or person.id == vote.by.id):
        change.table.votes.remove(vote)
        change.notice(f"notice-declined-{vote.kind}", by=person)
        return False
    if person.id not in vote.awaited:
        raise Refusal("vote-not-yours")
    vote.awaited.remove(person.id)
    if vote.newcomer and vote.newcomer.id == person.id:
        vote.newcomer = person
    if not vote.awaited:
        change.table.votes.remove(vote)
        await _enact(change, vote)
    return not vote.awaited


def _others(change: Change, person: Person) -> list[int]:
    return [player.id for player in change.table.players if player.id != person.id]


async def _propose(
    change: Change,
    kind: VoteKind,
    person: Person,
    awaited: list[int],
    *,
    seat: int | None = None,
    newcomer: Person | None = None,
    seen: list[str] | None = None,
) -> bool:
    table = change.table
    under_way = next((vote for vote in table.votes if (vote.kind, vote.seat) == (kind, seat)), None)
    if under_way and awaited:
        # Asking for the same thing is agreeing to it, so commands alone can carry a vote.
        if kind in ("end", "pause") and person.id in under_way.awaited:
            return await answer(change, person, under_way.id, agrees=True)
        raise Refusal("vote-under-way")
    table.votes_held += 1
    vote = Vote(
        id=table.votes_held,
        kind=kind,
        by=person,
        awaited=awaited,
        seat=seat,
        newcomer=newcomer,
        seen=seen or [],
    )
    if not awaited:
        await _enact(change, vote)
        return True
    table.votes.append(vote)
    post = change.post(Post(kind="vote", vote=vote.id))
    for user_id in awaited:
        await notices.call(change, post, user_id, "vote")
    return False


async def _enact(change: Change, vote: Vote) -> None:
    if vote.kind == "end":
        shelf.abandon(change)
    elif vote.kind == "pause":
        shelf.pause(change)
    elif vote.kind == "undo":
        await undo.perform(change, await undo.find(change, vote.by))
    elif vote.seat is not None:
        key = "notice-seat-taken" if vote.newcomer else "notice-replaced"
        await seats.give_away(change, vote.seat, vote.newcomer, key)
