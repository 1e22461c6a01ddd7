"""From a table's log to its positions and its record. All of it is slow enough to run off the loop."""

from collections.abc import Iterable, Iterator, Sequence

from bot.model import Move, Table
from rules import GAMES, Event, State
from rules.game import Pack
from rules.log import Entry, replay
from rules.records import Record


def entries_of(table: Table, move: Move) -> Iterator[Entry]:
    parse = GAMES[table.game].parse
    return (Entry(move.seat, parse(text), tuple(draws)) for text, draws in move.steps)


def position_after(table: Table, pack: Pack, moves: Iterable[Move]) -> State:
    players = table.fixed_seats or len(table.seats)
    state = GAMES[table.game].start(
        players, table.seed, table.options, pack=pack, script=table.setup, version=table.version
    )
    for move in moves:
        for entry in entries_of(table, move):
            replay(state, entry)
    return state


def turns(table: Table, pack: Pack, moves: Iterable[Move]) -> Iterator[tuple[State, list[Event]]]:
    """Yield the set-up, then each finished turn's public events. The state is reused: copy what you keep."""
    state = position_after(table, pack, ())
    events: list[Event] = []
    yield state, []
    for move in moves:
        for entry in entries_of(table, move):
            replay(state, entry)
        events += move.events
        if move.ends_turn:
            yield state, events
            events = []


def own_events(table: Table, pack: Pack, moves: Sequence[Move], turn: int) -> list[Event]:
    """A turn's events as its player saw them. The log keeps only what was public."""
    state = position_after(table, pack, (move for move in moves if move.turn < turn))
    entries = [entry for move in moves if move.turn == turn for entry in entries_of(table, move)]
    return [event.seen_by(entry.seat) for entry in entries for event in replay(state, entry)]


def record_of(table: Table, pack: Pack, moves: Sequence[Move], names: Sequence[str]) -> Record:
    return Record(
        game=table.game,
        version=table.version,
        players=len(table.seats),
        options=table.options,
        pack=pack,
        names=tuple(names),
        setup=tuple(table.setup),
        entries=tuple(entry for move in moves for entry in entries_of(table, move)),
        scores=tuple(moves[-1].scores) if table.status == "finished" else None,
    )
