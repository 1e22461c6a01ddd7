"""A table before its game starts."""

import secrets
from collections.abc import Iterable

from bot.model import TABLE_OPTIONS, Person, Post, Seat, Table
from bot.model.errors import Refusal
from bot.tables import clocks, consent, notices
from bot.tables.change import Change, Opened
from render.text import LOCALES
from rules import GAMES
from rules.game import Pack

# The least time between two calls to a creator, whose table may fill and empty again.
BETWEEN_CALLS = clocks.HOUR


def new_seed() -> int:
    return secrets.randbits(128)


def choices(game: str) -> dict[str, tuple[str, ...]]:
    """Everything that a lobby can set, with its values."""
    return {**dict(GAMES[game].options), **TABLE_OPTIONS, "language": LOCALES}


def chosen(table: Table) -> dict[str, str]:
    return {**table.options, **table.table_options, "language": table.locale}


def possible_changes(table: Table) -> list[tuple[str, str]]:
    """Each setting, with each other value that it could usefully take now."""
    present, settings = chosen(table), choices(table.game)
    if table.fixed_seats:
        settings = {name: values for name, values in settings.items() if name not in table.options}
    if present["pace"] == "relaxed":
        del settings["timeout"]
    return [(name, value) for name, values in settings.items() for value in values if value != present[name]]


def seat_counts(opened: Opened) -> tuple[int, ...]:
    return (opened.table.fixed_seats,) if opened.table.fixed_seats else opened.pack.player_counts


def most_seats(table: Table, pack: Pack) -> int:
    return table.fixed_seats or table.size or max(pack.player_counts)


def free_seats(table: Table, pack: Pack) -> int:
    """The seats that are neither taken nor kept for someone."""
    return max(0, most_seats(table, pack) - len(table.seats) - len(table.invited))


def require_room(table: Table, pack: Pack, people: Iterable[int]) -> None:
    if len(table.seats) + len(set(people)) > (most := most_seats(table, pack)):
        raise Refusal("too-many-invited", most=most)


async def open_lobby(change: Change, opener: Person, invited: Iterable[int] = ()) -> None:
    table = change.table
    table.invited = [user_id for user_id in dict.fromkeys(invited) if user_id != opener.id]
    require_room(table, change.pack, [opener.id, *table.invited])
    table.seats.insert(0, Seat(person=opener, is_creator=True))
    consent.give(change, table.seats[0])
    await notices.call_all(change, _redraw(change), table.invited, "invitation")
    await _move_on(change, opener)


def _redraw(change: Change) -> Post:
    change.advance()
    return change.post(Post(kind="lobby"))


async def settle(change: Change, present: Person | None = None) -> None:
    """Show a change, and start the game if it is now ready. Someone `present` has it before their eyes."""
    table = change.table
    if present and (seat := table.seat_of(present.id)) is not None:
        consent.give(change, table.seats[seat])
    _redraw(change)
    await _move_on(change, present)


async def _move_on(change: Change, present: Person | None) -> None:
    table = change.table
    is_full = len(table.seats) == most_seats(table, change.pack)
    if table.starting or (is_full and table.size):
        if not await consent.ask(change):
            await begin(change, present)
        elif change.moderator:
            change.notice("notice-lobby-starting", by=change.moderator)
    elif is_full:
        await _call_creator(change, present)
    else:
        table.held_calls = [held for held in table.held_calls if held.about != "full"]


async def _call_creator(change: Change, present: Person | None) -> None:
    table, creator = change.table, change.table.creator
    called_lately = table.called_at is not None and change.steady - table.called_at < BETWEEN_CALLS
    if creator and not called_lately and not (present and present.id == creator.id):
        table.called_at = change.steady
        await notices.tell(change, [creator.id], "full")


def obstacle(table: Table, pack: Pack, user_id: int) -> Refusal | None:
    """Why someone cannot take a seat in this lobby, if they cannot."""
    if table.seat_of(user_id) is not None:
        return Refusal("already-seated")
    if user_id in table.invited:
        return None
    if user_id in table.removed:
        return Refusal("removed")
    if table.private:
        return Refusal("table-private")
    if not free_seats(table, pack):
        return Refusal("seats-reserved" if table.invited else "table-full")
    return None


async def join(change: Change, person: Person, *, seen: str = "", from_afar: bool = False) -> None:
    """Take a seat, or accept what has changed since. `seen` is as for `consent.give`."""
    change.require("lobby")
    table = change.table
    if person.id not in consent.awaited(table):
        if refusal := obstacle(table, change.pack, person.id):
            raise refusal
        table.invited = [user_id for user_id in table.invited if user_id != person.id]
        table.seats.append(Seat(person=person))
    consent.give(change, table.seats[change.seat_of(person)], seen)
    _redraw(change)
    await _move_on(change, None if from_afar else person)


async def accept(change: Change, person: Person, seen: str) -> None:
    """Say yes to the settings with this fingerprint, and to starting now."""
    change.require("lobby")
    if change.table.seat_of(person.id) is None:
        raise Refusal("join-first")
    if seen != consent.fingerprint(change.table):
        raise Refusal("settings-changed")
    await settle(change, person)


async def leave(change: Change, person: Person) -> None:
    """Give up a seat, or decline an invitation. A lobby without people closes."""
    table = change.table
    if table.status == "running" and table.seat_of(person.id) is not None:
        raise Refusal("leave-running")
    change.require("lobby")
    creator = table.creator
    if person.id in table.invited:
        table.invited.remove(person.id)
    else:
        del table.seats[change.seat_of(person)]
        table.starting = False
    if table.creator is None:
        close(change)
        return
    await settle(change)
    if table.status == "lobby" and table.creator != creator:
        change.notice("notice-new-creator", new=table.creator)


def close(change: Change) -> None:
    change.table.status = "closed"
    _redraw(change)


def choose(table: Table, name: str, value: str) -> None:
    if value not in choices(table.game).get(name, ()):
        raise Refusal("no-such-option", game=GAMES[table.game].title)
    if name == "language":
        table.locale = value
    elif name in TABLE_OPTIONS:
        table.table_options[name] = value
    elif table.fixed_seats:
        raise Refusal("options-fixed")
    else:
        table.options[name] = value


def deal(change: Change, seed: int) -> None:
    """Set the game up for the seats as they stand."""
    table = change.table
    table.seed = seed
    state = change.game.start(len(table.seats), seed, table.options, pack=change.pack, version=table.version)
    table.setup = list(state.chance.take_drawn())
    change.set_position(state)


def require_enough(opened: Opened) -> None:
    counts, seated = seat_counts(opened), len(opened.table.seats)
    if seated not in counts:
        raise Refusal("too-few-players", least=min(count for count in counts if count > seated))


async def begin(change: Change, present: Person | None = None) -> None:
    """Start the game. Someone `present` has just asked for it, and needs no ping."""
    table = change.table
    require_enough(change)
    if not table.fixed_seats:
        # A league has chosen the order.
        if not table.fixture:
            secrets.SystemRandom().shuffle(table.seats)
        deal(change, new_seed())
    for seat in table.seats:
        seat.clock.bank, seat.since_turn = clocks.pace(table).bank, table.turn
    table.unrated = table.unrated_at_start
    table.status, table.invited, table.removed = "running", [], []
    notices.note_presence(change, table.seat_of(present.id) if present else None)
    clocks.open_turn(table)
    _redraw(change)
    await notices.await_mover(change, change.board("post-begins"))
