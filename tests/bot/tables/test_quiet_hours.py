from datetime import datetime

import pytest

from bot.model import Preferences
from bot.tables.notices import quiet_until


def at(utc):
    return utc and datetime.fromisoformat(f"2026-{utc}Z").timestamp()


@pytest.mark.parametrize(
    ("zone", "start", "end", "now", "until"),
    [
        ("UTC", 5, 5, "01-01 05:30", None),
        ("UTC", 22, 8, "01-01 21:59", None),
        ("UTC", 22, 8, "01-01 22:00", "01-02 08:00"),
        ("UTC", 22, 8, "01-02 08:00", None),
        ("UTC", 22, 0, "01-01 23:00", "01-02 00:00"),
        ("Asia/Kolkata", 13, 15, "01-01 07:30", "01-01 09:30"),
        # Paris skips 02:00 on 29 March, and has it twice on 25 October.
        ("Europe/Paris", 22, 8, "03-28 22:00", "03-29 06:00"),
        ("Europe/Paris", 22, 2, "03-29 00:30", "03-29 01:00"),
        ("Europe/Paris", 22, 8, "10-24 21:00", "10-25 07:00"),
        ("Europe/Paris", 22, 3, "10-25 01:30", "10-25 02:00"),
        # Troll goes back two hours, from 03:00 to 01:00: the first 02:00 is already past.
        ("Antarctica/Troll", 22, 2, "10-25 01:30", "10-25 02:00"),
    ],
)
def test_quiet_hours_end_by_the_local_clock(zone, start, end, now, until):
    preferences = Preferences(time_zone=zone, quiet_from=start, quiet_until=end)
    assert quiet_until(preferences, at(now)) == at(until)
