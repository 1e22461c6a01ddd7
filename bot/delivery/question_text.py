"""A question's message, which says how it stands."""

from collections import Counter

from bot.delivery.wording import mentions
from bot.model import Question, Table
from bot.model.message import Button, Message
from bot.model.names import bold, voice_of
from render.text import listing
from render.voice import SEAT_EMOJI, Voice


def question_message(table: Table, question: Question) -> Message:
    voice = voice_of(table, table.locale)
    lines = [_what_is_asked(question, voice)]
    if question.state == "open" and question.erases:
        lines.append(_erased(question, voice))
    if question.state != "open":
        by = bold(question.refused_by or question.by, voice.locale)
        lines.append(voice(f"question-{question.state}", by=by, reason=question.reason))
        return Message("\n".join(lines))
    lines.append(voice("question-awaits", people=mentions(question.awaited)))
    agree = Button(voice("button-agree"), "agree", table.id, question.id, style="success")
    refuse = Button(voice("button-refuse"), "refuse", table.id, question.id)
    return Message("\n".join(lines), [[agree, refuse]])


def _what_is_asked(question: Question, voice: Voice) -> str:
    by = bold(question.by, voice.locale)
    if question.seat is None:
        seen = listing(voice.locale, (voice(f"seen-{kind}") for kind in question.seen))
        is_quiet_undo = question.kind == "undo" and not seen
        return voice(
            "question-undo-quiet" if is_quiet_undo else f"question-{question.kind}", by=by, seen=seen
        )
    # By whoever had the seat then, since it may have changed hands.
    holder = bold(question.holder, voice.locale) if question.holder else voice("the-computer")
    new = bold(question.newcomer, voice.locale) if question.newcomer else ""
    return voice(
        f"question-{_about_seat(question)}", by=by, seat=f"{SEAT_EMOJI[question.seat]} {holder}", new=new
    )


def _about_seat(question: Question) -> str:
    if question.is_offer:
        return "hand-over"
    if question.as_moderator:
        return "as-moderator"
    if question.holder is None:
        return "fill"
    return "replace" if question.newcomer else "replace-by-computer"


def _erased(question: Question, voice: Voice) -> str:
    counts = Counter(question.erases.values())
    each = (
        voice("question-erases-of", count=count, player=voice.name(seat)) for seat, count in counts.items()
    )
    return voice("question-erases", count=len(question.erases), whose=listing(voice.locale, each))
