"""Who in a lobby has accepted the game as it now stands. Nobody's game starts without that."""

import json
from zlib import crc32

from bot.model import Seat, Table
from bot.tables import clocks, notices
from bot.tables.change import Change

# After this long, someone who joined a live table may no longer be at their screen.
STILL_THERE = 10 * clocks.MINUTE


def fingerprint(table: Table) -> str:
    """Stands for all of a lobby's settings, and is short enough for a control's id."""
    own = [table.locale, table.size, table.private, table.unrated_at_start, table.turn_hours]
    settings = json.dumps([table.options, table.table_options, own], sort_keys=True)
    return f"{crc32(settings.encode()):08x}"


def give(change: Change, seat: Seat, seen: str = "") -> None:
    """`seen` is the fingerprint of the settings that the person was shown, if not today's."""
    seat.accepted, seat.accepted_at = seen or fingerprint(change.table), change.steady
    seat.asked = False


def keep(table: Table) -> None:
    """Call it before a setting changes: the first release did not note what people had accepted."""
    for seat in table.seats:
        if seat.person and not seat.accepted:
            seat.accepted = fingerprint(table)


def is_awaited(table: Table, seat: Seat) -> bool:
    return seat.asked or seat.accepted not in ("", fingerprint(table))


def awaited(table: Table) -> list[int]:
    return [seat.person.id for seat in table.seats if seat.person and is_awaited(table, seat)]


def _may_have_gone(change: Change, seat: Seat) -> bool:
    is_live = change.table.table_options["pace"] == "live"
    return is_live and seat.accepted_at is not None and change.steady - seat.accepted_at > STILL_THERE


async def ask(change: Change) -> bool:
    """The game is about to start. Call those who must accept first, and return whether there are any."""
    table, called = change.table, []
    for seat in table.seats:
        if seat.person and not seat.asked and (is_awaited(table, seat) or _may_have_gone(change, seat)):
            seat.asked = True
            called.append(seat.person.id)
    await notices.tell(change, called, "ready")
    return bool(awaited(table))
