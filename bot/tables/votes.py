"""Questions put to a table: asking, answering, and what a yes does."""

from bot.model import Person, Post, Table, Vote
from bot.refusal import Refusal
from bot.tables import clocks, notices, seats, shelf, undo
from bot.tables.change import Change
from render.markdown import timestamp

# How long a question that was turned down cannot be put again by the same seat.
COOLING_OFF = 10 * clocks.MINUTE


async def put(change: Change, vote: Vote) -> bool:
    """Ask those awaited, or act at once if there are none. Return whether it took effect."""
    table = change.table
    if not vote.awaited:
        await _enact(change, vote, at_once=True)
        return True
    if same := next((v for v in table.votes if _subject(table, v) == _subject(table, vote)), None):
        # Asking for the same thing is agreeing to it, so commands alone can carry a vote.
        if vote.kind != "undo" and vote.by.id in same.awaited and _newcomer(vote) == _newcomer(same):
            return await answer(change, vote.by, same.id, agrees=True)
        raise Refusal("vote-under-way")
    again_at = table.refused.get(_asking(table, vote), 0) + COOLING_OFF
    if again_at > change.now:
        raise Refusal("just-refused", time=timestamp(again_at))
    table.votes_held += 1
    vote.id, vote.asked_at = table.votes_held, change.uptime
    table.votes.append(vote)
    await notices.call_all(change, change.post(Post(kind="vote", vote=vote.id)), vote.awaited, "vote")
    return False


async def answer(change: Change, person: Person, vote_id: int, *, agrees: bool) -> bool:
    """One no ends the question, and so does its author's. Return whether it took effect."""
    table = change.table
    vote = next((vote for vote in table.votes if vote.id == vote_id), None)
    if vote is None:
        raise Refusal("vote-over")
    if person.id == vote.by.id and not agrees:
        table.votes.remove(vote)
        change.notice("notice-withdrawn", by=person)
        return False
    if person.id not in vote.awaited:
        raise Refusal("vote-not-yours")
    if not agrees:
        table.votes.remove(vote)
        if not table.is_offer(vote):
            table.refused[_asking(table, vote)] = change.now
        change.notice(f"notice-declined-{vote.kind}", by=person)
        return False
    vote.awaited.remove(person.id)
    if _newcomer(vote) == person.id:
        vote.newcomer = person
    if not vote.awaited:
        table.votes.remove(vote)
        await _enact(change, vote, at_once=False)
    return not vote.awaited


async def settle_lapsed(change: Change) -> None:
    """Silence is a no, except to replacing an absentee: else two of them would block the table for good."""
    table = change.table
    while vote := next((v for v in table.votes if change.has_come(clocks.lapse(v, change.offset))), None):
        table.votes.remove(vote)
        absent = vote.seat is not None and seats.is_absent(table, vote.seat, change.uptime)
        if absent and not table.is_offer(vote) and _newcomer(vote) not in vote.awaited:
            await _enact(change, vote, at_once=False)
        else:
            change.notice("notice-lapsed", by=vote.by)


def _newcomer(vote: Vote) -> int | None:
    return vote.newcomer.id if vote.newcomer else None


def _subject(table: Table, vote: Vote) -> object:
    """An offer left unanswered must not shield its author from being replaced."""
    return vote.kind, vote.seat, table.is_offer(vote)


def _asking(table: Table, vote: Vote) -> str:
    return f"{vote.kind} {table.seat_of(vote.by.id)}"


async def _enact(change: Change, vote: Vote, *, at_once: bool) -> None:
    if vote.kind == "end":
        await shelf.abandon(change, vote.by if at_once else None)
    elif vote.kind == "pause":
        shelf.pause(change)
    elif vote.kind == "hints":
        change.table.unrated = "hint"
        change.notice("notice-hints-allowed")
    elif vote.kind == "undo":
        await undo.perform(change, await undo.find(change, vote.by), at_once=at_once)
    elif vote.seat is not None:
        taken = "notice-seat-taken" if change.table.seats[vote.seat].person else "notice-seat-filled"
        await seats.give_away(change, vote.seat, vote.newcomer, taken if vote.newcomer else "notice-replaced")
