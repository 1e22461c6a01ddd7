"""Text as a record."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from rules.chance import Draw
from rules.decoding import decode
from rules.game import Game, Pack, settle_options
from rules.log import Entry
from rules.packs import PackError
from rules.records.record import FORMAT, MAX_BYTES, Record, RecordError
from rules.records.replaying import check_result, find_game, replay
from rules.steps import IllegalStep

_NUMBER = "([0-9]{1,9})"
_TITLE = re.compile(rf"longtable record, format {_NUMBER}", re.I)
_TURN = re.compile(rf"turn [0-9]+, player {_NUMBER}(?: #.*)?", re.I)
_MOVE = re.compile(rf"{_NUMBER}\. (.+)")
_CHANCE = re.compile(r"chance (\S+) (\S+)", re.I)
_SCORES = re.compile(r"-?[0-9]{1,9}(?: -?[0-9]{1,9})*")


@dataclass
class _Line:
    number: int
    raw: str

    def __post_init__(self) -> None:
        self.text = " ".join(self.raw.split())

    def damaged(self, detail: str, move: int | None = None) -> RecordError:
        return RecordError("damaged", detail, move=move, line=self.number)


@dataclass
class _Move:
    line: _Line
    seat: int
    text: str
    draws: list[Draw] = field(default_factory=list)


def loads(data: bytes) -> Record:
    """Read a record and check it by playing it out, or raise RecordError."""
    head, body, pack_line, pack_text = _sections(data)
    header = _Header(head)
    version = header.number("version")
    game = find_game(header.take("game").text.lower(), version)
    players = header.number("players")
    result = header.take("result")
    names, options = header.names(), header.options(game)
    setup, moves = _moves(body)
    pack = _pack(game, pack_line, pack_text)
    if names and len(names) != players:
        raise RecordError("damaged", f"there are {players} players, but names for {len(names)}")
    entries = tuple(_entry(game, number, move) for number, move in enumerate(moves, 1))
    record = Record(game.id, version, players, options, pack, names, setup, entries, _scores(result))
    try:
        check_result(record, replay(record))
    except RecordError as error:
        if error.reason == "wrong-score":
            error.line = result.number
        elif error.move is not None:
            error.line = moves[error.move - 1].line.number
        raise
    return record


def _sections(data: bytes) -> tuple[list[_Line], list[_Line], int, str]:
    """Split a file into its header, its moves, and its pack with the line before it."""
    if len(data) > MAX_BYTES:
        raise RecordError("too-large", f"a record is at most {MAX_BYTES:,} bytes, and this file is larger")
    try:
        raw = decode(data).split("\n")
    except ValueError as error:
        raise RecordError("not-a-record", str(error)) from error
    lines = [_Line(number, text) for number, text in enumerate(raw, 1) if text.lstrip()[:1] not in ("", "#")]
    title = _TITLE.fullmatch(lines[0].text) if lines else None
    if title is None:
        raise RecordError("not-a-record", f"a record begins with 'Longtable record, format {FORMAT}'")
    if int(title[1]) > FORMAT:
        detail = f"the record has format {title[1]}, and this Longtable reads format {FORMAT}: upgrade it"
        raise RecordError("newer-format", detail, line=lines[0].number)
    words = [line.text.lower() for line in lines]
    if "pack" not in words:
        last = next(
            (int(found[1]) for line in reversed(lines) if (found := _MOVE.fullmatch(line.text))), None
        )
        raise lines[-1].damaged("the record is cut short: it has no 'pack' section", last)
    end = words.index("pack")
    if "set-up" not in words[:end]:
        raise RecordError("damaged", "the line 'set-up' is missing")
    start = words.index("set-up")
    return lines[1:start], lines[start + 1 : end], lines[end].number, "\n".join(raw[lines[end].number :])


class _Header:
    """The `key: value` lines, each taken once so that what is left over can be refused."""

    def __init__(self, lines: list[_Line]) -> None:
        self._values: dict[str, _Line] = {}
        for line in lines:
            label, colon, value = line.raw.partition(":")
            key = " ".join(label.lower().split())
            if not colon:
                raise line.damaged(f"expected 'key: value', not '{line.text}'")
            if key in self._values:
                raise line.damaged(f"'{key}' is given twice")
            self._values[key] = _Line(line.number, value.strip())

    def take(self, key: str) -> _Line:
        if key not in self._values:
            raise RecordError("damaged", f"the line '{key}:' is missing")
        return self._values.pop(key)

    def number(self, key: str) -> int:
        value = self.take(key)
        if not re.fullmatch(_NUMBER, value.text) or not int(value.text):
            raise value.damaged(f"'{key}' must be a whole number from 1, not '{value.text}'")
        return int(value.text)

    def names(self) -> tuple[str, ...]:
        names: list[str] = []
        while (key := f"player {len(names) + 1}") in self._values:
            value = self.take(key)
            try:
                name = _json(value.raw)
            except ValueError:
                name = None
            if not isinstance(name, str):
                raise value.damaged(f"the name of {key} must be text in double quotes")
            names.append(name)
        return tuple(names)

    def options(self, game: Game) -> dict[str, str]:
        """Read all that is left."""
        options: dict[str, str] = {}
        for key, value in self._values.items():
            if not key.startswith("option "):
                raise value.damaged(f"'{key}' does not belong here")
            option = {key.removeprefix("option "): value.text.lower()}
            try:
                settle_options(game.options, option)
            except ValueError as error:
                raise RecordError("bad-setup", str(error), line=value.number) from error
            options |= option
        return options


def _scores(result: _Line) -> tuple[int, ...] | None:
    if result.text.lower() == "unfinished":
        return None
    if not _SCORES.fullmatch(result.text):
        raise result.damaged(f"the result must be 'unfinished' or each player's points, not '{result.text}'")
    return tuple(map(int, result.text.split()))


def _moves(lines: list[_Line]) -> tuple[tuple[Draw, ...], list[_Move]]:
    setup: list[Draw] = []
    moves: list[_Move] = []
    seat = None
    for line in lines:
        expected = len(moves) + 1
        if found := _CHANCE.fullmatch(line.text):
            (moves[-1].draws if moves else setup).append(Draw(found[1], found[2]))
        elif found := _TURN.fullmatch(line.text):
            seat = int(found[1]) - 1
        elif not (found := _MOVE.fullmatch(line.text)):
            raise line.damaged(
                f"expected a turn, a move or an outcome of chance, not '{line.text}'", expected
            )
        elif int(found[1]) != expected:
            raise line.damaged(f"move {found[1]} stands where move {expected} should be", expected)
        elif seat is None:
            raise line.damaged("a line such as 'turn 1, player 1' must come before the first move", expected)
        else:
            moves.append(_Move(line, seat, found[2]))
    return tuple(setup), moves


def _entry(game: Game, number: int, move: _Move) -> Entry:
    try:
        return Entry(move.seat, game.parse(move.text), tuple(move.draws))
    except IllegalStep as error:
        detail = f"'{move.text}' is not a step of {game.title}"
        raise RecordError("illegal-step", detail, move=number, line=move.line.number, cause=error) from error


def _pack(game: Game, line: int, text: str) -> Pack:
    try:
        data = _json(text)
    except json.JSONDecodeError as error:
        detail = f"the pack is cut short or damaged ({error.msg})"
        raise RecordError("damaged", detail, line=line + error.lineno) from error
    except ValueError as error:
        raise RecordError("damaged", f"the pack is damaged ({error})", line=line) from error
    if not isinstance(data, dict):
        raise RecordError("damaged", "the pack must be a JSON object", line=line)
    # The one default pack has its tables and pictures cached already.
    if data == game.default_pack.to_json():
        return game.default_pack
    try:
        return game.load_pack(data)
    except PackError as error:
        detail = "the pack is not valid: " + "; ".join(map(str, error.faults))
        raise RecordError("bad-pack", detail, line=line) from error


def _json(text: str) -> Any:
    """Read JSON that can be stored again: JSON allows halves of a character, and UTF-8 does not."""
    try:
        value = json.loads(text)
        json.dumps(value, ensure_ascii=False).encode()
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    return value
