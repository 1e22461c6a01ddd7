"""Train the value models by self-play, and write each game's `coach/weights.npz`.

    pip install torch
    python -m scripts.train DIR [--game GAME] [--generations N]

Each generation plays games with the last model, then a new one is fitted to all the games so far.
Everything is seeded and kept in DIR, so the same command carries on where it stopped.
"""

import argparse
from hashlib import sha256
from pathlib import Path

import numpy as np

from rules.kit.value import Model, sharpness_terms
from scripts.train import selfplay

GENERATIONS = {
    "glenmore": (1500, 1500, 3000),
    "wendake": (600, 600, 1800),
}
# Below the seeds of the measurements, which start at 1,000,000.
SEEDS_A_GENERATION = 50_000
CALIBRATION_GAMES = 400


def untrained() -> Model:
    sharpness = np.zeros(len(sharpness_terms(1, 2)), dtype=np.float32)
    sharpness[0] = -2
    return Model({"plain_sharpness": sharpness}, learned=False)


def examples_of(
    folder: Path, game: str, generation: int, games: list[selfplay.Played]
) -> dict[str, np.ndarray]:
    """Worked out again only after a change to the features."""
    source = selfplay.coach_of(game).WEIGHTS.with_name("features.py").read_bytes()
    path = folder / f"rows-{generation}-{len(games)}-{sha256(source).hexdigest()[:8]}.npz"
    if not path.exists():
        save(path, selfplay.examples(game, games))
    with np.load(path) as file:
        return dict(file)


def save(path: Path, arrays: dict[str, np.ndarray]) -> None:
    partial = path.with_suffix(".part.npz")
    np.savez(partial, **arrays)
    partial.replace(path)


def train(folder: Path, game: str, generations: int | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    model, played = untrained(), []
    for generation, count in enumerate(GENERATIONS[game][:generations]):
        first, weights = generation * SEEDS_A_GENERATION, folder / f"weights-{generation}.npz"
        path = folder / f"games-{generation}.jsonl"
        played.append(selfplay.games_in(path, game, model, range(first, first + count), explores=True))
        if not weights.exists():
            from scripts.train.fitting import fit

            examples = [examples_of(folder, game, number, games) for number, games in enumerate(played)]
            save(weights, fit(examples, model, seed=generation))
        model = Model.read(weights)
        games = [each for games in played for each in games]
        minutes = sum(each.seconds for each in games) / 60
        print(f"{game} {generation}: {len(games)} games, in {minutes:.0f} minutes of CPU", flush=True)
    save(selfplay.coach_of(game).WEIGHTS, calibrated(folder, game, model, len(played)))


def calibrated(folder: Path, game: str, model: Model, generation: int) -> dict[str, np.ndarray]:
    """Exploring makes a game less certain than it is, so the last fit uses games without it."""
    from scripts.train.fitting import with_sharpness_from

    first, path = generation * SEEDS_A_GENERATION, folder / f"calibration-{generation}.jsonl"
    games = selfplay.games_in(path, game, model, range(first, first + CALIBRATION_GAMES), explores=False)
    return with_sharpness_from(selfplay.examples(game, games), model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--game", choices=list(GENERATIONS), help="default: both")
    parser.add_argument("--generations", type=int, choices=range(1, 20), metavar="N", help="default: all")
    given = parser.parse_args()
    for game in [given.game] if given.game else GENERATIONS:
        train(given.folder / game, game, given.generations)


if __name__ == "__main__":
    main()
