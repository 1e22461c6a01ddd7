"""A whole turn typed on one line: `take B; place n1; confirm`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from render.draft import Draft, Tap
from render.registry import guide
from render.text import LOCALES, fold, say
from render.voice import Voice
from rules import GAMES, IllegalStep, View


class TypedTurn(NamedTuple):
    draft: Draft
    confirmed: bool
    # What was typed after a step that needs Confirm, and so was not played.
    left_over: str = ""


class Mistyped(Exception):
    def __init__(self, piece: str, error: IllegalStep, view: View) -> None:
        super().__init__(piece)
        self.piece = piece
        self.error = error
        self.view = view


def read_turn(start: View, text: str, voice: Voice, so_far: Sequence[Tap] = ()) -> TypedTurn:
    """Make a draft of the text, or raise Mistyped.

    Text that can open a turn starts afresh. Any other, such as a lone `confirm`, goes on from `so_far`.
    """
    pieces = [" ".join(piece.split()) for piece in re.split(r"[;\n]", text) if piece.strip()]
    confirmed = bool(pieces) and fold(pieces[-1]) in _spellings("command-confirm.name")
    if confirmed:
        pieces.pop()
    if so_far and not (pieces and _opens_a_turn(start, pieces[0], voice)):
        return _go_on(Draft.replayed(start, so_far), pieces, confirmed, voice)
    # Exact notation, as in a record, goes in as one tap, so that no default comes between its steps.
    with suppress(IllegalStep):
        draft = Draft(start)
        steps = tuple(map(GAMES[start.game].parse, pieces))
        draft.add(Tap(steps, label=pieces[-1] if pieces else "", afresh=bool(steps)))
        return TypedTurn(draft, confirmed)
    return _go_on(Draft(start), pieces, confirmed, voice)


def _opens_a_turn(start: View, piece: str, voice: Voice) -> bool:
    try:
        read_turn(start, piece, voice)
    except Mistyped:
        return False
    return True


def _go_on(draft: Draft, pieces: Sequence[str], confirmed: bool, voice: Voice) -> TypedTurn:
    for index, piece in enumerate(pieces):
        if draft.held:
            return TypedTurn(draft, False, "; ".join(pieces[index:]))
        try:
            _add(draft, piece, voice)
        except IllegalStep as error:
            if piece.lower() not in (str(step).lower() for step in draft.steps):
                raise Mistyped(piece, error, draft.view) from error
    return TypedTurn(draft, confirmed)


def _spellings(key: str) -> set[str]:
    return {fold(say(locale, key)) for locale in LOCALES}


def _add(draft: Draft, piece: str, voice: Voice) -> None:
    game = draft.start.game
    word, _, rest = piece.partition(" ")
    command = next(
        (c for c in guide(game).commands if fold(word) in _spellings(f"{game}-command-{c}.name")), None
    )
    try:
        draft.add(Tap((GAMES[game].parse(piece),), label=piece))
    except IllegalStep:
        if command is None:
            raise
        draft.add(Tap.of(guide(game).read(draft.view, command, rest, voice)))
