"""Who may reach a table, and what they may see of it."""

from bot.model import Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.tables.change import Opened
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


def require_reach(actor: Actor, table: Table, *, from_afar: bool = False) -> None:
    """A control's id is only a claim: it must not reach another server's, channel's or person's table.

    `from_afar` lets those who have played at the table reach it from the server's other channels.
    """
    if table.guild_id != actor.guild_id or table.owner not in (None, actor.person.id):
        raise Refusal("table-gone")
    if table.place.gets_posts and not is_at(actor, table):
        if from_afar and table.has_seated(actor.person.id):
            return
        raise Refusal("table-elsewhere")


def is_at(actor: Actor, table: Table) -> bool:
    return table.place.channel_id == actor.place.channel_id


def can_see(actor: Actor, table: Table) -> bool:
    """Who is in a private thread is not known without a privileged intent, so only its players count."""
    if table.place.private and not is_at(actor, table) and table.seat_of(actor.person.id) is None:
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
