"""The rules, through their public API."""

from dataclasses import replace
from random import Random
from statistics import median
from time import process_time
from timeit import timeit

from rules import Game, records
from rules.simulation import RANDOM, Match, cpu_since, play
from rules.steps import Json

COPIES_A_SAMPLE = 2000


def random_game(game: Game, players: int, seed: int = 1) -> records.Record:
    record = play(Match(game.id, (RANDOM,) * players, keep_records=True), seed).record
    assert record is not None
    return record


def measure_playouts(game: Game, players: int, games: int, rounds: int) -> Json:
    """Whole games, set-up included. A decision is: list the legal steps, pick one, apply it."""
    game.start(players, 0)
    times = []
    for _ in range(rounds):
        choose = Random(1).choice
        decisions = forced = 0
        start = process_time()
        for seed in range(1, games + 1):
            state = game.start(players, seed)
            while not state.over:
                steps = state.legal_steps()
                state.apply(choose(steps))
                decisions += 1
                forced += len(steps) == 1
        times.append(cpu_since(start))
    return {
        "decisions_per_second": round(decisions / median(times)),
        "games_per_second": round(games / median(times), 1),
        "decisions_per_game": round(decisions / games, 1),
        "one_option_share": round(forced / decisions, 3),
    }


def measure_copy(game: Game, players: int, rounds: int) -> Json:
    """The position after half of a game's steps."""
    times = []
    for seed in range(1, 3 * rounds + 1):
        record = random_game(game, players, seed)
        state = records.replay(
            replace(record, entries=record.entries[: len(record.entries) // 2], scores=None)
        )
        times.append(timeit(state.copy, "import gc; gc.enable()", process_time, COPIES_A_SAMPLE))
    return {"copy_us": round(median(times) / COPIES_A_SAMPLE * 1e6, 1)}
