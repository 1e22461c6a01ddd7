"""Times other people's requests while one person's tables keep the workers busy, and prints JSON.

python -m benchmarks.sharing [--tables 120] [--workers 1] [--seconds 60]
"""

import argparse
import asyncio
import json
import logging
import time
from collections import Counter, defaultdict
from itertools import cycle

import psutil

from benchmarks.load import milliseconds
from bot.model import Person
from bot.tables import hints, private
from bot.tables.computer import Computer
from bot.tables.opening import plain_table
from bot.workers.pool import Workers
from rules import GAMES, records
from rules.simulation import RANDOM, Match, play

HOG, NEIGHBOUR, STRANGER = (Person(id=number, name="") for number in (101, 102, 103))
SERVER, OTHER_SERVER = 1, 2
PAUSE = 1


class CountingWorkers(Workers):
    def __init__(self, count):
        super().__init__(count)
        self.hard_moves = Counter()

    async def _call(self, seconds, function, args):
        if "hard" in args[1:]:
            self.hard_moves[function.__name__] += 1
        return await super()._call(seconds, function, args)


def table_of(person, guild_id, state):
    table = plain_table(state.view(None).game, guild_id)
    table.owner = person.id
    return table


async def run(tables, count, seconds):
    games = [play(Match(game, (RANDOM,) * 3, keep_records=True), 1).record for game in GAMES]
    middles = zip(*(list(records.positions(record))[5:20] for record in games), strict=True)
    states = cycle([state for pair in middles for state, _ in pair])
    record = records.dumps(games[-1]).encode()
    workers = CountingWorkers(count)
    computer, taken = Computer(None, workers), defaultdict(list)

    def move(person, guild_id, level, asker=None):
        state = next(states)
        return computer.choose(table_of(person, guild_id, state), state, level, asker)

    async def keep_asking(name, ask, pause):
        while time.monotonic() < ends_at:
            began = time.monotonic()
            await ask()
            taken[name].append(time.monotonic() - began)
            await asyncio.sleep(pause)

    others = {
        "hint": lambda: move(NEIGHBOUR, SERVER, hints.LEVEL, NEIGHBOUR),
        "record": lambda: private.read_record(workers, record, OTHER_SERVER, STRANGER),
        "easy_in_the_same_server": lambda: move(NEIGHBOUR, SERVER, "easy"),
        "easy_in_another_server": lambda: move(STRANGER, OTHER_SERVER, "easy"),
    }
    await asyncio.gather(*(move(HOG, SERVER, "easy") for _ in range(2 * count)))
    ends_at = time.monotonic() + seconds
    await asyncio.gather(
        *(keep_asking("hard", lambda: move(HOG, SERVER, "hard"), 0) for _ in range(tables)),
        *(keep_asking(name, ask, PAUSE) for name, ask in others.items()),
    )
    await workers.close()
    return {
        "ms": {name: {"count": len(times), **milliseconds(times)} for name, times in taken.items()},
        "hard_moves": {**workers.hard_moves, "quick_move": len(taken["hard"]) - workers.hard_moves.total()},
        "load_average": round(psutil.getloadavg()[0], 1),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=120, help="with a `hard` computer always to move")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=60)
    given = parser.parse_args()
    # Each quick move logs a line, and they are counted instead.
    logging.disable()
    print(json.dumps(asyncio.run(run(given.tables, given.workers, given.seconds))))


if __name__ == "__main__":
    main()
