"""How a league's table differs from any other."""

from bot.model import Table
from bot.model.errors import Refusal


def note_waiting(table: Table, uptime: float) -> None:
    """Every change ends with this. Unlike a clock, it also runs without a pace and for someone away."""
    fixture = table.fixture
    if fixture is None:
        return
    if fixture.waiting:
        seat, since = fixture.waiting
        fixture.waited[seat] += max(0, uptime - since)
    is_stopped = table.status != "running" or table.paused or table.blocked or table.awaiting_post
    is_awaited = not is_stopped and table.mover.holder and not table.mover.clock.excused
    fixture.waiting = (table.to_move, uptime) if is_awaited else None


def require_open_to_newcomers(table: Table) -> None:
    if table.fixture:
        raise Refusal("league-seat")
