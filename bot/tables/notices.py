"""Calls on the people whose answer is awaited, each in the way that they asked for."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.model import Post, Preferences
from bot.store import preferences
from bot.tables import clocks
from bot.tables.change import Change


def quiet_until(wishes: Preferences, now: float) -> float | None:
    """When this person's quiet hours end, if they are in them now."""
    local = datetime.fromtimestamp(now, ZoneInfo(wishes.time_zone))
    if (local.hour - wishes.quiet_from) % 24 >= (wishes.quiet_until - wishes.quiet_from) % 24:
        return None
    day = local + timedelta(days=local.hour >= wishes.quiet_until)
    return day.replace(hour=wishes.quiet_until, minute=0, second=0, microsecond=0).timestamp()


async def call(change: Change, post: Post, user_id: int, about: str) -> float | None:
    """Have `post` ping someone, or send them `direct-<about>`. In quiet hours, return when they end."""
    wishes = await preferences.of_person(change.db, user_id)
    if wishes.notices == "none":
        return None
    if until := quiet_until(wishes, change.now):
        return until
    if wishes.notices == "direct":
        change.post(Post(kind="direct", key=f"direct-{about}", to=user_id, ping=[user_id]))
    else:
        post.ping.append(user_id)
    return None


async def await_mover(change: Change, post: Post, *, silently: bool = False) -> None:
    """Start the mover's clock, and tell them that it is their turn."""
    table = change.table
    clocks.begin_wait(table, change.now, change.uptime)
    person = table.mover.holder
    if silently or person is None or table.wait.remind_at is None:
        return
    if until := await call(change, post, person.id, "turn"):
        table.wait.remind_at, table.wait.notice_owed = until, True


async def remind(change: Change) -> None:
    """Send one reminder, however late it is, and set the next."""
    table, wait = change.table, change.table.wait
    person = table.mover.holder
    wait.remind_at = None
    if person is None:
        return
    post = Post(kind="notice", key="notice-reminder", seats={"seat": table.to_move})
    if until := await call(change, post, person.id, "turn" if wait.notice_owed else "reminder"):
        wait.remind_at = until
        return
    if post.ping:
        change.post(post)
    wait.reminders += not wait.notice_owed
    wait.notice_owed = False
    gaps = clocks.tempo(table).reminders
    if wait.reminders < len(gaps):
        wait.remind_at = change.now + gaps[wait.reminders]


async def tell_followers(change: Change, about: str) -> None:
    """Followers hear by direct message, since only someone who is awaited is ever pinged."""
    for user_id in change.table.followers:
        if not quiet_until(await preferences.of_person(change.db, user_id), change.now):
            post = Post(kind="direct", key=f"direct-{about}", to=user_id)
            change.post(post)
