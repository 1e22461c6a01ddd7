"""Stopping a game, for a while or for good, and taking it up again."""

from collections.abc import Iterable

from bot import store
from bot.model import Person, Question, Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.tables import access, clocks, notices, places
from bot.tables.change import Change


def _stop(change: Change, open_questions: Iterable[Question] = ()) -> None:
    clocks.end_wait(change.table, change.uptime)
    change.table.questions, change.table.tell_at = list(open_questions), None
    change.advance()


async def abandon(change: Change, by: Person | None = None) -> None:
    """`by` is named when the others were not asked."""
    _stop(change)
    change.table.status, change.table.paused = "abandoned", False
    if by:
        change.notice("notice-ended", by=by)
    else:
        change.notice("notice-abandoned")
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
    table = change.table
    _stop(change, (each for each in table.questions if each.kind == "end" or table.is_offer(each)))
    table.paused = True
    change.notice("notice-paused")


def can_resume(actor: Actor, table: Table) -> bool:
    """Whether to offer this person to take the game up here."""
    if not access.is_at(actor, table):
        return access.moderates(actor, table)
    is_stopped = table.status == "shelved" or table.paused
    return is_stopped and (access.moderates(actor, table) or table.seat_of(actor.person.id) is not None)


async def resume(change: Change, actor: Actor) -> None:
    """A player takes a game up where it was; a moderator can also bring it to another channel."""
    table, person = change.table, actor.person
    moving, is_moderator = not access.is_at(actor, table), access.moderates(actor, table)
    is_stranger = moving and not is_moderator and table.seat_of(person.id) is None
    if table.guild_id != actor.guild_id or table.kind != "game" or is_stranger:
        raise Refusal("table-gone")
    change.require("running", "shelved")
    if not is_moderator:
        change.seat_of(person)
        if moving:
            raise Refusal("move-needs-moderator")
    if table.status == "running" and not table.paused and not moving:
        raise Refusal("not-paused")
    if moving:
        await places.require_allowed(change.db, table.guild_id, actor.place)
    actor.require_posting()

    _stop(change, () if moving else table.questions)
    if table.status == "shelved":
        for seat in table.seats:
            seat.clock.missed = 0
    if moving:
        table.place = actor.place
        change.writes.append(lambda tx: store.tables.set_message(tx, table.id, None))
        change.writes.append(lambda tx: store.posts.remove_all(tx, table.id))
    table.status, table.paused = "running", False
    post = change.board("post-moved" if moving else "post-resumed", by=person)
    await notices.await_mover(change, post, silently=table.held_by(person.id) == table.to_move)
