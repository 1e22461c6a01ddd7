"""What the player to move has missed, for a board to mark."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot import store
from bot.model import Move
from bot.store import Database
from render.presentation import Scene
from rules import Event

# More turns than anyone waits in the games that we ship.
MOST_TURNS = 24


async def with_missed_turns(db: Database, table_id: int, scene: Scene) -> Scene:
    if scene.view.over:
        return scene
    try:
        log = await store.moves.since(db, table_id, scene.view.turn - MOST_TURNS)
    except store.moves.CorruptLog:
        # The board matters more than its marks.
        return scene
    return replace(scene, earlier=_missed(scene, log))


def since_turn_of(seat: int, log: Sequence[Move]) -> tuple[Event, ...]:
    """The public events of the moves after this seat's last."""
    by_others = list(takewhile(lambda move: move.seat != seat, reversed(log)))
    return tuple(event for move in reversed(by_others) for event in move.events)


def _missed(scene: Scene, log: Sequence[Move]) -> tuple[Event, ...]:
    """The public events since the mover's last turn, up to the scene's own."""
    played = [move for move in log if move.turn < scene.view.turn]
    if not played or played[-1].turn != scene.view.turn - 1:
        # No turn was played yet, or this position has been undone since.
        return ()
    events = since_turn_of(scene.view.to_move, played)
    own = len(scene.events)
    return events[:-own] if own and events[-own:] == scene.events else events
