"""Stopping a game, for a while or for good, and taking it up again."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.model import Person, Table, Vote
from bot.refusal import Refusal
from bot.store import posts, tables
from bot.tables import clocks, notices, ratings
from bot.tables.change import Change


class Place(NamedTuple):
    """A channel, or a thread with its parent."""

    channel_id: int
    parent_id: int | None = None
    private_thread: bool = False

    def hold(self, table: Table) -> None:
        table.channel_id, table.parent_id, table.private_thread = self


def _stop(change: Change, open_votes: Iterable[Vote] = ()) -> None:
    clocks.end_wait(change.table, change.uptime)
    change.table.votes, change.table.tell_at = list(open_votes), None
    change.advance()


async def abandon(change: Change, by: Person | None = None) -> None:
    """`by` is named when the others were not asked."""
    _stop(change)
    change.table.status, change.table.paused = "abandoned", False
    ratings.record_forfeits(change)
    if by:
        change.notice("notice-ended", by=by)
    else:
        change.notice("notice-abandoned")
    await notices.tell_followers(change, "abandoned")


def shelve(change: Change, key: str = "notice-shelved") -> None:
    _stop(change)
    change.table.status = "shelved"
    change.notice(key)


def lose_channel(change: Change) -> None:
    """The channel is deleted or locked. Resuming posts the board again, so what was pending can go."""
    table = change.table
    if table.status in ("lobby", "running"):
        _stop(change)
        table.status = "closed" if table.status == "lobby" else "shelved"
    change.writes.append(lambda tx: posts.remove_all(tx, table.id))


def pause(change: Change) -> None:
    table = change.table
    _stop(change, (vote for vote in table.votes if vote.kind == "end" or table.is_offer(vote)))
    table.paused = True
    change.notice("notice-paused")


async def resume(change: Change, person: Person, place: Place, *, moderator: bool) -> None:
    """A player takes a game up where it was; a moderator can also bring it to another channel."""
    table = change.table
    change.require("running", "shelved")
    moving = place.channel_id != table.channel_id
    if not moderator:
        change.seat_of(person)
        if moving:
            raise Refusal("move-needs-moderator")
    if table.status == "running" and not table.paused and not moving:
        raise Refusal("not-paused")
    _stop(change, () if moving else table.votes)
    if table.status == "shelved":
        for seat in table.seats:
            seat.missed = 0
    if moving:
        place.hold(table)
        change.writes.append(lambda tx: tables.set_message(tx, table.id, None))
        change.writes.append(lambda tx: posts.remove_all(tx, table.id))
    table.status, table.paused = "running", False
    post = change.board("post-moved" if moving else "post-resumed", by=person)
    await notices.await_mover(change, post, silently=table.held_by(person.id) == table.to_move)
