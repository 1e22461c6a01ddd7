"""What runs in worker processes. Kept apart so that a worker does not load Discord."""

from collections.abc import Sequence

from rules import GAMES, Step, View


def plan(view: View, level: str, seed: int) -> Sequence[Step]:
    return tuple(GAMES[view.game].plan(view, level, seed))
