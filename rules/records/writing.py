"""A record as text."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from rules.chance import Draw
from rules.records.record import FORMAT, Record, RecordError
from rules.records.replaying import play_out, set_up

_PACK_WIDTH = 400


def dumps(record: Record) -> str:
    """Write a record, to be saved as UTF-8."""
    result = "unfinished" if record.scores is None else " ".join(map(str, record.scores))
    lines = [
        f"Longtable record, format {FORMAT}",
        f"game: {record.game}",
        f"version: {record.version}",
        f"players: {record.players}",
        *(f"option {name}: {value}" for name, value in record.options.items()),
        *(f"player {seat}: {_json(name)}" for seat, name in enumerate(record.names, 1)),
        f"result: {result}",
        "",
        "set-up",
        *_chance(record.setup),
        *_moves(record),
        "",
        "pack",
        _laid_out(record.pack.to_json(), ""),
    ]
    return "\n".join(lines) + "\n"


def _chance(draws: Iterable[Draw]) -> Iterator[str]:
    return (f"      chance {draw.source} {draw.outcome}" for draw in draws)


def _moves(record: Record) -> Iterator[str]:
    turns = _turns(record)
    heading = None
    for move, entry in enumerate(record.entries):
        turn = turns[min(move, len(turns) - 1)]
        if heading != (turn, entry.seat):
            heading = (turn, entry.seat)
            name = f"  # {_json(record.names[entry.seat])}" if entry.seat < len(record.names) else ""
            yield f"\nturn {turn}, player {entry.seat + 1}{name}"
        yield f"{move + 1:4}. {entry.step}"
        yield from _chance(entry.draws)


def _turns(record: Record) -> list[int]:
    """Each move's turn, as far as the record replays: a broken one must still be written, to be studied."""
    turns = [1]
    with suppress(RecordError):
        state = set_up(record)
        for _ in play_out(record, state):
            turns.append(state.turn + 1)
    return turns


def _json(value: Any) -> str:
    """One line of JSON that keeps its accents and hides no character."""
    text = json.dumps(value, ensure_ascii=False)
    return (
        text if text.isprintable() else "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)
    )


def _laid_out(value: Any, indent: str) -> str:
    """JSON with about one component to a line."""
    text = _json(value)
    if len(text) <= _PACK_WIDTH or not isinstance(value, dict | list | tuple):
        return text
    inner = indent + " "
    if isinstance(value, dict):
        items = [f"{_json(str(key))}: {_laid_out(item, inner)}" for key, item in value.items()]
    else:
        items = [_laid_out(item, inner) for item in value]
    body = ",\n".join(inner + item for item in items)
    return f"{text[0]}\n{body}\n{indent}{text[-1]}"
