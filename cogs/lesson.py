"""The line of coaching in a tutorial's panel."""

from bot.tables import Opened, tutorial
from cogs.kit import Context
from render.draft import Draft
from render.registry import manual
from render.voice import Voice


async def lesson_line(ctx: Context, opened: Opened, draft: Draft, voice: Voice) -> str:
    """Empty at any other table."""
    if opened.table.kind != "tutorial":
        return ""
    played = tutorial.turns_played(await ctx.host.tables.log(opened.table.id))
    if lesson := manual(opened.table.game).lesson(draft.view, draft.focus, played, voice):
        return f"🎓 {lesson}"
    return "" if draft.taps else voice("tutorial-can-skip")
