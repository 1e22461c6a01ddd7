"""A turn, or a part of one, typed on one line: `take B; place n1; confirm`.

Every piece of the line is played, or else reported: as a mistake, as left over, or as already played.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from render.common.choices import joined
from render.draft import Draft, Tap
from render.markdown import escape
from render.presentation import Choice
from render.registry import guide
from render.text import clip, closest, fold
from render.typed_step import choice_meant, command_of, synonyms, view_after, voices
from render.voice import Voice
from rules import GAMES, IllegalStep, Step, View

_MOST_QUOTED = 200
# Where a piece may hold two steps. A sign such as the + of `Harvest + Move` binds its words together.
_BREAK = re.compile(r"(?P<marked>(?:\s*[,.!]|\s(?:and|then|et|puis)\b)+\s*)|(?<=\w)\s", re.IGNORECASE)
_MOST_BREAKS = 3


class TypedTurn(NamedTuple):
    draft: Draft
    confirmed: bool
    # What was typed after a step that needs Confirm, and so was not played.
    left_over: str = ""
    # The pieces that added nothing, since a default had played them.
    already: tuple[str, ...] = ()
    # Whether the line took the place of other choices.
    replaced: bool = False

    def notes(self, voice: Voice, left_over_key: str = "panel-left-over") -> list[str]:
        """What the player must be told of the line, in markdown."""
        notes = [voice("typed-replaced")] if self.replaced else []
        if self.already:
            notes.append(voice("typed-already", pieces=_quoted("; ".join(self.already))))
        if self.left_over:
            notes.append(voice(left_over_key, rest=_quoted(self.left_over)))
        return notes


def _quoted(text: str) -> str:
    return escape(clip(text, _MOST_QUOTED))


class Mistyped(Exception):
    """`index` counts the pieces before this one."""

    def __init__(self, piece: str, error: IllegalStep, view: View, index: int = 0) -> None:
        super().__init__(piece)
        self.piece = piece
        self.error = error
        self.view = view
        self.index = index


def read_turn(start: View, text: str, voice: Voice, so_far: Sequence[Tap] = ()) -> TypedTurn:
    """Make a draft of the text, or raise Mistyped.

    It goes on from `so_far` if it can. It starts afresh only if it makes the turn's main choice again.
    """
    pieces = [" ".join(piece.split()) for piece in re.split(r"[;\n]", text) if piece.strip()]
    if not so_far:
        return _afresh(start, pieces, voice)
    draft = Draft.replayed(start, so_far)
    fresh: TypedTurn | Mistyped
    try:
        fresh = _afresh(start, pieces, voice)
    except Mistyped as mistake:
        fresh = mistake
    restart = fresh if isinstance(fresh, TypedTurn) and _can_replace(fresh.draft) else None
    chosen = _all_steps(draft)
    if restart and chosen and _all_steps(restart.draft)[: len(chosen)] == chosen:
        return restart  # The line spells the draft out again.
    try:
        onward = _Line(draft, voice).read(pieces)
    except Mistyped as mistake:
        if restart:
            return restart._replace(replaced=True)
        raise (fresh if isinstance(fresh, Mistyped) and fresh.index > mistake.index else mistake) from None
    is_stuck = onward.left_over and onward.draft.taps == draft.taps
    return restart._replace(replaced=True) if restart and is_stuck else onward


def read_command(draft: Draft, command: str, text: str, voice: Voice) -> TypedTurn:
    """Add what was typed after one of the game's slash commands, or raise IllegalStep."""
    if draft.held:
        raise IllegalStep("confirm-first")
    line = _Line(draft, voice)
    line.add(text, command)
    return TypedTurn(line.draft, False, already=tuple(line.already))


def confirms_of(draft: Draft, voice: Voice) -> dict[str, Choice]:
    """The Confirm buttons of a draft that holds no step, by name."""
    return {
        joined(choice.label, choice.cost) or voice("held-end"): choice
        for choice in draft.prompt(voice).confirms
    }


def _afresh(start: View, pieces: Sequence[str], voice: Voice) -> TypedTurn:
    confirmed = bool(pieces) and _after_confirm(pieces[-1]) == ""
    notation = pieces[:-1] if confirmed else pieces
    # Exact notation, as in a record, goes in as one tap, so that no default comes between its steps.
    if notation:
        with suppress(IllegalStep):
            steps = tuple(map(GAMES[start.game].parse, notation))
            return TypedTurn(Draft(start).then(Tap(steps, label=notation[-1], afresh=True)), confirmed)
    return _Line(Draft(start), voice).read(pieces)


def _can_replace(draft: Draft) -> bool:
    """A sale or a swap alone is no reason to throw a draft away."""
    main_verbs = guide(draft.start.game).main_verbs
    return draft.ends_turn or any(step.verb in main_verbs for step in draft.steps)


def _all_steps(draft: Draft) -> list[Step]:
    return [*draft.steps, draft.held] if draft.held else draft.steps


def _after_confirm(piece: str) -> str | None:
    """What follows the word `confirm`, or None if the piece does not begin with it."""
    word, rest = re.split(r"[ :.!]+|$", piece, maxsplit=1)
    return rest if fold(word) in synonyms("typed-confirm") else None


def _is_back(game: str, piece: str) -> bool:
    return fold(piece) in synonyms("typed-back") and not command_of(game, piece)


class _Break(NamedTuple):
    first: str
    rest: str
    # By punctuation or a word such as `then`, and not by a mere space.
    is_marked: bool


def _breaks(game: str, piece: str) -> Iterator[_Break]:
    """The ways to read a piece as a step and then more, for those who type no semicolons."""
    for found in _BREAK.finditer(piece):
        first, rest = piece[: found.start()], piece[found.end() :]
        word = re.split(r"[ ,.!]", rest)[0]
        begins_a_step = command_of(game, rest) or _after_confirm(word) == "" or _is_back(game, word)
        if first and (begins_a_step or not rest) and (found["marked"] or " " in first):
            yield _Break(first, rest, bool(found["marked"]))


class _Line:
    """Adds pieces to a draft, one by one."""

    def __init__(self, draft: Draft, voice: Voice) -> None:
        self.draft = draft
        self.voice = voice
        self.already: list[str] = []
        # The defaults that have been typed, by their place among the steps. Each may be typed once.
        self._typed_defaults: set[int] = set()

    def read(self, pieces: Sequence[str]) -> TypedTurn:
        waiting, index = list(pieces), 0
        while waiting:
            piece = waiting.pop(0)
            which = _after_confirm(piece)
            if which is not None and not waiting:
                try:
                    self._choose_confirm(which)
                except IllegalStep as error:
                    raise Mistyped(piece, error, self.draft.view, index) from error
                return self._result(confirmed=True)
            if which is not None or (self.draft.held and not _is_back(self.draft.start.game, piece)):
                return self._result(left_over="; ".join([piece, *waiting]))
            if rest := self._play_first_step(piece, index):
                waiting.insert(0, rest)
            index += 1
        return self._result()

    def _play_first_step(self, piece: str, index: int) -> str:
        """Play the whole piece if it is one step, and else its start. Return what is left of it."""
        game, mistakes = self.draft.start.game, []
        for first, rest, is_marked in (_Break(piece, "", True), *islice(_breaks(game, piece), _MOST_BREAKS)):
            try:
                if _is_back(game, first):
                    self._back()
                else:
                    self.add(first)
            except IllegalStep as error:
                if is_marked:
                    mistakes.append(Mistyped(first, error, self.draft.view, index))
            else:
                return rest
        whole, *starts = mistakes
        raise starts[0] if starts else whole

    def add(self, text: str, command: str | None = None) -> None:
        draft = self.draft
        try:
            choice = choice_meant(draft.view, draft.focus, text, self.voice, command)
        except IllegalStep as error:
            if error.reason != "all-collected" and not self._claim_default(text, command):
                raise
            self.already.append(text)
        else:
            self.draft = draft.then(Tap.of(choice))

    def _result(self, *, confirmed: bool = False, left_over: str = "") -> TypedTurn:
        return TypedTurn(self.draft, confirmed, left_over, tuple(self.already))

    def _back(self) -> None:
        if not self.draft.taps:
            raise IllegalStep("nothing-to-take-back")
        self.draft = self.draft.back()
        self._typed_defaults = {index for index in self._typed_defaults if index < len(self.draft.steps)}

    def _choose_confirm(self, which: str) -> None:
        """Play the Confirm button that the words name, if there are any words."""
        draft = self.draft
        if not which:
            return
        if draft.held:
            names = [str(draft.held), *(draft.held_name(voice) for voice in voices(self.voice))]
            if not closest(which, names, lambda name: [name]):
                raise IllegalStep("no-such-confirm")
            return
        for voice in voices(self.voice):
            named = closest(which, confirms_of(draft, voice).items(), lambda pair: (pair[0], pair[1].key))
            if len(named) == 1:
                self.draft = draft.then(Tap.of(named[0][1]))
                return
        # What would follow the command of a button's last step: `confirm défausse`.
        verbs = {confirm.steps[-1].verb for confirm in draft.prompt(self.voice).confirms}
        for command in verbs.intersection(guide(draft.start.game).commands):
            with suppress(IllegalStep):
                self.add(which, command)
                return
        self.add(which)

    def _claim_default(self, text: str, command: str | None) -> bool:
        """Whether the text, typed just before one of the defaults, would have meant it."""
        steps = self.draft.steps
        untyped = {
            steps[index]: index for index in _defaults(self.draft) if index not in self._typed_defaults
        }
        for index in untyped.values():
            with suppress(IllegalStep):
                view = view_after(self.draft.start, steps[:index])
                tap = Tap.of(choice_meant(view, "", text, self.voice, command))
                meant = [step for step in tap.steps if _is_asked_for(tap, step)]
                if meant and all(step in untyped for step in meant):
                    self._typed_defaults |= {untyped[step] for step in meant}
                    return True
        return False


def _defaults(draft: Draft) -> Iterator[int]:
    """The places, among a draft's steps, of those that the player did not ask for."""
    asked: set[int] = set()
    so_far = Draft(draft.start)
    for tap in draft.taps:
        first = 0 if tap.afresh else len(so_far.steps)
        asked |= {first + index for index, step in enumerate(tap.steps) if _is_asked_for(tap, step)}
        so_far.add(tap)
    return (index for index in range(len(draft.steps)) if index not in asked)


def _is_asked_for(tap: Tap, step: Step) -> bool:
    """A choice's key is the step that it is about, or else begins with the verb of several."""
    if tap.key in map(str, tap.steps):
        return str(step) == tap.key
    verb = tap.key.partition(" ")[0]
    return step.verb == verb or all(other.verb != verb for other in tap.steps)
