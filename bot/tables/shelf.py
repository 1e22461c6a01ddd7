"""Stopping a game, for a while or for good, and taking it up again."""

from typing import NamedTuple

from bot.model import Person, Table
from bot.refusal import Refusal
from bot.store import posts, tables
from bot.tables import clocks, notices
from bot.tables.change import Change


class Place(NamedTuple):
    """A channel, or a thread with its parent."""

    channel_id: int
    parent_id: int | None = None
    private_thread: bool = False

    def hold(self, table: Table) -> None:
        table.channel_id, table.parent_id, table.private_thread = self


def _stop(change: Change) -> None:
    clocks.end_wait(change.table, change.uptime)
    change.table.votes, change.table.tell_at = [], None
    change.advance()


def abandon(change: Change) -> None:
    _stop(change)
    change.table.status = "abandoned"
    change.notice("notice-abandoned")


def shelve(change: Change) -> None:
    _stop(change)
    change.table.status = "shelved"
    change.notice("notice-shelved")


def lose_channel(change: Change) -> None:
    """The channel is deleted or locked. Resuming posts the board again, so what was pending can go."""
    table = change.table
    if table.status in ("lobby", "running"):
        _stop(change)
        table.status = "closed" if table.status == "lobby" else "shelved"
    change.writes.append(lambda tx: posts.remove_all(tx, table.id))


def pause(change: Change) -> None:
    _stop(change)
    change.table.paused = True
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
    _stop(change)
    if moving:
        place.hold(table)
        change.writes.append(lambda tx: tables.set_message(tx, table.id, None))
        change.writes.append(lambda tx: posts.remove_all(tx, table.id))
    table.status, table.paused = "running", False
    post = change.board("post-moved" if moving else "post-resumed", by=person)
    await notices.await_mover(change, post, silently=table.held_by(person.id) == table.to_move)
