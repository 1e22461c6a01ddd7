"""A game looked back on: its turns, its files and its closing pictures. All of it blocks."""

from collections.abc import Sequence
from itertools import islice

from bot.model import Move, Table
from bot.model.names import picture_names, plain_names, plain_voice
from bot.tables.replay import record_of, turns
from render.animation import replay_gif
from render.chart import score_chart_png
from render.kit import sprite
from render.markdown import unformatted
from render.presentation import Scene
from render.registry import narrator
from rules import GAMES, records
from rules.game import Pack

REPLAY_SPRITE_BYTES = 24_000_000
REPLAY_FRAMES = 32


def scene_after(table: Table, pack: Pack, log: Sequence[Move], turn: int, locale: str) -> Scene:
    """What a spectator saw once `turn` turns had been played."""
    *_, (state, events) = islice(turns(table, pack, [move for move in log if move.turn < turn]), turn + 1)
    return Scene(state.view(None), locale, picture_names(table, locale), tuple(events))


def export(table: Table, pack: Pack, log: Sequence[Move], locale: str) -> tuple[str, bytes]:
    """Return a file's name and contents: the record once the game is over for good, else a transcript."""
    stem = f"{table.game}-{table.id}"
    if table.ended:
        record = record_of(table, pack, log, plain_names(table, locale))
        return f"{stem}.txt", records.dumps(record).encode()
    voice = plain_voice(table, locale)
    lines = [voice("transcript-title", game=GAMES[table.game].title, players=", ".join(voice.names)), ""]
    for state, events in islice(turns(table, pack, log), 1, None):
        told = narrator(table.game).narrate(events, state.view(None), voice)
        lines.append(f"{state.turn}. " + unformatted("\n".join(told), keep=voice.names))
    return f"{stem}-transcript.txt", "\n".join([*lines, ""]).encode()


def chart(table: Table, log: Sequence[Move]) -> bytes:
    scores = [move.scores for move in log if move.ends_turn]
    return score_chart_png(scores, picture_names(table, table.locale), table.locale)


def animation(table: Table, pack: Pack, log: Sequence[Move], max_bytes: int) -> bytes:
    """For a worker process, which draws one game at a time and so needs few sprites."""
    sprite.max_bytes = REPLAY_SPRITE_BYTES
    names = picture_names(table, table.locale)
    shown = {round(table.turn * frame / (REPLAY_FRAMES - 1)) for frame in range(REPLAY_FRAMES)}
    scenes = [
        Scene(state.view(None), table.locale, names, tuple(events))
        for state, events in turns(table, pack, log)
        if state.turn in shown
    ]
    return replay_gif(scenes, max_bytes)
