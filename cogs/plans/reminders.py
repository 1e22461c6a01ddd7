"""What a player is told as their turn opens: why their plan stopped, and their own note."""

from bot.model import Person
from bot.model.plans import Stop
from bot.tables import Opened, access, planning, plans
from render import plan_text
from render.markdown import escape
from render.voice import Voice
from rules.kit.planning import Obstacle, check


def note_line(opened: Opened, person: Person) -> list[str]:
    note = planning.note_of(opened, person)
    return [f"-# 📝 {escape(note)}"] if note else []


def opening_lines(opened: Opened, person: Person, voice: Voice) -> list[str]:
    """Until the player's first choice."""
    seat = opened.table.mover
    is_untouched = not seat.draft.taps or seat.plans.opened_with == seat.draft.revision
    if not is_untouched:
        return []
    stop = seat.plans.stop
    return [*([_stopped(opened, person, stop, voice)] if stop else []), *note_line(opened, person)]


def _stopped(opened: Opened, person: Person, stop: Stop, voice: Voice) -> str:
    lines = [voice(f"plan-stopped-{stop.reason}")]
    if opened.table.mover.draft.taps:
        lines[0] += f" {voice('plan-stopped-draft')}"
    if stop.reason == "changed":
        view = access.view_for(opened, person.id)
        results = (check(opened.game, view, plans.parts_of(opened.game, saved)) for saved in stop.ranked)
        causes = (plan_text.why_not(each, voice) for each in results if isinstance(each, Obstacle))
        lines += (f"-# {cause}" for cause in dict.fromkeys(causes))
    return "\n".join(lines)
