"""Plays a record out, checking every move."""

from collections.abc import Iterator, Sequence

from rules import log
from rules.chance import ChanceError
from rules.game import Game, State
from rules.records.record import Record, RecordError
from rules.registry import GAMES
from rules.steps import Event, IllegalStep


def replay(record: Record) -> State:
    """Return the last position, which has no seed, or raise RecordError."""
    state = set_up(record)
    for _ in play_out(record, state):
        pass
    return state


def positions(record: Record) -> Iterator[tuple[State, list[Event]]]:
    """Yield the set-up, then the position after each finished turn with that turn's events.

    Each state is independent of the others. The events still hold their secrets.
    """
    state = set_up(record)
    yield state.copy(), []
    turn = state.turn
    gathered: list[Event] = []
    for events in play_out(record, state):
        gathered += events
        if state.turn != turn:
            yield state.copy(), gathered
            turn, gathered = state.turn, []


def find_game(game_id: str, version: int) -> Game:
    """Return the game if its rules here can replay a record of that version."""
    if game_id not in GAMES:
        raise RecordError("unknown-game", f"'{game_id}' is not one of the games: {', '.join(GAMES)}")
    game = GAMES[game_id]
    if version > game.version:
        raise RecordError(
            "newer-rules",
            f"the game was played with version {version} of the rules of {game.title}, "
            f"and this Longtable has version {game.version}: upgrade it",
        )
    return game


def set_up(record: Record) -> State:
    game = find_game(record.game, record.version)
    try:
        state = game.start(
            record.players,
            None,
            record.options,
            pack=record.pack,
            script=record.setup,
            version=record.version,
        )
    except ValueError as error:
        raise RecordError("bad-setup", f"the game cannot be set up: {error}") from error
    if state.chance.unused:
        extra = " ".join(state.chance.unused[0])
        raise RecordError("bad-setup", f"the set-up has an outcome of chance too many: {extra}")
    state.chance.take_drawn()
    return state


def play_out(record: Record, state: State) -> Iterator[Sequence[Event]]:
    """Apply each entry to `state` and yield its events, then check the result."""
    for move, entry in enumerate(record.entries, 1):
        if not state.over and entry.seat != state.to_move:
            detail = (
                f"'{entry.step}' is played by player {entry.seat + 1} on player {state.to_move + 1}'s turn"
            )
            raise RecordError("wrong-seat", detail, move=move)
        try:
            events = log.replay(state, entry)
        except IllegalStep as error:
            detail = f"'{entry.step}' cannot be played: {error}"
            raise RecordError("illegal-step", detail, move=move, cause=error) from error
        except ChanceError as error:
            raise RecordError("wrong-chance", f"after '{entry.step}', {error}", move=move) from error
        yield events
    if record.scores is not None:
        check_result(record, state)


def check_result(record: Record, state: State) -> None:
    scores = tuple(state.scores) if state.over else None
    if scores != record.scores:
        detail = f"the record gives {_result(record.scores)}, but its moves lead to {_result(scores)}"
        raise RecordError("wrong-score", detail, move=len(record.entries) or None)


def _result(scores: Sequence[int] | None) -> str:
    return "an unfinished game" if scores is None else "the scores " + ", ".join(map(str, scores))
