"""A blind test of the tutorials.

    python -m benchmarks.tutorials PAPER KEY [--locale fr] [--seed N]

For each game, PAPER gets all that a newcomer sees along one route, and ten questions; KEY gets the
answers. Give the reader PAPER and nothing else. The newcomer mostly takes a choice that is named
in bold, and otherwise confirms or chooses at random. They skip ahead, and open no close-up or rule.
"""

import argparse
import asyncio
import random
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from render import LOCALES
from tests.rig.browser import offers_a_game, press_next
from tests.rig.world import controls, running

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))
# For the estimate of a tutorial's length. A line is read the first time that it shows.
WORDS_A_MINUTE, SECONDS_A_TAP = 200, 3


def control_lines(message):
    for control in controls(message):
        if "options" not in control:
            yield f"- Button: {control['label']}{' (disabled)' if control.get('disabled') else ''}"
            continue
        yield f"- Menu: {control['placeholder']}"
        for option in control["options"]:
            yield f"  - {' | '.join(filter(None, (option['label'], option.get('description'))))}"


async def screen_lines(message, number, folder):
    lines = [f"# Screen {number}", "", message.content, ""]
    for file in message.attachments:
        name = f"screen-{number:02}.png"
        (folder / name).write_bytes(await file.read())
        lines += [f"![Picture]({name})", ""]
    return [*lines, *control_lines(message), ""]


async def write_transcript(world, game, folder, seed):
    """Return the taps that the route took, and the words that there were to read."""
    dice, transcript, read, taps = random.Random(seed), [], set(), 0
    message = (await world.ann.slash(world.channel, "tutorial", game=game)).response
    while True:
        transcript += await screen_lines(message, taps + 1, folder)
        read |= set(message.content.splitlines())
        if offers_a_game(controls(message)):
            break
        transcript += [f"*The learner presses: {await press_next(world.ann, message, dice)}*", ""]
        taps += 1
    (folder / "transcript.md").write_text("\n".join(transcript), encoding="utf-8")
    return taps, sum(any(map(str.isalnum, word)) for line in read for word in line.split())


def write_numbered(path, lines):
    path.write_text("".join(f"{n}. {line}\n" for n, line in enumerate(lines, 1)), encoding="utf-8")


async def main(asked):
    asked.key.mkdir(parents=True, exist_ok=True)
    for game, questions in QUESTIONS.items():
        folder = asked.paper / game
        folder.mkdir(parents=True, exist_ok=True)
        write_numbered(folder / "questions.md", [each["question"] for each in questions])
        write_numbered(asked.key / f"{game}.md", [each["answer"] for each in questions])
        with TemporaryDirectory() as data:
            async with running(Path(data)) as world:
                if asked.locale == "fr":
                    world.speak_french()
                taps, words = await write_transcript(world, game, folder, asked.seed)
        minutes = words / WORDS_A_MINUTE + taps * SECONDS_A_TAP / 60
        print(f"{game}: {taps} taps and {words} words, about {minutes:.1f} minutes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paper", type=Path)
    parser.add_argument("key", type=Path)
    parser.add_argument("--locale", choices=LOCALES, default=LOCALES[0])
    parser.add_argument("--seed", type=int, default=0)
    asyncio.run(main(parser.parse_args()))
