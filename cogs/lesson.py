"""The line of coaching in a tutorial's panel."""

from bot.tables import Opened
from cogs.kit import Context
from render.draft import Draft
from render.registry import manual
from render.voice import Voice


async def lesson_line(ctx: Context, opened: Opened, draft: Draft, voice: Voice) -> str:
    """Empty at any other table, and once the lessons are over."""
    if opened.table.kind != "tutorial":
        return ""
    played = sum(move.by_person and move.ends_turn for move in await ctx.host.tables.log(opened.table.id))
    coach = manual(opened.table.game)
    lesson = coach.lesson(draft.view, draft.focus, played, voice)
    # The farewell is said once, where the last lesson has just ended.
    if not lesson and not draft.taps and coach.lesson(draft.view, "", played - 1, voice):
        lesson = voice("tutorial-over")
    return f"🎓 {lesson}" if lesson else ""
