"""A table before its game starts."""

import secrets
from collections.abc import Iterable, Mapping

from bot.model import TABLE_OPTIONS, Person, Post, Seat, Table
from bot.model.actor import Actor
from bot.model.errors import Refusal
from bot.tables import clocks, notices
from bot.tables.change import Change, Opened
from render.text import LOCALES
from rules import GAMES
from rules.game import LEVELS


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


async def open_lobby(change: Change, opener: Person, invited: Iterable[int] = ()) -> None:
    table = change.table
    table.seats.insert(0, Seat(person=opener))
    table.invited = [user_id for user_id in dict.fromkeys(invited) if user_id != opener.id]
    if len(table.seats) + len(table.invited) > max(seat_counts(change)):
        raise Refusal("too-many-invited", most=max(seat_counts(change)))
    change.advance()
    await notices.call_all(change, change.post(Post(kind="lobby")), table.invited, "invitation")
    await _start_if_rematch(change, opener)


def _redraw(change: Change) -> None:
    change.advance()
    change.post(Post(kind="lobby"))


def _alter(change: Change) -> None:
    """The table is no longer the one that people accepted, so it waits for Start."""
    change.table.starts_itself = False
    _redraw(change)


def _require_seat(change: Change, person: Person) -> None:
    change.require("lobby")
    if change.table.seat_of(person.id) is None:
        raise Refusal("join-first")


async def join(change: Change, person: Person) -> None:
    change.require("lobby")
    table = change.table
    if table.seat_of(person.id) is not None:
        raise Refusal("already-seated")
    if person.id in table.invited:
        table.invited.remove(person.id)
    else:
        table.starts_itself = False
    free = max(seat_counts(change)) - len(table.seats)
    if free <= len(table.invited):
        raise Refusal("seats-reserved" if free else "table-full")
    table.seats.append(Seat(person=person))
    _redraw(change)
    await _start_if_rematch(change, person)


async def _start_if_rematch(change: Change, person: Person) -> None:
    """A rematch needs no Start: it begins once everyone invited has sat down."""
    table = change.table
    if table.starts_itself and not table.invited and len(table.seats) in seat_counts(change):
        await begin(change, person)


def leave(change: Change, person: Person) -> None:
    """Give up a seat, or decline an invitation. A lobby without people closes."""
    table = change.table
    if table.status == "running" and table.seat_of(person.id) is not None:
        raise Refusal("leave-running")
    change.require("lobby")
    if person.id in table.invited:
        table.invited.remove(person.id)
    else:
        del table.seats[change.seat_of(person)]
    if not table.players:
        table.status = "closed"
    _alter(change)


def close(change: Change) -> None:
    change.table.status = "closed"
    _redraw(change)


def add_computer(change: Change, person: Person, level: str) -> None:
    """A computer may take a seat that an invited person has left empty."""
    _require_seat(change, person)
    table = change.table
    if level not in LEVELS:
        raise Refusal("outdated")
    if len(table.seats) >= max(seat_counts(change)):
        raise Refusal("table-full")
    table.seats.append(Seat(computer=level))
    del table.invited[max(seat_counts(change)) - len(table.seats) :]
    _alter(change)


def remove_computer(change: Change, person: Person, level: str | None = None) -> None:
    _require_seat(change, person)
    seats = change.table.seats
    found = [n for n, seat in enumerate(seats) if seat.computer and level in (None, seat.computer)]
    if not found:
        raise Refusal("no-computer")
    del seats[found[-1]]
    _alter(change)


def rotate(change: Change, person: Person) -> None:
    """In a game that goes on from a record the seats differ, so people choose theirs."""
    _require_seat(change, person)
    change.table.seats.insert(0, change.table.seats.pop())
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


def set_options(change: Change, person: Person, values: Mapping[str, str]) -> None:
    _require_seat(change, person)
    if not values:
        raise Refusal("nothing-set")
    before = chosen(change.table)
    for name, value in values.items():
        choose(change.table, name, value)
    if chosen(change.table) != before:
        _alter(change)


def deal(change: Change, seed: int) -> None:
    """Set the game up for the seats as they stand."""
    table = change.table
    table.seed = seed
    state = change.game.start(len(table.seats), seed, table.options, pack=change.pack, version=table.version)
    table.setup = list(state.chance.take_drawn())
    change.set_position(state)


async def start(change: Change, actor: Actor) -> None:
    _require_seat(change, actor.person)
    await begin(change, actor.person)
    actor.require_posting()


async def begin(change: Change, present: Person | None = None) -> None:
    """Start the game. Someone `present` has just asked for it, and needs no ping."""
    table = change.table
    counts = seat_counts(change)
    if len(table.seats) not in counts:
        raise Refusal("too-few-players", least=min(count for count in counts if count > len(table.seats)))
    if not table.fixed_seats:
        secrets.SystemRandom().shuffle(table.seats)
        deal(change, new_seed())
    for seat in table.seats:
        seat.clock.bank, seat.since_turn = clocks.pace(table).bank, table.turn
    if any(seat.computer for seat in table.seats):
        table.unrated = table.unrated or "computer"
    table.status, table.invited = "running", []
    notices.note_presence(change, table.seat_of(present.id) if present else None)
    clocks.open_turn(table)
    _redraw(change)
    await notices.await_mover(change, change.board("post-begins"))
