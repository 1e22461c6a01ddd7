"""What a record holds, and why one is refused."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.chance import Draw
from rules.game import Pack
from rules.log import Entry
from rules.steps import IllegalStep

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_DETAIL = 400

REASONS = (
    "too-large",  # more than MAX_BYTES
    "not-a-record",  # another kind of file
    "damaged",  # a line that is unreadable, missing or out of place
    "newer-format",
    "unknown-game",
    "newer-rules",
    "bad-pack",
    "bad-setup",  # the players, the options or the first draws
    "wrong-seat",
    "illegal-step",  # `cause` says why
    "wrong-chance",
    "wrong-score",
)


@dataclass(frozen=True)
class Record:
    """A game from its set-up on. Its draws show every secret so far, but not the seed."""

    game: str
    version: int
    players: int
    options: Mapping[str, str]
    pack: Pack
    names: tuple[str, ...]
    setup: tuple[Draw, ...]
    entries: tuple[Entry, ...]
    scores: tuple[int, ...] | None  # None while the game is unfinished


class RecordError(ValueError):
    """A refused record. `move` counts its steps from 1, and `reason` is one of REASONS.

    `detail` is English, short and on one line. It may quote the file, so escape it like a name.
    """

    def __init__(
        self,
        reason: str,
        detail: str,
        *,
        move: int | None = None,
        line: int | None = None,
        cause: IllegalStep | None = None,
    ) -> None:
        super().__init__(reason, detail)
        shown = "".join(c if c.isprintable() else " " for c in detail[:MAX_DETAIL])
        self.reason = reason
        self.detail = shown + ("…" if len(detail) > MAX_DETAIL else "")
        self.move = move
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        places = (("move", self.move), ("line", self.line))
        place = ", ".join(f"{word} {number}" for word, number in places if number is not None)
        return f"{place}: {self.detail}" if place else self.detail
