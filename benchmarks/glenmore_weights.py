"""Fit the weights that Glen More's computer evaluates positions by, from games against itself.

    pip install numpy
    python benchmarks/glenmore_weights.py games.jsonl --play 600

Adds games to the file, fits all that it holds by least-squares temporal differences, and prints
the weights for rules/glenmore/computer/weights.py. Paste them in and run it again to improve on them.
"""

import argparse
import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from random import Random

import numpy as np

from rules.glenmore import END, GAME
from rules.glenmore.computer import weights
from rules.glenmore.computer.evaluation import Evaluator
from rules.glenmore.computer.forecast import Fact, Forecast, certain_vp
from rules.glenmore.computer.turns import Breadth, best_turns
from rules.glenmore.state import State
from rules.kit.search import Allowance

PLAYERS = (2, 4, 2, 3, 4, 2, 5)
# Each seat plays with its own tastes and sometimes strays, or the fit could not tell cause from habit.
TASTE, STRAYING = 0.3, 0.08
TRACE = 0.6
PULL_TO_PRIOR = 100


def start(seed: int) -> State:
    return GAME.start(PLAYERS[seed % len(PLAYERS)], seed, {"rules": "published" if seed % 5 else "sheet"})


def play(seed: int, current: Mapping[str, float]) -> list[str]:
    state, random, steps = start(seed), Random(seed), []
    evaluators = [
        Evaluator({name: w * random.gauss(1, TASTE) for name, w in current.items()})
        for _ in state.position.seats
    ]
    while not state.over:
        allowance = Allowance(1000, float("inf"))
        lines = best_turns(
            state.position, evaluators[state.to_move], Breadth(tiles=9, cells=2, finish=3), allowance
        )
        for step in (*(random.choice(lines) if random.random() < STRAYING else lines[0]).steps, END):
            state.apply(step)
            steps.append(str(step))
    return steps


def amounts(facts: list[Fact]) -> Counter[str]:
    total: Counter[str] = Counter()
    for function, *arguments in facts:
        total.update(function(*arguments))
    return total


def describe(state: State, names: list[str]) -> np.ndarray:
    """A row for each seat: its certain_vp VP, then each term, all less the rivals' mean."""
    own, shared = np.zeros((2, state.players, 1 + len(names)))
    for seat, player in enumerate(state.position.seats):
        if state.over:
            own[seat, 0] = state.scores[seat]
            continue
        forecast = Forecast(state.position, seat)
        potential, standings = amounts(forecast.potential()), amounts(forecast.standings())
        own[seat] = [certain_vp(player), *(potential[name] for name in names)]
        shared[seat, 1:] = [standings[name] for name in names]
    return own - (own.sum(axis=0) - own) / (state.players - 1) + shared


def history(seed: int, steps: list[str], names: list[str]) -> np.ndarray:
    state = start(seed)
    rows = [describe(state, names)]
    for step in map(GAME.parse, steps):
        state.apply(step)
        if step == END:
            rows.append(describe(state, names))
    return np.array(rows)


def fit(histories: list[np.ndarray], prior: Mapping[str, float]) -> dict[str, float]:
    matrix = PULL_TO_PRIOR * np.eye(len(prior))
    vector = PULL_TO_PRIOR * np.array(list(prior.values()))
    for rows in histories:
        traces = rows[:-1, :, 1:].copy()
        for turn in range(1, len(traces)):
            traces[turn] += TRACE * traces[turn - 1]
        changes = np.diff(rows, axis=0)
        matrix -= np.einsum("tsi,tsj->ij", traces, changes[:, :, 1:])
        vector += np.einsum("tsi,ts->i", traces, changes[:, :, 0])
    return {name: round(float(w), 2) for name, w in zip(prior, np.linalg.solve(matrix, vector), strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path, help="the games so far, a line each")
    parser.add_argument("--play", type=int, default=600, help="how many games to add")
    args = parser.parse_args()
    args.file.touch()
    games = [json.loads(line) for line in args.file.read_text(encoding="utf-8").splitlines()]
    with args.file.open("a", encoding="utf-8") as file:
        for seed in range(len(games), len(games) + args.play):
            games.append(play(seed, weights.FITTED))
            print(json.dumps(games[-1]), file=file, flush=True)
    prior = {name: weights.SEASONED.get(name, 0.0) for name in weights.FITTED}
    histories = [history(seed, steps, list(prior)) for seed, steps in enumerate(games)]
    print("FITTED =", json.dumps(fit(histories, prior), indent=4))


if __name__ == "__main__":
    main()
