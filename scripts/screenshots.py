"""Take screenshots of the real bot in the demo's page, in games played by `normal`.

    python -m scripts.screenshots       the README's, into docs/images
    python -m scripts.screenshots --out shots --locale en fr --stage early late --players 2 4 5

Needs the `test` extra, and Chromium on the PATH.
"""

import argparse
import asyncio
import io
import itertools
import math
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image
from playwright.async_api import Page
from simcord import MemberActor

from bot.cli.demo import actors
from bot.cli.demo.room import Demo, open_demo
from render import LOCALES
from rules import GAMES
from tests.rig.browser import open_page, visiting
from tests.rig.world import control

README_IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
# How much of a game has been played.
STAGES = {"early": 0.1, "mid": 0.62, "late": 0.9, "end": math.inf}
# The game whose review the README shows.
REVIEWED = "glenmore"
DESKTOP, PHONE = 640, 390
# Room for the longest message, a final score on a phone: only what is in view can be shot.
TALL = 4000
# Pixels to a CSS pixel, as on the screens that people have.
DENSITY = 2
# The page loads pictures only as they come into view.
LOAD_IMAGES = "images => Promise.all(images.map(image => { image.loading = 'eager'; return image.decode() }))"


def length_of(game_id: str, players: int, seed: int) -> int:
    """About how many turns the game will take."""
    game = GAMES[game_id]
    state = game.start(players, seed)
    while not state.over:
        for step in game.plan(state.view(state.to_move), "easy", seed):
            state.apply(step)
    return state.turn


async def shoot(page: Page, demo: Demo, viewer: MemberActor, message: int, width: int, path: Path) -> None:
    viewport = {"width": width, "height": TALL}
    async with visiting(page, demo.url, viewport) as visitor:
        await visitor.become(viewer.name)
        await visitor.message(message).locator("img").evaluate_all(LOAD_IMAGES)
        shot = await visitor.message(message).screenshot()
    save(shot, path)


def save(shot: bytes, path: Path) -> None:
    inner, margin = Image.open(io.BytesIO(shot)).convert("RGB"), 12 * DENSITY
    # The first and last rows may belong to the page behind the message.
    inner = inner.crop((0, DENSITY, inner.width, inner.height - DENSITY))
    image = inner.crop((0, 0, inner.width, 1)).resize((inner.width, inner.height + 2 * margin))
    image.paste(inner, (0, margin))
    image.save(path, quality=85, method=6)
    print(f"{path} ({path.stat().st_size // 1000} kB)", flush=True)


async def shoot_game(page: Page, game: str, players: int, locale: str, asked: argparse.Namespace) -> None:
    turns = length_of(game, players, asked.seed)
    with TemporaryDirectory() as data_dir:
        async with open_demo(Path(data_dir), locale) as demo:
            # The same deal and the same seats every time.
            with (
                patch("bot.tables.lobby.new_seed", lambda: asked.seed),
                patch("secrets.SystemRandom.shuffle"),
            ):
                await actors.begin(demo, game, players)
            for stage in sorted(asked.stage, key=list(STAGES).index):
                await play_until(demo, STAGES[stage] * turns)
                name = game if asked.out == README_IMAGES else f"{game}-{players}p-{stage}-{locale}"
                await shoot_position(page, demo, asked.out / name)
            if "end" in asked.stage or name == REVIEWED:
                await play_until(demo, math.inf)
                await shoot_review(page, demo, asked.out / name)


async def play_until(demo: Demo, turn: float) -> None:
    """Stop where the turn passes to someone else, as it mostly does."""
    while not (now := await actors.opened(demo)).state.over:
        if now.state.turn >= turn and now.table.last_person_seat != now.state.to_move:
            return
        await actors.play_turn(demo, "normal")


async def shoot_position(page: Page, demo: Demo, stem: Path) -> None:
    """The post, and the panel one step into the turn. The README needs no other view."""
    now = await actors.opened(demo)
    player = demo.guild.players[0] if now.state.over else await actors.mover(demo)
    post = await actors.latest_board(demo)
    # Alone in the channel, the post has a heading of its own.
    history = demo.guild.env.backend.messages[demo.guild.channel.id]
    for older in history.keys() - {post.id}:
        del history[older]
    # For the player whom it pings, the post is tinted.
    onlooker = next(other for other in demo.guild.players if other is not player)
    await shoot(page, demo, onlooker, post.id, DESKTOP, Path(f"{stem}-post.webp"))
    if stem.parent != README_IMAGES:
        await shoot(page, demo, onlooker, post.id, PHONE, Path(f"{stem}-post-phone.webp"))
    if now.state.over:
        return
    first, *_ = now.game.plan(now.state.view(now.state.to_move), "normal", now.table.revision)
    panels = {"panel-opened": {}} if stem.parent != README_IMAGES else {}
    for kind, typed in (panels | {"panel": {"turn": str(first)}}).items():
        panel = (await actors.command(demo, player, "play", **typed)).response
        assert panel
        await shoot(page, demo, player, panel.id, PHONE, Path(f"{stem}-{kind}.webp"))


async def shoot_review(page: Page, demo: Demo, stem: Path) -> None:
    """The chart, and the costliest turn of the first player who has one."""
    for player in demo.guild.players:
        answer = (await actors.command(demo, player, "game review")).response
        if button := control(answer, "review-turn"):
            await shoot(page, demo, player, answer.id, PHONE, Path(f"{stem}-review.webp"))
            await player.click(answer, custom_id=button["custom_id"])
            await shoot(page, demo, player, answer.id, PHONE, Path(f"{stem}-review-turn.webp"))
            return


async def shoot_all(asked: argparse.Namespace) -> None:
    async with open_page(device_scale_factor=DENSITY) as page:
        for game, players, locale in itertools.product(asked.game, asked.players, asked.locale):
            if players in GAMES[game].default_pack.player_counts:
                await shoot_game(page, game, players, locale, asked)
            else:
                print(f"{game} is not for {players} players: skipped")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--out", type=Path, default=README_IMAGES, metavar="DIR")
    parser.add_argument("--game", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--stage", nargs="+", choices=list(STAGES), default=["mid"])
    parser.add_argument("--players", nargs="+", type=int, default=[3])
    parser.add_argument("--locale", nargs="+", choices=LOCALES, default=["en"])
    parser.add_argument("--seed", type=int, default=7)
    asked = parser.parse_args()
    others = [
        name for name in ("stage", "players", "locale") if getattr(asked, name) != parser.get_default(name)
    ]
    if others and asked.out == README_IMAGES:
        parser.error(f"--{others[0]} needs --out, so that the README's pictures stay as they are")
    asked.out.mkdir(parents=True, exist_ok=True)
    asyncio.run(shoot_all(asked))


if __name__ == "__main__":
    main()
