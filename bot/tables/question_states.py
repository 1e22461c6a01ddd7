"""The one way in which a question ends, and the grounds that it needs to stay open."""

from bot.model import Person, Post, Question
from bot.model.question import QuestionState
from bot.tables import clocks
from bot.tables.change import Change

# So many are kept for their messages' sake: more than can end in one change.
CLOSED_KEPT = 16


def show(change: Change, question: Question) -> Post:
    """Bring a question's message up to date, or post it if it has none."""
    return change.post(Post(kind="question", question=question.id))


def close(
    change: Change, question: Question, state: QuestionState, reason: str = "", by: Person | None = None
) -> None:
    table = change.table
    table.questions.remove(question)
    question.state, question.reason, question.refused_by, question.awaited = state, reason, by, []
    table.closed_questions = [*table.closed_questions, question][-CLOSED_KEPT:]
    show(change, question)


def drop(change: Change, questions: list[Question], reason: str) -> None:
    for question in list(questions):
        close(change, question, "dropped", reason)


def drop_groundless(change: Change) -> None:
    """Every change ends with this, so a question that passes still has its grounds."""
    for question in list(change.table.questions):
        if reason := _lost_ground(change, question):
            close(change, question, "dropped", reason)


def _lost_ground(change: Change, question: Question) -> str | None:
    table = change.table
    if table.ended:
        return "over"
    if table.status == "shelved" and question.kind != "end":
        return "shelved"
    if table.paused and question.kind in ("undo", "pause"):
        return "paused"
    if question.kind == "hints" and not table.rated:
        return "unrated"
    if question.seat is not None and needs_absence(question):
        return None if clocks.is_absent(table, question.seat, change.uptime) else "not-absent"
    return None


def needs_absence(question: Question) -> bool:
    """Whether players propose to replace a person."""
    return question.holder is not None and not question.is_offer and not question.as_moderator
