"""Opening a stored table, as every interaction does."""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from bot.cli.bench.stock import random_turns, store
from bot.runtime.uptime import Uptime
from bot.store import Database
from bot.tables.storage import Tables
from rules import Game
from rules.simulation import cpu_since
from rules.steps import Json

OPENINGS_A_SAMPLE = 100
SEED = 1


def measure_opening(game: Game, players: int, rounds: int) -> Json:
    """The same game on its first turn and, with its whole log, on its last."""
    with TemporaryDirectory() as folder:
        first, last = asyncio.run(_time_both(Path(folder) / "bench.db", game, players, rounds))
    return {"open_first_turn_ms": round(first * 1e3, 3), "open_last_turn_ms": round(last * 1e3, 3)}


async def _time_both(path: Path, game: Game, players: int, rounds: int) -> tuple[float, float]:
    db = await Database.open(path)
    try:
        tables = Tables(db, Uptime(db))
        first = (await store(tables, game, players, SEED, [], 1)).id
        last = (await store(tables, game, players, SEED, random_turns(game, players, SEED)[:-1], 2)).id
        await tables.open(first)
        samples = [(await _time(tables, first), await _time(tables, last)) for _ in range(3 * rounds)]
    finally:
        await db.close()
    return median(early for early, _ in samples), median(late for _, late in samples)


async def _time(tables: Tables, table_id: int) -> float:
    start = process_time()
    for _ in range(OPENINGS_A_SAMPLE):
        await tables.open(table_id)
    return cpu_since(start) / OPENINGS_A_SAMPLE
