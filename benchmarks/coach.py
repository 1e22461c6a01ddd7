"""Measure the value model and the review, on games that no training saw.

python -m benchmarks.coach chances GAME [--games 400]
python -m benchmarks.coach blunders GAME [--games 40]
python -m benchmarks.coach accuracy GAME [--games 4]

With --keep FILE, each game's figures are added to FILE, and a game that is there is not played again.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean, stdev
from time import process_time

import numpy as np

from benchmarks.keeping import kept_results
from rules import GAMES, log, records, review, win_chances
from rules.game import Budget
from rules.kit.ranking import shares_of_the_win
from rules.kit.value import Model
from rules.simulation import Match, play, wilson
from scripts.train import selfplay

FIRST_SEED = 5_000_000
HARD = {"glenmore": Budget(300, 3600), "wendake": Budget(1000, 3600)}
# A swapped turn is clearly worse if playouts find that it loses so many VP, by two standard errors over 0.
CLEARLY, PLAYOUTS, TRIES = 4, 12, 6
RESAMPLES = 300


def chances_in_game(game_id, seed):
    """By turn and seat: the stated chance, the projected lead, the time left, the players, the result."""
    model = Model.read(GAMES[game_id].coach.weights)
    played = selfplay.play(game_id, model, seed, explores=False)
    game, random = GAMES[game_id], Random(seed)
    state, seen, turn = game.start(played.players, seed, played.options), [], -1
    for step in map(game.parse, played.steps.split(";")):
        if state.turn != turn:
            turn, view = state.turn, state.view(random.choice([None, *range(played.players)]))
            seen.append((turn, win_chances(view), view.projected))
        state.apply(step)
    wins = shares_of_the_win(state.places)
    return [
        [
            round(chances[seat], 4),
            totals[seat] - max(totals[:seat] + totals[seat + 1 :]),
            round(1 - turn / state.turn, 3),
            played.players,
            won,
        ]
        for turn, chances, totals in seen
        for seat, won in enumerate(wins)
    ]


def logistic_fit(rows):
    """Fitted to these very games, apart for each number of players, which favours it."""
    fitted = np.zeros(len(rows))
    for players in set(rows[:, 3]):
        chosen = rows[:, 3] == players
        _, lead, time, _, won = rows[chosen].T
        terms, weights = np.stack([np.ones(len(lead)), lead, time, lead * time], 1), np.zeros(4)
        for _ in range(25):
            chance = 1 / (1 + np.exp(-terms @ weights))
            curvature = terms.T @ (terms * (chance * (1 - chance))[:, None])
            weights += np.linalg.solve(curvature + 1e-6 * np.eye(4), terms.T @ (won - chance))
        fitted[chosen] = chance
    return fitted


def report_chances(games):
    rows = np.concatenate(games)
    stated, won, fitted = rows[:, 0], rows[:, 4], logistic_fit(rows)
    game_of = np.repeat(np.arange(len(games)), [len(each) for each in games])
    # Positions of one game go together, so whole games are resampled.
    counts = np.random.default_rng(1).multinomial(len(games), [1 / len(games)] * len(games), RESAMPLES)

    def ratio(above, below):
        above, below = (np.bincount(game_of, each, len(games)) for each in (above, below))
        low, high = np.percentile((counts @ above) / (counts @ below), [2.5, 97.5])
        return [round(100 * float(each), 1) for each in (above.sum() / below.sum(), low, high)]

    own, theirs = (stated - won) ** 2, (fitted - won) ** 2
    tenths = np.minimum(stated * 10, 9).astype(int)
    return {
        "brier": round(own.mean(), 4),
        "brier_of_the_logistic_fit": round(theirs.mean(), 4),
        "percent_better": ratio(theirs - own, theirs),
        "won_less_stated_by_tenth": [ratio((won - stated) * (tenths == n), tenths == n) for n in range(10)],
    }


def take_turn(game, state, level, random, entries=None):
    turn = state.turn
    while state.turn == turn:
        if level == "random":
            steps = [random.choice(state.legal_steps())]
        else:
            budget = HARD[game.id] if level == "hard" else Budget(seconds=3600)
            steps = game.plan(state.view(state.to_move), level, random.getrandbits(32), budget)
        played = [log.play(state, step)[0] for step in steps]
        if entries is not None:
            entries += played


def playout(game, state, seat, seed):
    """The seat's final margin, with `normal` playing on over fresh chance. No value model takes part."""
    state, random = game.sample(state.view(seat), seed), Random(seed)
    while not state.over:
        take_turn(game, state, "normal", random)
    return state.scores[seat] - state.scores[1 - seat]


def worse_turn(game, state, random):
    """The steps of a turn by `random` or `easy` that playouts find clearly worse than `hard`'s, or None."""
    seat, good, bad, entries = state.to_move, state.copy(), state.copy(), []
    take_turn(game, good, "hard", random)
    take_turn(game, bad, random.choice(["random", "random", "easy"]), random, entries)
    if good.over or bad.over or good.view(seat).to_json() == bad.view(seat).to_json():
        return None
    gaps = []
    while len(gaps) < PLAYOUTS:
        seed = random.getrandbits(32)
        gaps.append(playout(game, good, seat, seed) - playout(game, bad, seat, seed))
        if len(gaps) % 4 == 0 and mean(gaps) < CLEARLY * len(gaps) / PLAYOUTS:
            return None
    is_clear = mean(gaps) > 2 * stdev(gaps) / len(gaps) ** 0.5
    return ([entry.step for entry in entries], mean(gaps)) if is_clear else None


def blunder_in_game(game_id, seed):
    """Swap one turn of a game between two `hard`, from a random turn on. Return its rank in the review."""
    game, random, entries = GAMES[game_id], Random(seed), []
    state = game.start(2, seed)
    setup, swapped, tries = state.chance.take_drawn(), None, 0
    first = random.randrange({"glenmore": 26, "wendake": 62}[game_id])
    while not state.over:
        is_due = swapped is None and state.turn >= first
        if is_due and (found := worse_turn(game, state, random)):
            swapped = state.turn, state.to_move, found[1]
            entries += [log.play(state, step)[0] for step in found[0]]
            continue
        tries += is_due
        if tries > TRIES:
            return None
        take_turn(game, state, "hard", random, entries)
    if swapped is None:
        return None
    options = {option.id: option.values[0] for option in game.options}
    record = records.Record(
        game_id, game.version, 2, options, game.default_pack, (), setup, tuple(entries), None
    )
    turn, seat, gap = swapped
    own = [
        review.judge(game.coach, parts, after.view(None))
        for parts, after in review.turns_of(record)
        if parts[0].view.to_move == seat
    ]
    return {
        "found": turn in [each.turn for each in review.costliest(own)],
        "by_playouts": gap,
        "by_review": next(each.points for each in own if each.turn == turn),
        "others_marked": mean(bool(each.mark) for each in own if each.turn != turn),
    }


def report_blunders(games):
    swapped = [each for each in games if each]
    found = sum(each["found"] for each in swapped)
    means = {key: round(mean(each[key] for each in swapped), 3) for key in swapped[0]}
    return {"swapped": len(swapped), "interval": wilson(found, len(swapped)), **means}


def accuracy_in_game(game_id, seed):
    """Four levels at one table. Every fifth turn is judged again on other samples, for the noise."""
    levels = ("random", "easy", "normal", "hard")
    record = play(Match(game_id, levels, nodes={"hard": HARD[game_id].nodes}, keep_records=True), seed).record
    began = process_time()
    turns = list(review.review(record))
    seconds, coach = process_time() - began, GAMES[game_id].coach
    again = [
        (turns[n].points, sum(coach.judge(part.view, part.steps, seed).points for part in parts))
        for n, (parts, _) in enumerate(review.turns_of(record))
        if n % 5 == 0
    ]
    accuracy = {level: review.accuracy(turns, seat) for seat, level in enumerate(record.names)}
    return {"accuracy": accuracy, "seconds": seconds, "noise": [abs(one - other) for one, other in again]}


def report_accuracy(games):
    by_level = defaultdict(list)
    for each in games:
        for level, accuracy in each["accuracy"].items():
            by_level[level].append(accuracy)
    noise = [gap for each in games for gap in each["noise"]]
    return {
        "accuracy_and_standard_error": {
            level: [round(mean(each), 1), round(stdev(each) / len(each) ** 0.5, 1)]
            for level, each in by_level.items()
        },
        "most_seconds": round(max(each["seconds"] for each in games), 1),
        "vp_between_two_verdicts_95th_centile": round(float(np.percentile(noise, 95)), 2),
    }


MEASURES = {
    "chances": (chances_in_game, report_chances, 400),
    "blunders": (blunder_in_game, report_blunders, 40),
    "accuracy": (accuracy_in_game, report_accuracy, 4),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("game", choices=HARD)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--keep", type=Path)
    given = parser.parse_args()
    in_game, report, usual = MEASURES[given.measure]
    seeds = range(given.seed, given.seed + (given.games or usual))
    games = kept_results(given.keep, [(given.game, seed) for seed in seeds], in_game)
    print(json.dumps({"game": given.game, "games": len(games), **report(games)}))


if __name__ == "__main__":
    main()
