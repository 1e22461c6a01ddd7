"""Opening a stored table, as every interaction does."""

import asyncio
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from bot.bench.engine import random_game
from bot.model import Person, Seat, Table
from bot.store import Database
from bot.tables.keeper import Keeper
from bot.tables.turns import commit
from bot.uptime import Uptime
from rules import Game, Step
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
        keeper = Keeper(db, Uptime(db))
        first = await _store(keeper, game, players, [])
        last = await _store(keeper, game, players, _turns(game, players)[:-1])
        samples = [(await _time(keeper, first), await _time(keeper, last)) for _ in range(3 * rounds)]
    finally:
        await db.close()
    return median(early for early, _ in samples), median(late for _, late in samples)


def _turns(game: Game, players: int) -> list[list[Step]]:
    state = game.start(players, SEED)
    turns: dict[int, list[Step]] = {}
    for entry in random_game(game, players, SEED).entries:
        turns.setdefault(state.turn, []).append(entry.step)
        state.apply(entry.step)
    return list(turns.values())


async def _store(keeper: Keeper, game: Game, players: int, turns: list[list[Step]]) -> int:
    state = game.start(players, SEED)
    table = Table(
        guild_id=1,
        channel_id=1 + len(turns),
        game=game.id,
        version=game.version,
        pack="",
        options={},
        seed=SEED,
        setup=list(state.chance.take_drawn()),
        status="running",
        seats=[Seat(person=Person(id=seat, name=f"Player {seat}")) for seat in range(1, players + 1)],
    )
    async with keeper.create(table, game.default_pack) as change:
        change.set_position(state)
        for steps in turns:
            await commit(change, steps, by_person=True)
    await keeper.open(table.id)
    return table.id


async def _time(keeper: Keeper, table_id: int) -> float:
    start = process_time()
    for _ in range(OPENINGS_A_SAMPLE):
        await keeper.open(table_id)
    return cpu_since(start) / OPENINGS_A_SAMPLE
