"""Whose job runs next: by urgency, then by equal time for each server, and for each person in it."""

from collections import deque
from collections.abc import Hashable, Sequence
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

Job = TypeVar("Job")

# Seconds for which waiting people can keep the computer's turns back. After that the two share equally.
HEAD_START = 5


class Urgency(IntEnum):
    # Someone is looking at "thinking…": a hint, an export, a load.
    WAITING = 0
    # A game cannot go on without it.
    TURN = 1
    # Runs only when nothing else waits. Nothing interrupts it, so each job should take about a second.
    BACKGROUND = 2


class Claim(NamedTuple):
    """For whom a job is done."""

    urgency: Urgency = Urgency.TURN
    # 0 outside any server.
    guild_id: int = 0
    user_id: int = 0

    @property
    def path(self) -> tuple[int, int]:
        """Someone outside any server counts as a server of their own."""
        return self.guild_id or self.user_id, self.user_id


class _Share(Generic[Job]):
    """Start-time fair queueing: of the parts that have jobs, the one that has had least time goes next."""

    def __init__(self) -> None:
        self.size = 0
        self._jobs = deque[Job]()
        self._parts: dict[Hashable, _Share[Job]] = {}
        self._spent = 0.0
        self._running = 0
        # What the part last served had spent. A part that was idle starts from here, so it saves nothing up.
        self._clock = 0.0

    def add(self, path: Sequence[Hashable], job: Job) -> None:
        self.size += 1
        if not path:
            self._jobs.append(job)
            return
        part = self._parts.setdefault(path[0], _Share())
        part._spent = max(part._spent, self._clock)
        part.add(path[1:], job)

    def remove(self, path: Sequence[Hashable], job: Job) -> None:
        self.size -= 1
        if path:
            self._parts[path[0]].remove(path[1:], job)
        else:
            self._jobs.remove(job)
        self._tidy()

    def take(self) -> Job:
        self.size -= 1
        self._running += 1
        if self._jobs:
            return self._jobs.popleft()
        waiting = (part for part in self._parts.values() if part.size)
        part = min(waiting, key=lambda part: (part._running, part._spent))
        self._clock = max(self._clock, part._spent)
        return part.take()

    def charge(self, path: Sequence[Hashable], seconds: float) -> None:
        self._running -= 1
        self._spent += seconds
        if path:
            self._parts[path[0]].charge(path[1:], seconds)
        self._tidy()

    @property
    def _busy(self) -> bool:
        return bool(self.size or self._running)

    def _tidy(self) -> None:
        """Forget the idle parts that owe no time. When all are idle, none does."""
        self._parts = {
            key: part
            for key, part in self._parts.items()
            if part._busy or (self._busy and part._spent > self._clock)
        }


class FairQueue(Generic[Job]):
    """Hands jobs to `count` workers. It has no clock: it is told how long each job took."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._shares = {urgency: _Share[Job]() for urgency in Urgency}
        self._running = dict.fromkeys(Urgency, 0)
        # The time that waiting people have had while turns were queued, less what the turns have had since.
        self._ahead = 0.0

    def add(self, claim: Claim, job: Job) -> None:
        self._shares[claim.urgency].add(claim.path, job)

    def remove(self, claim: Claim, job: Job) -> None:
        """Withdraw a job that was not taken."""
        self._shares[claim.urgency].remove(claim.path, job)

    def take(self) -> Job | None:
        """The job to start now, if there is one and a worker for it."""
        if sum(self._running.values()) >= self._count:
            return None
        order = [Urgency.WAITING, Urgency.TURN]
        if self._ahead > HEAD_START:
            order.reverse()
        # Of several workers, one is kept for live games.
        if self._running[Urgency.BACKGROUND] < max(1, self._count - 1):
            order.append(Urgency.BACKGROUND)
        for urgency in order:
            if self._shares[urgency].size:
                self._running[urgency] += 1
                return self._shares[urgency].take()
        return None

    def finish(self, claim: Claim, seconds: float) -> None:
        """Free the worker of a job that was taken."""
        self._running[claim.urgency] -= 1
        self._shares[claim.urgency].charge(claim.path, seconds)
        if not self._shares[Urgency.TURN].size:
            self._ahead = 0
        elif claim.urgency is Urgency.WAITING:
            self._ahead += seconds
        elif claim.urgency is Urgency.TURN:
            self._ahead = max(0, self._ahead - seconds)
