"""Who may reach a table, and what they may see of it."""

from bot.model import Table
from bot.model.actor import Actor
from bot.model.directory import Directory
from bot.model.errors import Refusal
from bot.tables.change import Opened
from render.markdown import timestamp
from rules import View


def view_for(opened: Opened, user_id: int | None) -> View:
    """All that a person may know of a game; with None, all that its channel may.

    Every picture, text and suggestion starts from this.
    """
    seat = None if user_id is None else opened.table.held_by(user_id)
    return opened.state.view(seat)


def view_in_lobby(opened: Opened) -> View | None:
    """The position from which an open lobby will play on, as its channel may know it."""
    return opened.position.view(None) if opened.position and opened.table.status == "lobby" else None


async def reach(
    directory: Directory, actor: Actor, table: Table, *, from_afar: bool = False, from_post: bool = False
) -> Actor:
    """Return the actor as they stand at the table, or refuse: a control's id is only a claim.

    Whoever has had a seat reaches a game from anywhere, for as long as they can see its channel; but not
    `from_post`, a public message that it left behind. `from_afar` lets them look back at a game that is
    over from anywhere in its server.
    """
    user_id, in_its_server = actor.person.id, table.guild_id == actor.guild_id
    if table.owner not in (None, user_id):
        raise Refusal("table-gone")
    if in_its_server and (is_at(actor, table) or not table.place.gets_posts):
        return actor
    has_played = table.kind == "game" and table.has_seated(user_id)
    if has_played and from_afar and in_its_server and table.ended:
        return actor
    if not has_played or from_post or table.status in ("lobby", "closed"):
        raise Refusal("table-elsewhere" if in_its_server and table.guild_id else "table-gone")
    if table.owner is None:
        await _require_sight(directory, table, user_id)
    # Their name and their powers where they are count for nothing at the table.
    known = [person for seat in table.seats for person in seat.everyone if person.id == user_id]
    lacks = directory.bot_lacks(table.guild_id, table.place)
    return Actor(
        person=known[-1], locale=actor.locale, guild_id=table.guild_id, place=table.place, bot_lacks=lacks
    )


async def _require_sight(directory: Directory, table: Table, user_id: int) -> None:
    place = table.place
    sees = await directory.can_see(table.guild_id, place, user_id)
    if sees is None:
        is_gone = directory.availability(table.guild_id, place.channel_id, place.parent_id) == "gone"
        if not is_gone and "view_channel" in directory.bot_lacks(table.guild_id, place):
            raise Refusal("place-hidden")
        raise Refusal("place-gone" if is_gone else "access-unknown")
    if not sees:
        raise Refusal("access-lost")


def require_sealed_play(table: Table, now: float, *, plays_or_looks: bool) -> None:
    """A sealed table can be played and looked at until its week ends, and nothing else."""
    assert table.sealed_until is not None
    if now >= table.sealed_until:
        raise Refusal("challenge-closing")
    if not plays_or_looks:
        raise Refusal("sealed", time=timestamp(table.sealed_until))


def require_visible(actor: Actor, table: Table) -> None:
    """For a seat taken from a list, which may be in any channel of the server."""
    if table.guild_id != actor.guild_id or table.kind != "game" or not can_see(actor, table):
        raise Refusal("table-out-of-sight")


def is_at(actor: Actor, table: Table) -> bool:
    return table.place.channel_id == actor.place.channel_id


def can_see(actor: Actor, table: Table) -> bool:
    """Who is in a private thread is not known without a privileged intent, so only players and guests do."""
    belongs = table.seat_of(actor.person.id) is not None or actor.person.id in table.invited
    if table.place.private and not is_at(actor, table) and not belongs:
        return False
    rights = actor.rights_in(table.place.server_channel_id)
    return rights is not None and rights.sees


def moderates(actor: Actor, table: Table) -> bool:
    """Whether someone has a moderator's powers over a table. In a game that they play, they have none."""
    plays = table.status != "lobby" and table.has_seated(actor.person.id)
    return not plays and is_moderator_of_place(actor, table)


def is_moderator_of_place(actor: Actor, table: Table) -> bool:
    """From another channel, they must moderate both."""
    if not actor.is_moderator:
        return False
    if is_at(actor, table) or actor.is_manager:
        return True
    rights = actor.rights_in(table.place.server_channel_id)
    return rights is None or (rights.moderates and can_see(actor, table))
