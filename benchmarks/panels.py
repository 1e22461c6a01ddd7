"""Measure how much of each panel a phone shows, and how wide a desktop shows each close-up.

    python -m benchmarks.panels                          everything
    python -m benchmarks.panels --game wendake --locale fr --only games --turns 12    a quick look
    python -m benchmarks.panels --only tutorial --shots DIR

People play seeded games through the real panel's controls, as in `benchmarks.taps`, and a newcomer
plays each tutorial. The demo's page lays every panel out in Chromium at 390x844. A panel fits if its
whole message, from the author's name to the line under its controls, is at most 684 px tall.
"""

import argparse
import asyncio
import io
import itertools
import math
import random
from collections import defaultdict
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import AsyncMock, patch

from PIL import Image
from simcord import MemberActor

from benchmarks.taps import taps_of_turn
from bot.cli.demo import actors, payloads
from bot.cli.demo.room import open_demo
from bot.workers.renderer import Renderer
from render import LOCALES
from rules import GAMES
from rules.game import LEVELS, Budget
from tests.rig.browser import DESKTOP, IN_VIEW, PHONE, offers_a_game, open_page, press_next, visiting
from tests.rig.planners import plan_by_buttons
from tests.rig.players import is_panel, is_tutorial_screen
from tests.rig.world import World, control, controls

PARTS = ("games", "plans", "tutorial", "close-ups")
WIDE_ENOUGH = 450
# Close-ups are measured on every so many turns, and at the end.
CLOSE_UP_TURNS = 20
# Someone plans all that they can on every so many turns.
PLAN_TURNS = 13
MOST_TUTORIAL_TAPS = 1000

# The page's own code draws the message. Unless it is to be photographed, it is gone before being painted.
LAY_OUT = """async ([message, keep]) => {
    const { messageElement } = await import("./message.js");
    const element = messageElement(message);
    document.getElementById("messages").replaceChildren(element);
    element.getBoundingClientRect();
    await document.fonts.ready;
    const box = (part) => part?.getBoundingClientRect() ?? { width: 0, height: 0 };
    const total = (parts) =>
        [...element.querySelectorAll(parts)].reduce((sum, part) => sum + box(part).height, 0);
    const sizes = {
        height: box(element).height,
        text: total(".markdown"),
        picture: total(".picture"),
        controls: total(".row"),
        width: box(element.querySelector(".picture")).width,
    };
    if (keep) await Promise.all([...element.querySelectorAll("img")].map((image) => {
        image.loading = "eager";
        return image.decode().catch(() => {});
    }));
    else element.remove();
    return sizes;
}"""


class Sizes(NamedTuple):
    """Of a message and its parts, in CSS pixels. `width` is its picture's."""

    height: float
    text: float
    picture: float
    controls: float
    width: float
    name: str
    words: str


class Ruler:
    """Measures the messages of one demo on its page."""

    def __init__(self, demo, visitor, name, asked):
        self.demo, self.page, self.name, self.asked = demo, visitor.page, name, asked
        self.panels = []

    async def measure(self, message, name, shoot=lambda sizes: True):
        guild = self.demo.guild
        stored = guild.env.backend.get_message(message.channel_id, message.id)
        shown = payloads.exact(payloads.message(guild, stored, guild.players[0]))
        measured = await self.page.evaluate(LAY_OUT, [shown, False])
        sizes = Sizes(**measured, name=f"{self.name}-{name}", words=" ".join(message.content.split()))
        if self.asked.shots and (self.asked.every_shot or shoot(sizes)):
            await self.shoot(shown, sizes)
        return sizes

    async def shoot(self, shown, sizes):
        viewport = self.page.viewport_size
        await self.page.evaluate(LAY_OUT, [shown, True])
        await self.page.set_viewport_size(
            viewport | {"height": max(viewport["height"], int(sizes.height) + 200)}
        )
        await self.page.locator(".message").screenshot(path=self.asked.shots / f"{sizes.name}.png")
        await self.page.set_viewport_size(viewport)

    async def note(self, message):
        if is_panel(message) or is_tutorial_screen(message) or control(message, "plan-view"):
            self.panels.append(
                await self.measure(message, f"{len(self.panels):03}", lambda s: s.height > IN_VIEW)
            )


class Watched(MemberActor):
    """A player whose every panel is measured."""

    def __init__(self, player, ruler):
        super().__init__(player._env, player.guild, player.user)
        self.ruler = ruler

    async def click(self, message, **control):
        return await self._noted(await super().click(message, **control))

    async def select(self, message, values, **control):
        return await self._noted(await super().select(message, values, **control))

    async def _noted(self, result):
        await self.ruler.note(result.response)
        return result


class DemoWorld(World):
    """The rig's view of the demo's server, so that `taps_of_turn` can play there."""

    def __init__(self, demo, ruler):
        self.env, self.channel = demo.guild.env, demo.guild.channel
        self.people = [Watched(player, ruler) for player in demo.guild.players]


def blank_png(image):
    """Only a picture's size counts, and encoding is much of its cost."""
    data = io.BytesIO()
    Image.new("1", image.size).save(data, "PNG", compress_level=1)
    return data.getvalue()


@asynccontextmanager
async def measuring(page, locale, name, asked):
    with TemporaryDirectory() as folder:
        async with open_demo(Path(folder), locale) as demo, visiting(page, demo.url) as visitor:
            # From the direct messages, the page has nothing to draw while the others play.
            await visitor.go_to("Longtable")
            yield demo, Ruler(demo, visitor, name, asked)


async def play_game(page, game, locale, seed, asked, widths):
    counts = asked.players or GAMES[game].default_pack.player_counts
    players = counts[-1 - seed % len(counts)]
    async with measuring(page, locale, f"{game}-{locale}-{players}p-seed{seed}", asked) as (demo, ruler):
        world = DemoWorld(demo, ruler)
        with patch("bot.tables.lobby.new_seed", return_value=seed), patch("secrets.SystemRandom.shuffle"):
            await actors.begin(demo, game, players)
        for turn in itertools.count():
            ended = turn == asked.turns or (await world.opened()).state.over
            if "close-ups" in asked.only and (ended or turn % CLOSE_UP_TURNS == 0):
                await look_closer(demo, ruler, game, turn, widths)
            if ended:
                break
            if "games" in asked.only:
                await actors.delivered(demo)
                await taps_of_turn(world, asked.level, Budget(asked.nodes, 600))
            else:
                await actors.play_turn(demo, asked.level)
        return ruler.panels


async def plan_turns(page, game, locale, asked):
    """The computer plays, and the last person to have played plans at random."""
    players = max(asked.players or GAMES[game].default_pack.player_counts)
    async with measuring(page, locale, f"{game}-{locale}-plans", asked) as (demo, ruler):
        world, dice = DemoWorld(demo, ruler), random.Random(asked.seed)
        with (
            patch("bot.tables.lobby.new_seed", return_value=asked.seed),
            patch("secrets.SystemRandom.shuffle"),
        ):
            await actors.begin(demo, game, players)
        for turn in itertools.count():
            if turn == asked.turns or (await world.opened()).state.over:
                break
            person = await world.mover()
            await actors.play_turn(demo, asked.level)
            if turn % PLAN_TURNS or (await world.opened()).state.over or await world.mover() is person:
                continue
            panel = (await actors.command(demo, person, "play")).response
            await ruler.note(panel)
            await plan_by_buttons(world, person, panel, dice)
            while control(panel, "plan-open"):
                await world.press(person, panel, "plan-open")
                await plan_by_buttons(world, person, panel, dice)
            if asked.every_shot:
                await ruler.measure(panel, f"list{turn}")
            await actors.command(demo, person, "plan", action="cancel")
        return ruler.panels


async def look_closer(demo, ruler, game, turn, widths):
    """Every picture that `/board part:` offers, and the legend, on a desktop."""
    player = demo.guild.players[0]
    offers = await player.autocomplete(demo.guild.channel, "board", "part", "")
    commands = {offer["value"]: ("board", {"part": offer["value"]}) for offer in offers}
    commands |= {} if turn else {"legend": ("legend", {"game": game})}
    await ruler.page.set_viewport_size(DESKTOP)
    for part, (command, options) in commands.items():
        answer = (await actors.command(demo, player, command, **options)).response
        if answer.attachments:
            sizes = await ruler.measure(answer, f"turn{turn}-{part}", lambda s: s.width < WIDE_ENOUGH)
            widths[game, part.rstrip("-0123456789")].append(sizes.width)
    await ruler.page.set_viewport_size(PHONE)


async def play_tutorial(page, game, locale, asked):
    """Until it offers a real game."""
    async with measuring(page, locale, f"{game}-{locale}-tutorial", asked) as (demo, ruler):
        dice, learner = random.Random(0), Watched(demo.guild.players[0], ruler)
        panel = (await actors.command(demo, learner, "tutorial", game=game)).response
        await ruler.note(panel)
        for _ in range(MOST_TUTORIAL_TAPS):
            if offers_a_game(controls(panel)):
                return ruler.panels
            await press_next(learner, panel, dice)
    raise RuntimeError(f"the tutorial of {game} does not end")


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def report_panels(rows, worst):
    print(
        f"\n| Game | Language | Played | Panels | Within {IN_VIEW} px | Median | 95th percentile | Tallest |"
    )
    print("|---|---|---|---|---|---|---|---|")
    for (game, locale, played), panels in rows.items():
        heights = [panel.height for panel in panels]
        share = sum(height <= IN_VIEW for height in heights) / len(heights)
        figures = " | ".join(f"{percentile(heights, each):.0f}" for each in (0.5, 0.95, 1))
        print(f"| {GAMES[game].title} | {locale} | {played} | {len(heights)} | {share:.1%} | {figures} |")
    if bare := [panel.name for panels in rows.values() for panel in panels if not panel.picture]:
        print(f"\n{len(bare)} panels have no picture, and so fit more easily. The first is {bare[0]}.")
    for panels in rows.values():
        for panel in sorted((each for each in panels if each.height > IN_VIEW), reverse=True)[:worst]:
            parts = f"text {panel.text:.0f}, picture {panel.picture:.0f}, controls {panel.controls:.0f}"
            print(f"\n{panel.name}: {panel.height:.0f} px ({parts})\n    {panel.words[:200]}", end="")
    print()


def report_widths(widths):
    print(f"\n| Game | Picture | Measured | At least {WIDE_ENOUGH} px wide in 550x350 | Narrowest | Median |")
    print("|---|---|---|---|---|---|")
    for (game, part), seen in widths.items():
        share = sum(width >= WIDE_ENOUGH for width in seen) / len(seen)
        figures = f"{len(seen)} | {share:.0%} | {min(seen):.0f} | {percentile(seen, 0.5):.0f}"
        print(f"| {GAMES[game].title} | {part} | {figures} |")


async def measure_all(asked):
    rows, widths = defaultdict(list), defaultdict(list)
    async with open_page() as page:
        for game, locale in itertools.product(asked.game, asked.locale):
            if {"games", "close-ups"} & set(asked.only):
                for seed in range(asked.seed, asked.seed + asked.games):
                    if panels := await play_game(page, game, locale, seed, asked, widths):
                        rows[game, locale, "games"] += panels
            if "plans" in asked.only:
                rows[game, locale, "plans"] = await plan_turns(page, game, locale, asked)
            if "tutorial" in asked.only:
                rows[game, locale, "tutorial"] = await play_tutorial(page, game, locale, asked)
    if rows:
        report_panels(rows, asked.worst)
    if widths:
        report_widths(widths)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--locale", nargs="+", choices=LOCALES, default=list(LOCALES))
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument(
        "--games", type=int, default=1, help="they take each player count in turn, the largest first"
    )
    parser.add_argument("--players", nargs="+", type=int, help="only these player counts")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--turns", type=int, help="stop each game after this many")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="whose turns the people play")
    parser.add_argument("--nodes", type=int, help="a smaller search budget")
    parser.add_argument("--worst", type=int, default=3, help="how many of the tallest panels to list")
    parser.add_argument(
        "--shots", type=Path, metavar="DIR", help="save a screenshot of whatever misses its target"
    )
    parser.add_argument("--every-shot", action="store_true", help="with --shots, of everything")
    asked = parser.parse_args()
    for game in asked.game:
        if odd := set(asked.players or ()) - set(GAMES[game].default_pack.player_counts):
            parser.error(f"{game} is not for {min(odd)} players")
    if asked.every_shot and not asked.shots:
        parser.error("--every-shot needs --shots")
    with ExitStack() as patches:
        # The channel's own boards are not measured.
        patches.enter_context(patch.object(Renderer, "board", AsyncMock(return_value=None)))
        if not asked.shots:
            patches.enter_context(patch("render.pictures.encode", blank_png))
        asyncio.run(measure_all(asked))


if __name__ == "__main__":
    main()
