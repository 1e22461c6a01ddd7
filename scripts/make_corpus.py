"""Add a release's recorded games and stored databases to `tests/corpus`.

    python -m scripts.make_corpus

Files that exist are never rewritten: they are what earlier releases really stored.
"""

import asyncio
import io
import json
import lzma
import sqlite3
import tarfile
from collections.abc import Awaitable, Callable
from contextlib import closing
from importlib.metadata import version
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import AsyncMock, patch

from bot.workers.renderer import Renderer
from rules import GAMES, records, simulation
from tests.corpus import club
from tests.corpus.stages import STAGES
from tests.rig.world import World, running

FOLDER = Path(__file__).parents[1] / "tests" / "corpus" / version("longtable")
GAMES_OF_EACH_TITLE = 56


def write_records(path: Path) -> None:
    """Random seats reach the odd corners of the rules, and `easy` the ordinary ones."""
    with tarfile.open(path, "w:xz") as archive:
        for game in GAMES.values():
            values = product(*([(option.id, value) for value in option.values] for option in game.options))
            setups = list(product(game.default_pack.player_counts, map(dict, values)))
            for seed in range(GAMES_OF_EACH_TITLE):
                players, options = setups[seed % len(setups)]
                seats = (("easy", "random") * 3)[:players]
                match = simulation.Match(game.id, seats, options=options, keep_records=True)
                data = records.dumps(simulation.play(match, seed).record).encode()
                entry = tarfile.TarInfo(f"{game.id}-{seed}.txt")
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))


async def _fill_with_games(world: World) -> dict[str, Any]:
    channels = {}
    for game, (name, reach) in product(GAMES, STAGES.items()):
        channel = channels[f"{game}-{name}"] = world.guild.create_text_channel(f"{game}-{name}")
        await reach(world, game, channel)
    return channels


async def dump_database(fill: Callable[[World], Awaitable[dict[str, Any]]]) -> str:
    """An SQL dump, with the simulated server's ids, so that a test can put its own in their place."""
    with TemporaryDirectory() as folder, patch.object(Renderer, "board", AsyncMock(return_value=None)):
        async with running(Path(folder)) as world:
            ids = {"server": world.guild.id} | {person.name: person.id for person in world.people}
            ids |= {name: channel.id for name, channel in (await fill(world)).items()}
            # Dumped before the bot stops, which would save the real time among the simulator's.
            with world.env._bot_scope():
                await world.host.uptime.save()
            return _dump(Path(folder) / "longtable.db", ids)


def _dump(path: Path, ids: dict[str, int]) -> str:
    with closing(sqlite3.connect(path)) as db:
        marks = ("application_id", "user_version")
        pragmas = [f"PRAGMA {mark} = {db.execute(f'PRAGMA {mark}').fetchone()[0]};" for mark in marks]
        return "\n".join([f"-- {json.dumps(ids)}", *pragmas, *db.iterdump()])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    if not (path := FOLDER / "records.tar.xz").exists():
        write_records(path)
    for name, fill in {"database": _fill_with_games, "club": club.fill}.items():
        if not (path := FOLDER / f"{name}.sql.xz").exists():
            path.write_bytes(lzma.compress(asyncio.run(dump_database(fill)).encode()))
