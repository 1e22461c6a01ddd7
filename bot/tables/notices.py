"""Calls on the people whose answer is awaited, each in the way that they asked for."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.model import Call, Post, Preferences, Table
from bot.store import preferences
from bot.tables import clocks
from bot.tables.change import Change

NEWS = ("scoring", "end", "abandoned")


def quiet_until(wishes: Preferences, now: float) -> float | None:
    """When this person's quiet hours end, if they are in them now."""
    local = datetime.fromtimestamp(now, ZoneInfo(wishes.time_zone))
    if (local.hour - wishes.quiet_from) % 24 >= (wishes.quiet_until - wishes.quiet_from) % 24:
        return None
    day = local + timedelta(days=local.hour >= wishes.quiet_until)
    end = day.replace(hour=wishes.quiet_until, minute=0, second=0, microsecond=0)
    # When clocks go back an hour comes twice, and the first may be past.
    return (end if end.timestamp() > now else end.replace(fold=1)).timestamp()


async def call(change: Change, post: Post, user_id: int, about: str) -> float | None:
    """Have `post` ping someone, or send them `direct-<about>`. In quiet hours, return when they end."""
    wishes = await preferences.of_person(change.db, user_id)
    # Only someone who is awaited is ever pinged, so followers hear by direct message.
    way = "direct" if about in NEWS else wishes.notices
    if way == "none":
        return None
    if until := quiet_until(wishes, change.now):
        return until
    if way == "direct":
        fallback = [] if about in NEWS else [user_id]
        change.post(Post(kind="direct", key=f"direct-{about}", to=user_id, ping=fallback))
    else:
        post.ping.append(user_id)
    return None


async def call_all(change: Change, post: Post, user_ids: Iterable[int], about: str) -> None:
    """As `call`, and those who are in their quiet hours hear when these end."""
    table = change.table
    for user_id in user_ids:
        if until := await call(change, post, user_id, about):
            table.held_back = [c for c in table.held_back if (c.to, c.about) != (user_id, about)]
            table.held_back.append(Call(to=user_id, about=about, at=until))


async def release_held_back(change: Change) -> None:
    table = change.table
    due = [held for held in table.held_back if change.has_come(held.at)]
    table.held_back = [held for held in table.held_back if held not in due]
    for about in dict.fromkeys(held.about for held in due):
        post = Post(kind="notice", key=f"notice-call-{about}")
        concerned = _concerned(table, about)
        await call_all(change, post, (c.to for c in due if c.about == about and c.to in concerned), about)
        if post.ping:
            change.post(post)


def _concerned(table: Table, about: str) -> list[int]:
    if about == "vote":
        return [user_id for vote in table.votes for user_id in vote.awaited]
    if about == "invitation":
        return table.invited if table.status == "lobby" else []
    return table.followers if about != "scoring" or table.status == "running" else []


async def await_mover(change: Change, post: Post, *, silently: bool = False) -> None:
    """Start the mover's clock, and tell them that it is their turn."""
    table = change.table
    clocks.begin_wait(table, change.now, change.uptime)
    person = table.mover.holder
    if person and table.to_move != table.last_person_seat:
        # The turn no longer comes straight back, even if the computer ends up playing this one.
        table.last_person_seat = None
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
    await call_all(change, Post(kind="notice"), change.table.followers, about)
