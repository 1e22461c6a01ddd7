"""A whole turn typed on one line: `take B; place n1; confirm`."""

import re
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


def read_turn(start: View, text: str, voice: Voice) -> TypedTurn:
    """Make a fresh draft of the text, or raise Mistyped."""
    pieces = [" ".join(piece.split()) for piece in re.split(r"[;\n]", text) if piece.strip()]
    confirmed = bool(pieces) and fold(pieces[-1]) in _spellings("command-confirm.name")
    if confirmed:
        pieces.pop()
    # Exact notation, as in a record, goes in as one tap, so that no default comes between its steps.
    with suppress(IllegalStep):
        draft = Draft(start)
        steps = tuple(map(GAMES[start.game].parse, pieces))
        draft.add(Tap(steps, label=pieces[-1] if pieces else "", afresh=bool(steps)))
        return TypedTurn(draft, confirmed)
    draft = Draft(start)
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
