"""A blind reading test of the pictures.

    python -m benchmarks.blind set PAPER KEY      write pictures and questions to PAPER, answers to KEY
    python -m benchmarks.blind mark ANSWERS KEY   mark a reader's answers

Give the reader PAPER and nothing else. The 300 px pictures show other positions than the full-size
ones, so that neither gives the other away.
"""

import argparse
import io
import json
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from random import Random

from PIL import Image

from render.pictures import encode, scene_png
from render.presentation import Scene
from render.registry import painter
from rules import GAMES

NAMES = ("Ann", "Bob", "Cleo", "Dev", "Eli")
POSITIONS, QUESTIONS, PHONE = 10, 10, 300
INSTRUCTIONS = """Answer from the pictures and the legends alone, in a JSON object of answers by question id.
An answer is a number, a name, or the words that the question offers; several are joined by commas,
in any order. Some pictures are in French: answer in English all the same.
"""


def scenes(game: str, seed: int) -> tuple[Scene, Scene]:
    """Two positions of a game between `normal` players, anywhere from early to late."""
    dice, counts = Random(seed), GAMES[game].default_pack.player_counts
    players = counts[seed % len(counts)]
    state, seen, events = GAMES[game].start(players, seed), [], []
    names = tuple((name,) for name in dice.sample(NAMES, players))
    while not state.over:
        turn = state.turn
        for step in GAMES[game].plan(state.view(state.to_move), "normal", seed):
            events += [event.seen_by(None) for event in state.apply(step)]
        if state.turn != turn:
            seen.append(Scene(state.view(None), "fr" if seed % 3 == 2 else "en", names, tuple(events)))
            events = []
    usable = [scene for scene in seen[:-1] if import_module(f"benchmarks.blind.{game}").suits(scene)]
    share = seed % POSITIONS / POSITIONS
    return usable[int(len(usable) * (share + 0.09))], usable[int(len(usable) * (0.97 - share))]


def headline_questions(game: str, scene: Scene) -> Iterator[tuple[str, object]]:
    view, names = scene.view, [names[0] for names in scene.names]
    leaders = [
        name for name, score in zip(names, view.projected, strict=True) if score == max(view.projected)
    ]
    yield "Whose turn is it?", names[view.to_move]
    yield "Who leads? (one name, or `tie`)", leaders[0] if len(leaders) == 1 else "tie"
    yield import_module(f"benchmarks.blind.{game}").what_changed(scene, names)


def set_paper(paper: Path, key_file: Path, first_seed: int) -> None:
    paper.mkdir(parents=True)
    lines, key = [INSTRUCTIONS], {}
    for game in GAMES:
        for page in range(len(painter(game).legend_titles("en"))):
            (paper / f"{game}-legend-{page + 1}.png").write_bytes(encode(painter(game).legend("en", page)))
        for number in range(POSITIONS):
            full, small = scenes(game, first_seed + number)
            name, names = f"{game}-full-{number}", [names[0] for names in full.names]
            pool = list(import_module(f"benchmarks.blind.{game}").questions(full.view, names, Random(number)))
            asked = Random(number).sample(pool, QUESTIONS)
            for part in {part for part, _, _ in asked}:
                (paper / f"{name}-{part}.png").write_bytes(scene_png(full, part))
            for index, (part, question, answer) in enumerate(sorted(asked, key=lambda each: each[0])):
                lines.append(f"{name}.{index} [{name}-{part}.png] {question}")
                key[f"{name}.{index}"] = str(answer)
            name, board = f"{game}-phone-{number}", Image.open(io.BytesIO(scene_png(small))).convert("RGB")
            size = PHONE, round(board.height * PHONE / board.width)
            board.resize(size, Image.Resampling.LANCZOS).save(paper / f"{name}.png")
            for index, (question, answer) in enumerate(headline_questions(game, small)):
                lines.append(f"{name}.{index} [{name}.png] {question}")
                key[f"{name}.{index}"] = str(answer)
    (paper / "questions.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    key_file.write_text(json.dumps(key, indent=0), encoding="utf-8")


def mark(answers_file: Path, key_file: Path) -> None:
    answers, key = (json.loads(path.read_text(encoding="utf-8")) for path in (answers_file, key_file))
    asked, right = Counter[str](), Counter[str]()
    for question, expected in key.items():
        given, section = str(answers.get(question, "")), question.rpartition("-")[0]
        asked[section] += 1
        if sorted(given.lower().replace(",", " ").split()) == sorted(
            expected.lower().replace(",", " ").split()
        ):
            right[section] += 1
        else:
            print(f"{question}: '{given}', not '{expected}'")
    for section in asked:
        print(f"{section}: {right[section]} of {asked[section]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=["set", "mark"])
    parser.add_argument("path", type=Path)
    parser.add_argument("key", type=Path)
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    if args.task == "set":
        set_paper(args.path, args.key, args.seed)
    else:
        mark(args.path, args.key)
