"""Stopping a game, for a while or for good, and taking it up again."""

from collections.abc import Awaitable, Callable

from bot import store
from bot.model import Person, Place, Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.model.names import bold
from bot.tables import access, clocks, notices, places, question_states
from bot.tables.change import Change


def _stop(change: Change) -> None:
    clocks.close_turn(change.table, change.uptime)
    change.table.tell_at = None
    change.advance()


async def abandon(change: Change, by: Person | None = None, key: str = "notice-abandoned") -> None:
    """`by` is named when the others were not asked."""
    _stop(change)
    change.table.status, change.table.paused = "abandoned", False
    if by:
        change.notice("notice-ended", by=by)
    else:
        change.notice(key)
    await notices.tell_followers(change, "abandoned")


def shelve(change: Change, key: str = "notice-shelved") -> None:
    _stop(change)
    change.table.status = "shelved"
    change.notice(key)


def lose_place(change: Change) -> None:
    """The channel is deleted or locked. Resuming posts the board again, so what was pending can go."""
    table = change.table
    if table.active:
        _stop(change)
        table.status = "closed" if table.status == "lobby" else "shelved"
    change.writes.append(lambda tx: store.posts.remove_all(tx, table.id))


def pause(change: Change) -> None:
    _stop(change)
    change.table.paused = True
    change.notice("notice-paused")


def may_move(actor: Actor, table: Table) -> bool:
    """A moderator who plays may only rescue a game that cannot go on where it is."""
    is_stuck = table.status == "shelved" or table.blocked
    return access.moderates(actor, table) or (is_stuck and access.is_moderator_of_place(actor, table))


def can_resume(actor: Actor, table: Table) -> bool:
    """Whether to offer this person to take the game up here."""
    if not access.is_at(actor, table):
        return may_move(actor, table)
    is_stopped = table.status == "shelved" or table.paused
    return is_stopped and (access.moderates(actor, table) or table.seat_of(actor.person.id) is not None)


async def resume(change: Change, actor: Actor, can_see: Callable[[int], Awaitable[bool | None]]) -> None:
    """A player takes a game up where it was; a moderator can also bring it to another channel.

    `can_see` says whether a person can see the channel where this is asked.
    """
    table, person = change.table, actor.person
    moving, is_seated = not access.is_at(actor, table), table.seat_of(person.id) is not None
    is_stranger = moving and not is_seated and not may_move(actor, table)
    if table.guild_id != actor.guild_id or table.kind != "game" or is_stranger:
        raise Refusal("table-gone")
    change.require("running", "shelved")
    if moving:
        await _require_may_move(change, actor, can_see)
    else:
        if not access.moderates(actor, table):
            change.seat_of(person)
        if table.status == "running" and not table.paused:
            raise Refusal("not-paused")
    actor.require_posting()

    _take_up(change, actor.place if moving else None)
    if moving or not is_seated:
        change.moderator = person
    post = change.board("post-moved" if moving else "post-resumed", by=person)
    await notices.await_mover(change, post, silently=table.held_by(person.id) == table.to_move)


async def reopen(change: Change, place: Place, key: str) -> None:
    """The host itself brings a game to a new place."""
    _take_up(change, place)
    await notices.await_mover(change, change.board(key))


def _take_up(change: Change, new_place: Place | None) -> None:
    table = change.table
    _stop(change)
    if table.status == "shelved":
        for seat in table.seats:
            seat.clock.missed = 0
    if new_place:
        table.place = new_place
        question_states.drop(change, table.questions, "moved")
        change.writes.append(lambda tx: store.tables.set_message(tx, table.id, None))
        change.writes.append(lambda tx: store.posts.remove_all(tx, table.id))
    table.status, table.paused, table.blocked = "running", False, False
    clocks.open_turn(table)


async def _require_may_move(
    change: Change, actor: Actor, can_see: Callable[[int], Awaitable[bool | None]]
) -> None:
    table = change.table
    if not may_move(actor, table):
        raise Refusal(
            "moderator-plays" if access.is_moderator_of_place(actor, table) else "move-needs-moderator"
        )
    await places.require_playable(change.db, table.guild_id, actor.place)
    if table.has_seated(actor.person.id):
        # Or they could win on time, out of their rivals' sight.
        for rival in table.people:
            if not await can_see(rival.id):
                raise Refusal("rival-cannot-see", name=bold(rival, actor.locale))
