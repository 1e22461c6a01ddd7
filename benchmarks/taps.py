"""Count the taps from the public post to the confirmed turn, by clicking the real bot's controls.

    python -m benchmarks.taps GAME LEVEL [--games N] [--nodes N]

People in a simulated server play the turns that the level would. Play, each choice, each turn of
a menu's page and each Confirm count as one.
"""

import argparse
import asyncio
import math
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import AsyncMock, patch

from bot.workers.renderer import Renderer
from cogs.panel import HELD, token
from render.voice import Voice
from rules import GAMES
from rules.game import LEVELS, Budget
from tests.rig.players import draft_of, open_panel, pick
from tests.rig.world import World, controls, running


async def taps_of_turn(world: World, level: str, budget: Budget) -> int:
    opened = await world.opened()
    route = import_module(f"benchmarks.routes.{opened.table.game}").route
    person, panel = await open_panel(world)
    turn, taps = opened.table.turn, 1
    while opened.table.turn == turn:
        state = opened.state
        *keys, last = route(state, opened.game.plan(state.view(state.to_move), level, turn, budget))
        for key in keys:
            prompt = (await draft_of(world)).prompt(Voice("en"))
            choice = next(choice for menu in prompt.menus for choice in menu.choices if choice.key == key)
            taps += await pick(person, panel, choice)
        draft = await draft_of(world)
        wanted = (
            HELD
            if draft.held
            else next(token(c) for c in draft.prompt(Voice("en")).confirms if c.key == last)
        )
        ids = (item["custom_id"] for item in controls(panel))
        await person.click(panel, custom_id=next(i for i in ids if ":confirm:" in i and i.endswith(wanted)))
        taps += 1
        revision, opened = opened.table.revision, await world.opened()
        assert opened.table.revision > revision, panel.content
    return taps


async def taps_of_game(game: str, level: str, seed: int, budget: Budget) -> list[int]:
    counts = GAMES[game].default_pack.player_counts
    with (
        TemporaryDirectory() as folder,
        patch("bot.tables.lobby.new_seed", return_value=seed),
        patch.object(Renderer, "board", AsyncMock(return_value=None)),
        patch.object(Renderer, "preview", AsyncMock(return_value=None)),
    ):
        async with running(Path(folder)) as world:
            await world.begin(game, world.people[: counts[seed % len(counts)]])
            taps = []
            while (await world.opened()).table.status == "running":
                taps.append(await taps_of_turn(world, level, budget))
    return taps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--games", type=int, default=4, help="they take each player count in turn")
    parser.add_argument("--nodes", type=int, help="a smaller search budget")
    args = parser.parse_args()
    games = (taps_of_game(args.game, args.level, seed, Budget(args.nodes, 600)) for seed in range(args.games))
    taps = sorted(count for game in games for count in asyncio.run(game))
    percentile = taps[math.ceil(0.95 * len(taps)) - 1]
    print(f"{args.game}, {args.level}: {len(taps)} turns, median {median(taps):g}, ", end="")
    print(f"95th percentile {percentile}, most {taps[-1]}")


if __name__ == "__main__":
    main()
