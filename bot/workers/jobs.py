"""What runs in worker processes. Kept apart so that a worker does not load Discord."""

import math
import multiprocessing
import os
import random
import signal
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from bot.runtime import memory
from rules import GAMES, Step, View, records, review
from rules.game import Budget
from rules.kit.trial import Trial, needs_confirm
from rules.records import Record
from rules.registry import BUILT_IN
from rules.review import Turn

HASTY_SECONDS = 0.05
REVIEW_SECONDS = 0.5


def plan(view: View, level: str, seed: int) -> Sequence[Step]:
    return tuple(GAMES[view.game].plan(view, level, seed))


def plan_in_haste(view: View, level: str, seed: int) -> Sequence[Step]:
    """For a move that has spent most of its time in the queue."""
    return tuple(GAMES[view.game].plan(view, level, seed, Budget(seconds=HASTY_SECONDS)))


def plan_by_nodes(view: View, level: str, seed: int) -> Sequence[Step]:
    """With no limit in seconds, so that the steps are the same on any machine, however busy."""
    return tuple(GAMES[view.game].plan(view, level, seed, Budget(seconds=math.inf)))


def read_record(data: bytes) -> records.Record | records.RecordError:
    """The refusal is returned, since an error's text never leaves a worker."""
    try:
        return records.loads(data)
    except records.RecordError as error:
        return error


def review_some(record: Record, first: int) -> tuple[tuple[float, ...], bool, list[Turn]]:
    """`rules.review.opening`, and the turns from `first` on that a short job has time for."""
    turns, until = [], time.process_time() + REVIEW_SECONDS
    for turn in review.review(record, first):
        turns.append(turn)
        if time.process_time() > until:
            break
    return *review.opening(record), turns


def fallback_move(view: View, seed: int) -> Sequence[Step]:
    """For the host itself to find when no worker can. A plug-in's own search may be what hangs."""
    if view.game in BUILT_IN:
        with suppress(Exception):
            steps = plan(view, "easy", seed)
            if Trial.of(GAMES[view.game], view).then(*steps).held:
                return steps
    return quick_move(view, seed)


def quick_move(view: View, seed: int) -> list[Step]:
    """Some legal steps that get the turn over with."""
    state, dice = GAMES[view.game].sample(view, seed), random.Random(seed)
    steps: list[Step] = []
    while True:
        legal = state.legal_steps()
        steps.append(next((step for step in legal if state.ends_turn(step)), None) or dice.choice(legal))
        if needs_confirm(state, steps[-1]):
            return steps
        state.apply(steps[-1])


def serve(pipe: Any, niceness: int) -> None:
    """Answer each (function, arguments) with (fault, outcome), for as long as the host lives."""
    # Ctrl+C reaches the whole process group; the host decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Whole boards as single blocks fragment the heap. Pillow reads this when it is imported.
    os.environ.setdefault("PILLOW_BLOCK_SIZE", "64k")
    memory.settle()
    memory.keep_trimming()
    threading.Thread(target=_end_with_host, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            function, args = pipe.recv()
            pipe.send(_attempt(function, args))


def _attempt(function: Callable[..., Any], args: Sequence[Any]) -> tuple[str | None, Any]:
    try:
        return None, function(*args)
    except Exception as error:
        # Not the error's text, which may quote a hand.
        return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}", None


def _end_with_host() -> None:
    if host := multiprocessing.parent_process():
        host.join()
        os._exit(0)
