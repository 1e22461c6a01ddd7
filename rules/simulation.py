"""Games between computer seats, and the statistics of many of them."""

import math
import multiprocessing
import os
import signal
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from random import Random
from time import process_time
from typing import NamedTuple

from rules import log
from rules.game import LEVELS, Budget, Game, Pack, settle_options
from rules.records import Record
from rules.registry import GAMES
from rules.steps import Json

RANDOM = "random"
SEAT_KINDS = (RANDOM, *LEVELS)
MAX_STEPS = 50_000

# Only the node budget may stop a search, or a busy machine would change the results.
_NO_HURRY = 3600.0
_Z_95 = 1.959964
_RANDOM_GAMES_A_BATCH = 10


@dataclass(frozen=True)
class Match:
    """Who plays what. Raises ValueError if the game cannot be played that way."""

    game: str
    entries: tuple[str, ...]  # each one of SEAT_KINDS
    options: Mapping[str, str] = field(default_factory=dict)
    pack: Pack | None = None
    nodes: Mapping[str, int] = field(default_factory=dict)  # by level, in place of its own budget
    keep_records: bool = False
    check: bool = False  # test the rules' invariants after every step
    same_deals: bool = False  # play each deal once from every seat

    def __post_init__(self) -> None:
        if self.game not in GAMES:
            raise ValueError(f"unknown game '{self.game}': choose from {', '.join(GAMES)}")
        game = GAMES[self.game]
        kinds = (RANDOM, *game.levels)
        for entry in self.entries:
            if entry not in kinds:
                raise ValueError(f"a seat cannot be '{entry}': choose from {', '.join(kinds)}")
        pack = self.pack or game.default_pack
        if len(self.entries) not in pack.player_counts:
            raise ValueError(f"{game.title} is for {player_counts(pack)} players, not {len(self.entries)}")
        game.start(len(self.entries), 0, self.options, pack=self.pack)


class Outcome(NamedTuple):
    """One game. `wins` and `scores` are by entry of the match, wherever it sat."""

    seed: int
    wins: tuple[float, ...]  # a shared win is split
    scores: tuple[int, ...]
    decisions: int
    seconds: float  # of CPU
    turn_seconds: dict[str, list[float]]  # by level, the CPU that it thought for in each turn
    record: Record | None


def play(match: Match, seed: int) -> Outcome:
    """Play one game, which depends on nothing else. The seats turn by one place with each seed."""
    game, players = GAMES[match.game], len(match.entries)
    seats = [(entry + seed) % players for entry in range(players)]
    kinds = [match.entries[seats.index(seat)] for seat in range(players)]
    rng = Random(f"seats {seed}")
    thought: dict[str, dict[int, float]] = {}
    entries: list[log.Entry] = []
    began = process_time()
    deal = seed - seed % players if match.same_deals else seed
    state = game.start(players, deal, match.options, pack=match.pack)
    setup = state.chance.take_drawn()
    try:
        while not state.over:
            kind = kinds[state.to_move]
            if kind == RANDOM:
                legal = state.legal_steps()
                steps = [rng.choice(legal)] if legal else []
            else:
                start = process_time()
                budget = Budget(match.nodes.get(kind), _NO_HURRY)
                steps = list(game.plan(state.view(state.to_move), kind, rng.getrandbits(32), budget))
                turns = thought.setdefault(kind, {})
                turns[state.turn] = turns.get(state.turn, 0.0) + process_time() - start
            if not steps or len(entries) > MAX_STEPS:
                raise RuntimeError("the game never ends" if steps else f"{kind} has no step to play")
            for step in steps:
                entries.append(log.play(state, step)[0])
                if match.check:
                    state.check()
    except Exception as error:
        error.add_note(f"with seed {seed} and {players} players, after {len(entries)} steps")
        raise
    seconds = cpu_since(began)
    scores, winners = tuple(state.scores), state.winners
    record = None
    if match.keep_records:
        options, pack = settle_options(game.options, match.options), match.pack or game.default_pack
        record = Record(
            game.id, game.version, players, options, pack, tuple(kinds), setup, tuple(entries), scores
        )
    return Outcome(
        seed,
        tuple((seat in winners) / len(winners) for seat in seats),
        tuple(scores[seat] for seat in seats),
        len(entries),
        seconds,
        {kind: list(turns.values()) for kind, turns in thought.items()},
        record,
    )


def cpu_since(start: float) -> float:
    """CPU seconds since a reading of `process_time`. Never zero, though Windows counts in long ticks."""
    return max(process_time() - start, 1e-6)


def cores() -> int:
    """How many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def play_many(match: Match, seeds: Sequence[int], workers: int) -> Iterator[Outcome]:
    """Play a game for each seed, and yield the outcomes in the seeds' order."""
    batch = _RANDOM_GAMES_A_BATCH if set(match.entries) == {RANDOM} else 1
    workers = min(workers, math.ceil(len(seeds) / batch))
    if workers <= 1:
        yield from (play(match, seed) for seed in seeds)
        return
    with multiprocessing.get_context("spawn").Pool(workers, _enter_worker, (match,)) as pool:
        yield from pool.imap(_play_in_worker, seeds, batch)


_worker_match: Match


def _enter_worker(match: Match) -> None:
    global _worker_match
    _worker_match = match
    # Ctrl-C reaches every process; the parent alone answers it, by ending the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_in_worker(seed: int) -> Outcome:
    return play(_worker_match, seed)


def every_option(game: Game) -> list[dict[str, str]]:
    """Every combination of a game's options, the defaults first."""
    names = [option.id for option in game.options]
    combinations = product(*(option.values for option in game.options))
    return [dict(zip(names, values, strict=True)) for values in combinations]


def player_counts(pack: Pack) -> str:
    """The counts in words: `2, 3 or 4`."""
    *others, last = map(str, pack.player_counts)
    return f"{', '.join(others)} or {last}" if others else last


def read_pairs(pairs: Iterable[str]) -> dict[str, str]:
    """Read a command line's `name=value` pairs, or raise ValueError."""
    values: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.lower().partition("="))
        if not equals:
            raise ValueError(f"write '{pair}' as name=value")
        if values.setdefault(name, value) != value:
            raise ValueError(f"'{name}' is given as both '{values[name]}' and '{value}'")
    return values


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate.

    >>> [round(bound, 3) for bound in wilson(50, 100)]
    [0.404, 0.596]
    """
    rate, spread = wins / games, _Z_95**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return max(0.0, centre - margin), min(1.0, centre + margin)


@dataclass
class Tally:
    """The totals of a match so far, by entry. `dataclasses.asdict` gives plain JSON."""

    wins: list[float]
    points: list[int]
    games: int = 0
    decisions: int = 0
    seconds: float = 0.0
    thinking: dict[str, dict[str, float]] = field(default_factory=dict)  # by level: turns, seconds, max

    @classmethod
    def of(cls, match: Match) -> "Tally":
        return cls([0.0] * len(match.entries), [0] * len(match.entries))

    def add(self, outcome: Outcome) -> None:
        self.wins = [total + win for total, win in zip(self.wins, outcome.wins, strict=True)]
        self.points = [total + score for total, score in zip(self.points, outcome.scores, strict=True)]
        self.games += 1
        self.decisions += outcome.decisions
        self.seconds += outcome.seconds
        for level, turns in outcome.turn_seconds.items():
            total = self.thinking.setdefault(level, {"turns": 0, "seconds": 0.0, "max": 0.0})
            total["turns"] += len(turns)
            total["seconds"] += sum(turns)
            total["max"] = max(total["max"], *turns)

    def summary(self) -> Json:
        """The figures that people read, rounded."""
        return {
            "games": self.games,
            "wins": [round(wins, 6) for wins in self.wins],
            "win_rates": [round(wins / self.games, 6) for wins in self.wins],
            "intervals": [[round(bound, 6) for bound in wilson(wins, self.games)] for wins in self.wins],
            "mean_scores": [round(points / self.games, 4) for points in self.points],
            "decisions_per_second": round(self.decisions / self.seconds),
            "turn_seconds": {
                level: {"mean": round(total["seconds"] / total["turns"], 4), "max": round(total["max"], 4)}
                for level, total in sorted(self.thinking.items())
            },
        }
