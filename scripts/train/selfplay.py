"""Games that a model plays against itself, kept as their steps, and the positions to learn from."""

import json
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple

import numpy as np

from rules import GAMES, State
from rules.kit.value import Model

# Turns off the best line, so that the model also knows the positions that people reach.
SHARES = {"explore": 0.08, "easy": 0.025, "random": 0.012}
# Most games are for two, which are the quickest and the commonest.
PLAYERS = {"glenmore": (2, 3, 2, 4, 2, 4, 3, 2, 5), "wendake": (2, 3, 2, 4, 2)}
SHARE_OF_TURN_STARTS = 0.3


class Played(NamedTuple):
    seed: int
    players: int
    options: dict[str, str]
    steps: str
    # The turns that were not the model's best.
    explored: list[int]
    seconds: float


def coach_of(game: str) -> Any:
    return import_module(f"rules.{game}.coach")


def play(game_id: str, model: Model, seed: int, *, explores: bool) -> Played:
    game, coach, random, began = GAMES[game_id], coach_of(game_id), Random(seed), process_time()
    players = PLAYERS[game_id][seed % len(PLAYERS[game_id])]
    options = {each.id: each.values[random.random() < 0.35] for each in game.options}
    state, steps, explored = game.start(players, seed, options), [], []
    while not state.over:
        turn = state.turn
        (manner,) = random.choices([*SHARES, "best"], [*SHARES.values(), 1 - sum(SHARES.values())])
        manner = manner if explores else "best"
        if manner != "best":
            explored.append(turn)
        while state.turn == turn:
            view, its_seed = state.view(state.to_move), random.getrandbits(32)
            if manner == "random":
                chosen = [random.choice(state.legal_steps())]
            elif manner == "easy":
                chosen = list(game.plan(view, "easy", its_seed))
            else:
                chosen = coach.practise(view, model, its_seed, explore=manner == "explore")
            for step in chosen:
                state.apply(step)
            steps += chosen
    return Played(seed, players, options, ";".join(map(str, steps)), explored, process_time() - began)


def games_in(path: Path, game: str, model: Model, seeds: range, *, explores: bool) -> list[Played]:
    """Play those of the seeds' games that the file still lacks. A line cut short is played again."""
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    whole = text[: text.rfind("\n") + 1]
    games = [Played(*json.loads(line)) for line in whole.splitlines()]
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.truncate(len(whole))
        for seed in seeds[len(games) :]:
            games.append(play(game, model, seed, explores=explores))
            print(json.dumps(games[-1]), file=file, flush=True)
    return games[: len(seeds)]


def positions(game_id: str, played: Played, share_of_starts: float) -> Iterator[tuple[State, bool]]:
    """Each turn before its last step, and some at their start, then the end. True where a turn explored."""
    game, random = GAMES[game_id], Random(played.seed)
    state, turn = game.start(played.players, played.seed, played.options), -1
    for step in map(game.parse, played.steps.split(";")):
        if state.ends_turn(step):
            yield state, state.turn in played.explored
        elif state.turn != turn and random.random() < share_of_starts:
            yield state, False
        turn = state.turn
        state.apply(step)
    yield state, False


def examples(game_id: str, games: list[Played]) -> dict[str, np.ndarray]:
    """Each game as one seat, or a spectator, saw it.

    rows      one for each seat of each position, game after game
    explored  for each position, whether the way to it left the best line
    shapes    for each game, its positions and its players
    finals    for each seat of each game: its final total, and its share of the win
    """
    coach, rows, explored, shapes, finals = coach_of(game_id), [], [], [], []
    for played in games:
        viewer = Random(played.seed).choice([None, *range(played.players), *range(played.players)])
        own, before = [], len(explored)
        for state, strayed in positions(game_id, played, SHARE_OF_TURN_STARTS):
            if not state.over:
                own += coach.rows(state.view(viewer))
                explored.append(strayed)
        rows.append(np.array(own, dtype=np.float16))
        shapes.append((len(explored) - before, played.players))
        totals, winners = coach.final_totals(state.view(None)), state.winners
        finals += [(total, (seat in winners) / len(winners)) for seat, total in enumerate(totals)]
    return {
        "rows": np.concatenate(rows),
        "explored": np.array(explored),
        "shapes": np.array(shapes),
        "finals": np.array(finals, dtype=np.float32),
    }
