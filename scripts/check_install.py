"""Check that the last commit installs and plays, away from the checkout.

    python scripts/check_install.py

It is installed twice, each time in a new environment: as a wheel, and from a git URL. Each
installation must pass `longtable doctor`, then take the example game as a plug-in, and play a turn
of every game in every language.
Needs git and a package index, and takes a few minutes.
"""

import argparse
import asyncio
import io
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent


def call(folder: Path, *command: str | Path) -> None:
    # Neither the checkout nor a real bot's settings may be within reach.
    clean = {
        k: v for k, v in os.environ.items() if not k.startswith(("PYTHONPATH", "LONGTABLE_", "DISCORD_"))
    }
    if subprocess.run(command, cwd=folder, env=clean, check=False).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def new_environment(folder: Path) -> Path:
    """Return the folder of its programs."""
    call(folder.parent, sys.executable, "-m", "venv", folder)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def pip(programs: Path, *arguments: str | Path) -> None:
    call(
        programs.parent,
        programs / "python",
        "-m",
        "pip",
        "--quiet",
        "--disable-pip-version-check",
        *arguments,
    )


def check(programs: Path, source: str) -> None:
    print(f"\nInstalling {source}", flush=True)
    # First without the demo's extra, which must not hide a dependency that the bot itself lacks.
    pip(programs, "install", source)
    call(programs.parent, programs / "longtable", "doctor", "--data-dir", "data")
    call(programs.parent, programs / "python", "-I", "-c", "import bot.cli.serve, cogs.extension, filelock")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pip(programs, "install", *project["optional-dependencies"]["demo"])
    pip(programs, "install", ROOT / "examples" / "nim")
    call(programs.parent, programs / "python", "-I", Path(__file__).resolve(), "--play")


def check_both() -> None:
    with TemporaryDirectory(prefix="longtable-install-") as scratch:
        folder, url = Path(scratch), f"git+{ROOT.as_uri()}"
        programs = new_environment(folder / "from-wheel")
        pip(programs, "wheel", "--no-deps", "--wheel-dir", folder, url)
        (wheel,) = folder.glob("*.whl")
        print(f"Built {wheel.name}, {wheel.stat().st_size / 1e6:.1f} MB", flush=True)
        check(programs, str(wheel))
        check(new_environment(folder / "from-git"), url)
    print("\nBoth installations play.")


async def play(game_id: str, locale: str, data_dir: Path) -> str:
    """Play the first turn through the installed bot, and return what the channel is told."""
    from PIL import Image

    from bot.cli.demo.actors import begin, latest_board, play_turn
    from bot.cli.demo.room import open_demo
    from render.text import say

    async with open_demo(data_dir, locale) as demo:
        await begin(demo, game_id, 2)
        opening = await (await latest_board(demo)).attachments[0].read()
        await play_turn(demo, "easy")
        post = await latest_board(demo)
        picture = await post.attachments[0].read()
    if picture == opening or min(Image.open(io.BytesIO(picture)).size) < 500:
        sys.exit(f"{game_id} in {locale}: the turn has no board of its own")
    if say(locale, "button-play") not in str(post.components):
        sys.exit(f"{game_id} in {locale}: the buttons are not translated")
    return f"{post.content.splitlines()[0]} ({len(picture) // 1000} kB)"


def play_all() -> None:
    import bot
    from render import LOCALES
    from render.registry import playable_games

    if not Path(bot.__file__).resolve().is_relative_to(Path(sys.prefix).resolve()):
        sys.exit(f"This is {bot.__file__}, not an installed copy.")
    if "nim" not in playable_games():
        sys.exit("The example game did not load.")
    for game_id in playable_games():
        for locale in LOCALES:
            with TemporaryDirectory() as data_dir:
                print(f"{game_id} {locale}: {asyncio.run(play(game_id, locale, Path(data_dir)))}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--play", action="store_true", help="only play, in this environment")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if parser.parse_args().play:
        play_all()
    else:
        check_both()
