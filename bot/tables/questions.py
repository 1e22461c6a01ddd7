"""Questions put to a table: asking, answering, and what a yes does."""

from typing import Literal

from bot.model import Person, Question, Table
from bot.model.errors import Refusal
from bot.tables import clocks, notices, question_states, seats, stopping, undo
from bot.tables.change import Change
from render.markdown import timestamp

# How long a question that was turned down cannot be put again by the same seat.
COOLING_OFF = 10 * clocks.MINUTE

# What came of asking: it took effect, it was put, it counted as an answer, or it was already open.
Outcome = Literal["done", "asked", "agreed", "already-asked"]


async def put(change: Change, question: Question) -> Outcome:
    """Ask those awaited, or act at once if there are none."""
    table = change.table
    if not question.awaited:
        await _enact(change, question, at_once=True)
        return "done"
    if same := next((other for other in table.questions if _subject(other) == _subject(question)), None):
        return await _put_again(change, question, same)
    wait = table.refused.get(_asking(table, question), 0) + COOLING_OFF - change.steady
    if wait > 0:
        raise Refusal("just-refused", time=timestamp(change.now + wait))
    table.questions_asked += 1
    question.id, question.asked_at = table.questions_asked, change.uptime
    table.questions.append(question)
    await notices.call_all(change, question_states.show(change, question), question.awaited, "question")
    return "asked"


async def _put_again(change: Change, question: Question, same: Question) -> Outcome:
    # Asking for the same thing is agreeing to it, so commands alone can answer a question.
    is_the_same = question.kind != "undo" and _newcomer(question) == _newcomer(same)
    if is_the_same and question.by.id in same.awaited:
        return "done" if await answer(change, question.by, same.id, agrees=True) else "agreed"
    # Its message may have been deleted, which the bot is not told.
    question_states.show(change, same)
    return "already-asked"


async def answer(change: Change, person: Person, question_id: int, *, agrees: bool) -> bool:
    """One no ends the question, and so does its author's. Return whether it took effect."""
    table = change.table
    question = table.question(question_id)
    if question is None or question.state != "open":
        raise Refusal("question-over")
    if person.id == question.by.id and not agrees:
        question_states.close(change, question, "withdrawn")
        change.notice("notice-withdrawn", by=person)
        return False
    if person.id not in question.awaited:
        is_theirs = question.holder is not None and question.holder.id == person.id and not question.is_offer
        raise Refusal("question-about-you" if is_theirs else "question-not-yours")
    if not agrees:
        question_states.close(change, question, "refused", by=person)
        if not question.is_offer:
            table.refused[_asking(table, question)] = change.steady
        change.notice(f"notice-declined-{question.kind}", by=person)
        return False
    question.awaited.remove(person.id)
    if _newcomer(question) == person.id:
        question.newcomer = person
    if question.awaited:
        question_states.show(change, question)
        return False
    if question.kind == "undo" and undo.leaves_no_time(change, await undo.find(change, question.by)):
        question_states.close(change, question, "dropped", "no-time")
        return False
    question_states.close(change, question, "agreed")
    await _enact(change, question, at_once=False)
    return True


async def settle_lapsed(change: Change) -> None:
    """Silence is a no, except to replacing an absentee: else two of them would block the table for good."""
    for question in list(change.table.questions):
        # Settling one can end the others.
        question_states.drop_groundless(change)
        if question.state != "open" or not change.has_come(clocks.lapse(question, change.offset)):
            continue
        # It must have been posted, and the absentee must be able to come back and play.
        was_fair = question.channel_id and not change.table.blocked
        if (
            was_fair
            and question_states.needs_absence(question)
            and _newcomer(question) not in question.awaited
        ):
            question_states.close(change, question, "agreed", "silence")
            await _enact(change, question, at_once=False)
        else:
            question_states.close(change, question, "dropped", "lapsed")
            change.notice("notice-lapsed", by=question.by)


def _newcomer(question: Question) -> int | None:
    return question.newcomer.id if question.newcomer else None


def _subject(question: Question) -> object:
    """An offer left unanswered must not shield its author from being replaced."""
    return question.kind, question.seat, question.is_offer


def _asking(table: Table, question: Question) -> str:
    return f"{question.kind} {table.seat_of(question.by.id)}"


async def _enact(change: Change, question: Question, *, at_once: bool) -> None:
    if question.as_moderator:
        change.moderator = question.by
    if question.kind == "end":
        await stopping.abandon(change, question.by if at_once else None)
    elif question.kind == "pause":
        stopping.pause(change)
    elif question.kind == "hints":
        change.table.unrated = "hint"
        change.notice("notice-hints-allowed")
    elif question.kind == "undo":
        await undo.perform(change, await undo.find(change, question.by), at_once=at_once)
    elif question.seat is not None:
        await seats.replace(change, question.seat, question.newcomer, unasked=not question.is_offer)
