"""Being away until a date, within a yearly allowance."""

import math
from contextlib import suppress

from bot import store
from bot.model import Preferences
from bot.model.errors import Refusal, StoreError
from bot.model.people import TimeAway
from bot.tables import Tables, away
from bot.tables.clocks import DAY
from render.markdown import timestamp

ALLOWANCE_DAYS = 30
# Days come back this long after the time away that used them has ended.
YEAR = 365 * DAY


def _days(each: TimeAway) -> int:
    """A day begun counts whole, so that leaving every evening is no cheaper than staying away."""
    return max(1, math.ceil(round(each.until - each.since) / DAY))


def _counting(preferences: Preferences, now: float) -> list[TimeAway]:
    return [each for each in preferences.times_away if each.until + YEAR > now]


def days_left(preferences: Preferences, now: float) -> int:
    return ALLOWANCE_DAYS - sum(map(_days, _counting(preferences, now)))


def _with_date(preferences: Preferences, now: float, until: float | None) -> list[TimeAway]:
    """A new date extends or shortens the present time away. None ends it."""
    past = _counting(preferences, now)
    present = past.pop() if preferences.away_until(now) else None
    if until is None:
        if present is None:
            raise Refusal("not-away")
        return [*past, TimeAway(since=present.since, until=now)]
    wanted = TimeAway(since=present.since if present else now, until=until)
    left = ALLOWANCE_DAYS - sum(map(_days, past))
    if not left:
        raise Refusal("no-days-away", most=ALLOWANCE_DAYS, time=timestamp(past[0].until + YEAR, "D"))
    if _days(wanted) > left:
        raise Refusal(
            "too-long-away",
            until=timestamp(until, "f"),
            days=_days(wanted),
            left=left,
            latest=timestamp(wanted.since + left * DAY, "f"),
        )
    return [*past, wanted]


async def set_date(tables: Tables, user_id: int, until: float | None) -> None:
    """Be away from now until a time of day, or with None come back."""
    now, steady, _ = tables.uptime.read()
    async with tables.db.transaction() as tx:
        preferences = await store.preferences.of_person(tx, user_id)
        preferences.times_away = _with_date(preferences, now, until)
        await store.preferences.save_person(tx, user_id, preferences)
        own = [table.id for table in await store.tables.of_person(tx, user_id)]
        for table_id in own:
            # Should the loop below be cut short, the timers finish it.
            await store.tables.set_timer(tx, table_id, steady)
    for table_id in own:
        with suppress(Refusal, StoreError):
            async with tables.change(table_id) as change:
                await away.refresh(change)
