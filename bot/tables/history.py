"""A game looked back on: its turns, its files and its closing pictures. All of it blocks."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.model import Move, Seat, Table, Tenure
from bot.model.names import picture_names, plain_names, plain_voice, played_by
from bot.model.table import STAND_IN
from bot.tables.replay import entries_of, position_after, record_of, turns
from render.animation import replay_gif
from render.chart import score_chart_png
from render.kit import sprite
from render.markdown import unformatted
from render.presentation import Scene
from render.registry import narrator
from render.text import say
from rules import GAMES, Event, State, View, records
from rules.game import Pack
from rules.log import replay

REPLAY_SPRITE_BYTES = 14_000_000
REPLAY_FRAMES = 32


class Moment(NamedTuple):
    """A position as a spectator saw it."""

    scene: Scene
    # The table for naming who played then.
    table: Table


def _tenure_at(seat: Seat, turn: int) -> Tenure:
    """Nobody is known before the turn at which a table played on from another game."""
    return next((each for each in (seat, *reversed(seat.earlier)) if each.since_turn <= turn), Tenure())


def _player(seat: Seat, move: Move) -> Tenure:
    tenure = _tenure_at(seat, move.turn)
    return Tenure(computer=STAND_IN) if tenure.person and not move.by_person else tenure


def person_who_played(table: Table, move: Move) -> int | None:
    person = _player(table.seats[move.seat], move).person
    return person.id if person else None


def within_turn(
    table: Table, pack: Pack, log: Sequence[Move], turn: int, steps: int
) -> tuple[View, list[Event]]:
    """What the mover saw after the first steps of a turn, and their events."""
    state = position_after(table, pack, (move for move in log if move.turn < turn))
    seat = state.to_move
    begun = [entry for move in log if move.turn == turn for entry in entries_of(table, move)][:steps]
    events = [event.seen_by(seat) for entry in begun for event in replay(state, entry)]
    return state.view(seat), events


def as_played(table: Table, log: Sequence[Move], turn: int) -> Table:
    """The table once `turn` turns had been played. A seat goes by whoever played its turn nearest to then."""
    if table.kind == "record":
        # A record has one name for each seat, and does not say who played what.
        return table
    just_played = [move for move in log if move.turn == turn - 1][-1:]
    to_play = [move for move in log if move.turn == turn][:1]
    nearest_first = [*just_played, *to_play, *(move for move in reversed(log) if move.turn < turn)]
    players = []
    for index, seat in enumerate(table.seats):
        tenure = _tenure_at(seat, turn)
        move = next((move for move in nearest_first if move.seat == index), None)
        counts = move and (move.turn == turn - 1 or move.turn >= tenure.since_turn)
        players.append(_player(seat, move) if move and counts else tenure)
    return played_by(table, players)


def _moment(table: Table, log: Sequence[Move], state: State, events: Sequence[Event], locale: str) -> Moment:
    then = as_played(table, log, state.turn)
    # The last picture names the winner, and so follows the podium.
    names = picture_names(table if state.over else then, locale)
    return Moment(Scene(state.view(None), locale, names, tuple(events)), then)


def moment_after(table: Table, pack: Pack, log: Sequence[Move], turn: int, locale: str) -> Moment:
    *_, (state, events) = islice(turns(table, pack, [move for move in log if move.turn < turn]), turn + 1)
    return _moment(table, log, state, events, locale)


def export(table: Table, pack: Pack, log: Sequence[Move], locale: str) -> tuple[str, bytes]:
    """Return a file's name and contents: the record once the game is over for good, else a transcript."""
    stem = f"{table.game}-{table.id}"
    if table.ended:
        record = record_of(table, pack, log, plain_names(table, locale))
        return f"{stem}.txt", records.dumps(record).encode()
    return f"{stem}-transcript.txt", _transcript(table, pack, log, locale).encode()


def _transcript(table: Table, pack: Pack, log: Sequence[Move], locale: str) -> str:
    lines, voices = [], []
    for state, events in islice(turns(table, pack, log), 1, None):
        voice = plain_voice(as_played(table, log, state.turn), locale)
        voices.append(voice)
        told = narrator(table.game).narrate(events, state.view(None), voice)
        lines.append(f"{state.turn}. " + unformatted("\n".join(told), keep=voice.names))
    voices.append(plain_voice(table, locale))
    players = dict.fromkeys(voice.name(seat) for seat in range(len(table.seats)) for voice in voices)
    title = say(locale, "transcript-title", game=GAMES[table.game].title, players=", ".join(players))
    return "\n".join([title, "", *lines, ""])


def chart(table: Table, pack: Pack, log: Sequence[Move]) -> tuple[bool, bytes]:
    """Whether the game projects its totals, and their chart."""
    views = [state.view(None) for state, _ in islice(turns(table, pack, log), 1, None)]
    projects = any(view.projected != view.scores for view in views)
    title = say(table.locale, "picture-projected-title" if projects else "picture-chart-title")
    totals = [view.projected for view in views]
    return projects, score_chart_png(totals, picture_names(table, table.locale), table.locale, title)


def animation(table: Table, pack: Pack, log: Sequence[Move], max_bytes: int) -> bytes:
    """For a worker process, which draws one game at a time and so needs few sprites."""
    sprite.max_bytes = REPLAY_SPRITE_BYTES
    shown = {round(table.turn * frame / (REPLAY_FRAMES - 1)) for frame in range(REPLAY_FRAMES)}
    scenes = [
        _moment(table, log, state, events, table.locale).scene
        for state, events in turns(table, pack, log)
        if state.turn in shown
    ]
    return replay_gif(scenes, max_bytes)
