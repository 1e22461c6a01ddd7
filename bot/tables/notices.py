"""Calls on the people whose answer is awaited, each in the way that they asked for."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from bot import store
from bot.model import HeldCall, Post, Preferences, Table
from bot.tables import clocks
from bot.tables.change import Change

# What followers hear of.
NEWS = ("scoring", "end", "abandoned")
# The computer keeps someone's seat for them, or they have lost it.
ABOUT_A_SEAT = ("seat-lent", "seat-lost")
# The game waits for someone to accept it, or for its creator to start it.
ABOUT_A_LOBBY = ("ready", "full")


def quiet_until(preferences: Preferences, now: float) -> float | None:
    """When this person's quiet hours end, if they are in them now."""
    local = datetime.fromtimestamp(now, preferences.zone)
    hours_quiet = (preferences.quiet_until - preferences.quiet_from) % 24
    hours_since_they_began = (local.hour - preferences.quiet_from) % 24
    if hours_since_they_began >= hours_quiet:
        return None
    ends_tomorrow = local.hour >= preferences.quiet_until
    day = local + timedelta(days=1) if ends_tomorrow else local
    end = day.replace(hour=preferences.quiet_until, minute=0, second=0, microsecond=0)
    # When clocks go back an hour comes twice, and the first may be past.
    if end.timestamp() <= now:
        end = end.replace(fold=1)
    return end.timestamp()


async def call(change: Change, post: Post, user_id: int, about: str) -> float | None:
    """Have `post` ping someone, or send them `direct-<about>`. In quiet hours, return when they end."""
    preferences = await store.preferences.of_person(change.db, user_id)
    # Only someone who is awaited is ever pinged, so followers hear by direct message.
    way = "direct" if about in NEWS else preferences.notices
    if way == "direct" and change.table.place.kind == "direct":
        # The post itself is one.
        way = "mention"
    if way == "none":
        return None
    if until := quiet_until(preferences, change.now):
        return change.steady + (until - change.now)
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
            table.held_calls = [
                held for held in table.held_calls if (held.to, held.about) != (user_id, about)
            ]
            table.held_calls.append(HeldCall(to=user_id, about=about, at=until))


async def release_held_calls(change: Change) -> None:
    table = change.table
    due = [held for held in table.held_calls if change.has_come(held.at)]
    table.held_calls = [held for held in table.held_calls if held not in due]
    for about in dict.fromkeys(held.about for held in due):
        called = [held.to for held in due if held.about == about and _still_concerns(table, held)]
        await tell(change, called, about)


def _still_concerns(table: Table, held: HeldCall) -> bool:
    if held.about == "question":
        return any(held.to in question.awaited for question in table.questions)
    if held.about == "invitation":
        return table.status == "lobby" and held.to in table.invited
    if held.about == "ready":
        asked = [seat.person.id for seat in table.seats if seat.person and seat.asked]
        return table.status == "lobby" and held.to in asked
    if held.about == "full":
        return table.status == "lobby" and table.seat_of(held.to) is not None
    if held.about == "seat-lent":
        return not table.ended and table.seat_of(held.to) is not None and table.held_by(held.to) is None
    if held.about == "league":
        return not table.ended and table.seat_of(held.to) is not None
    if held.about == "seat-lost":
        return table.seat_of(held.to) is None
    if held.about == "scoring" and table.status != "running":
        return False
    return held.to in table.followers


async def await_mover(change: Change, post: Post, *, silently: bool = False) -> None:
    """Tell the mover of their turn, which is already open. Their clock starts when `post` is out."""
    table = change.table
    person, clock = table.mover.holder, table.mover.clock
    if person and table.to_move != table.last_person_seat:
        # The turn no longer comes straight back, even if the computer ends up playing this one.
        table.last_person_seat = None
    if person is None or not clocks.awaits_person(table):
        return
    table.awaiting_post = True
    if not silently and not table.away_at(table.to_move):
        clock.notice_owed = await call(change, post, person.id, "turn") is not None
    clock.unpinged_at = None if person.id in post.ping else change.steady


async def note_delivery(change: Change, post: Post, *, is_out: bool) -> None:
    """A post leaves the queue. The mover's clock may start once nothing about their turn is left to send."""
    table = change.table
    later = [each for each in await store.posts.pending(change.db, table.id) if each.id > post.id]
    is_last_board = post.kind == "turn" and all(each.kind != "turn" for each in later)
    if is_last_board and not is_out and clocks.awaits_person(table):
        table.tell_at = change.steady + clocks.POST_AGAIN_AFTER
        table.mover.clock.notice_owed = True
    if table.tell_at is None and all(each.kind == "direct" for each in later):
        table.awaiting_post = False


def is_still_looking(change: Change) -> bool:
    """Whether the turn has come straight back to the last person who played."""
    table = change.table
    just_played = change.steady - table.last_person_at <= clocks.STILL_LOOKING
    return just_played and table.to_move == table.last_person_seat


def note_presence(change: Change, seat: int | None) -> None:
    change.table.last_person_seat, change.table.last_person_at = seat, change.steady


async def tell(change: Change, user_ids: Iterable[int], about: str) -> None:
    """Call people by a notice of its own, which is posted only if it pings someone."""
    post = Post(kind="notice", key=f"notice-call-{about}")
    await call_all(change, post, user_ids, about)
    if post.ping:
        change.post(post)


def in_place_of_direct(post: Post) -> Post:
    """The mention that stands for a direct message which could not be delivered."""
    about = post.key.removeprefix("direct-").replace("reminder", "turn")
    key = f"notice-call-{about}" if about in (*ABOUT_A_SEAT, *ABOUT_A_LOBBY) else f"notice-awaited-{about}"
    return Post(kind="notice", key=key, ping=post.ping)


def look_again(change: Change, user_id: int) -> None:
    """Someone's quiet hours have changed, so what waits for their end falls due, to be judged anew."""
    table = change.table
    for held in table.held_calls:
        if held.to == user_id:
            held.at = change.steady
    seat = table.held_by(user_id)
    if seat is not None and (clock := table.seats[seat].clock).remind_at and clock.held_back:
        clock.remind_at = change.steady


async def remind(change: Change) -> None:
    """Send one reminder, however late it is, and set the next."""
    table = change.table
    person, clock = table.mover.holder, table.mover.clock
    clock.remind_at, clock.held_back = None, False
    if person is None:
        return
    post = Post(kind="notice", key="notice-reminder", seats={"seat": table.to_move})
    if until := await call(change, post, person.id, "turn" if clock.notice_owed else "reminder"):
        clock.remind_at, clock.held_back = until, True
        return
    if post.ping:
        change.post(post)
    # A first notice that came late does not use a reminder up.
    if not clock.notice_owed:
        clock.reminders += 1
    clock.notice_owed = False
    gaps = clocks.pace(table).reminders
    if clock.reminders < len(gaps):
        clock.remind_at = change.steady + gaps[clock.reminders]


async def tell_followers(change: Change, about: str) -> None:
    await call_all(change, Post(kind="notice"), change.table.followers, about)
