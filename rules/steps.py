"""What goes into a game (steps) and what comes out (events, refusals). All of it is plain data."""

from typing import Any, NamedTuple

Json = dict[str, Any]


class Step(NamedTuple):
    """One small decision. Its text, such as `sell wood n1`, means the same in every language."""

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


class Event(NamedTuple):
    """Something that happened. `data` is public JSON; `secret` is for `seat` alone."""

    kind: str
    seat: int | None
    data: Json
    secret: Json | None = None

    def seen_by(self, seat: int | None) -> "Event":
        """Return the event as a seat, or a spectator (None), may know it."""
        if self.secret is None or (seat is not None and seat == self.seat):
            return self
        return self._replace(secret=None)


class IllegalStep(ValueError):
    """A step that cannot be read or played. The state is as it was.

    `reason` is a short key such as `river-broken`, and `details` is JSON data. `render` makes
    the sentence.
    """

    def __init__(self, reason: str, /, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        facts = ", ".join(f"{key}: {value}" for key, value in self.details.items())
        return self.reason.replace("-", " ") + (f" ({facts})" if facts else "")
