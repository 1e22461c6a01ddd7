"""One worker process, which can be killed alone: the standard library's pools cannot do that."""

import multiprocessing
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from bot.workers import jobs


class WorkerFailed(Exception):
    """A job raised, overran or lost its process. The text says which, and holds none of the job's data."""


class WorkerOverran(WorkerFailed):
    """A job ran out of time."""


class WorkerDied(WorkerFailed):
    """A job lost its process."""


class Worker:
    """It answers jobs in the order in which they were sent. Every method blocks."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=jobs.serve, args=(theirs, niceness), daemon=True)
        with theirs:
            self.process.start()

    def call(self, seconds: float, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        self.send(pickle.dumps((function, args)))
        return self.receive(seconds)

    def send(self, job: bytes) -> None:
        """`job` is a pickled function with its arguments. A dead process is for `receive` to report."""
        with suppress(OSError):
            self._pipe.send_bytes(job)

    def receive(self, seconds: float) -> Any:
        try:
            if not self._pipe.poll(seconds):
                raise WorkerOverran(f"no answer within {seconds:.3g} s")
            fault, outcome = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerDied("the worker died") from None
        if fault:
            raise WorkerFailed(fault)
        return outcome

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
