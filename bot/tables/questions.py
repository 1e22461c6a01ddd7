"""Questions put to a table: asking, answering, and what a yes does."""

from bot.model import Person, Post, Question, Table
from bot.model.errors import Refusal
from bot.tables import clocks, notices, seats, stopping, undo
from bot.tables.change import Change
from render.markdown import timestamp

# How long a question that was turned down cannot be put again by the same seat.
COOLING_OFF = 10 * clocks.MINUTE


async def put(change: Change, question: Question) -> bool:
    """Ask those awaited, or act at once if there are none. Return whether it took effect."""
    table = change.table
    if not question.awaited:
        await _enact(change, question, at_once=True)
        return True
    subject = _subject(table, question)
    if same := next((other for other in table.questions if _subject(table, other) == subject), None):
        # Asking for the same thing is agreeing to it, so commands alone can answer a question.
        if (
            question.kind != "undo"
            and question.by.id in same.awaited
            and _newcomer(question) == _newcomer(same)
        ):
            return await answer(change, question.by, same.id, agrees=True)
        raise Refusal("question-under-way")
    again_at = table.refused.get(_asking(table, question), 0) + COOLING_OFF
    if again_at > change.now:
        raise Refusal("just-refused", time=timestamp(again_at))
    table.questions_asked += 1
    question.id, question.asked_at = table.questions_asked, change.uptime
    table.questions.append(question)
    await notices.call_all(
        change, change.post(Post(kind="question", question=question.id)), question.awaited, "question"
    )
    return False


async def answer(change: Change, person: Person, question_id: int, *, agrees: bool) -> bool:
    """One no ends the question, and so does its author's. Return whether it took effect."""
    table = change.table
    question = table.question(question_id)
    if question is None:
        raise Refusal("question-over")
    if person.id == question.by.id and not agrees:
        table.questions.remove(question)
        change.notice("notice-withdrawn", by=person)
        return False
    if person.id not in question.awaited:
        raise Refusal("question-not-yours")
    if not agrees:
        table.questions.remove(question)
        if not table.is_offer(question):
            table.refused[_asking(table, question)] = change.now
        change.notice(f"notice-declined-{question.kind}", by=person)
        return False
    question.awaited.remove(person.id)
    if _newcomer(question) == person.id:
        question.newcomer = person
    if not question.awaited:
        table.questions.remove(question)
        await _enact(change, question, at_once=False)
    return not question.awaited


async def settle_lapsed(change: Change) -> None:
    """Silence is a no, except to replacing an absentee: else two of them would block the table for good."""
    table = change.table
    for question in list(table.questions):
        # Settling one can drop the others.
        if question not in table.questions or not change.has_come(clocks.lapse(question, change.offset)):
            continue
        table.questions.remove(question)
        absent = question.seat is not None and seats.is_absent(table, question.seat, change.uptime)
        if absent and not table.is_offer(question) and _newcomer(question) not in question.awaited:
            await _enact(change, question, at_once=False)
        else:
            change.notice("notice-lapsed", by=question.by)


def _newcomer(question: Question) -> int | None:
    return question.newcomer.id if question.newcomer else None


def _subject(table: Table, question: Question) -> object:
    """An offer left unanswered must not shield its author from being replaced."""
    return question.kind, question.seat, table.is_offer(question)


def _asking(table: Table, question: Question) -> str:
    return f"{question.kind} {table.seat_of(question.by.id)}"


async def _enact(change: Change, question: Question, *, at_once: bool) -> None:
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
        taken = "notice-seat-taken" if change.table.seats[question.seat].person else "notice-seat-filled"
        await seats.give_away(
            change, question.seat, question.newcomer, taken if question.newcomer else "notice-replaced"
        )
