"""Puts the bot under load over loopback, and prints its figures as one line of JSON for each stage.

python -m benchmarks.load [--stored 20000] [--seconds 300] [--rates 40 ...] [--data DIR]
"""

import argparse
import asyncio
import gc
import json
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.hosted.archive import fill
from benchmarks.hosted.crowd import Crowd
from benchmarks.hosted.sitting import Sitting, kept_open
from tests.rig.loopback import alive, bot_process, children, connection, serving, until

IN_PLAY, WITH_COMPUTERS = 500, 10
STARTS = 3
# The daily copy of a large database would be most of what a short run measures.
SETTINGS = {"backups": 0}


def milliseconds(seconds):
    ordered = sorted(seconds)
    shares = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1}
    return {name: round(1000 * ordered[round(share * (len(ordered) - 1))]) for name, share in shares.items()}


def family(process):
    return alive([psutil.Process(process.pid), *children(process)])


def cpu_seconds(process):
    """The bot's own, then its workers'."""
    own, *workers = (sum(member.cpu_times()[:2]) for member in family(process))
    return own, sum(workers)


def memory_of(process):
    """Shared libraries count once, where the system can tell (PSS)."""
    sizes = [member.memory_full_info() for member in family(process)]
    return [round(getattr(size, "pss", size.rss) / 1e6) for size in sizes]


async def watch_memory(process, samples):
    while True:
        samples.append(memory_of(process))
        await asyncio.sleep(2)


async def time_start(loopback, folder, sitting):
    """From starting the process to the first acknowledgement, and to a panel with its picture."""
    began = time.monotonic()
    async with bot_process(loopback, folder, **SETTINGS) as process:
        await connection(loopback, process)
        exchange = sitting.open_panel(sitting.table())
        assert (await exchange.answer)["attachments"]
        figures = {
            "acknowledged_s": round(exchange.acknowledged_at - began, 2),
            "answered_s": round(time.monotonic() - began, 2),
            "cpu_s": round(cpu_seconds(process)[0], 2),
        }
        process.terminate()
        await process.wait()
    await until(lambda: not loopback.connected)
    return figures


async def stage(crowd, process, rate, seconds):
    memory, cpu, driver, began = [], cpu_seconds(process), time.process_time(), time.monotonic()
    watching = asyncio.create_task(watch_memory(process, memory))
    await crowd.play(rate, seconds)
    watching.cancel()
    took, acknowledged = time.monotonic() - began, crowd.seconds["acknowledged"]
    own, workers = (after - before for before, after in zip(cpu, cpu_seconds(process), strict=True))
    boards, totals = crowd.seconds["board_posted"], [sum(sample) for sample in memory]
    return {
        "rate": rate,
        "seconds": seconds,
        "acknowledged_within_300_ms": round(sum(s <= 0.3 for s in acknowledged) / len(acknowledged), 4),
        "boards_within_1_s": round(sum(s <= 1 for s in boards) / len(boards), 4),
        "ms": {name: milliseconds(times) for name, times in sorted(crowd.seconds.items())},
        "counts": dict(sorted(crowd.counts.items())),
        "memory_mb_peak_by_minute": [max(totals[at : at + 30]) for at in range(0, len(totals), 30)],
        "memory_mb_of_the_bot_by_minute": [sample[0] for sample in memory[::30]],
        "memory_mb_by_process": memory_of(process),
        "memory_mb_peak": max(totals),
        "bot_cpu_ms_an_interaction": round(1000 * own / len(acknowledged), 1),
        "cores": {
            "bot": round(own / took, 2),
            "workers": round(workers / took, 2),
            "driver": round((time.process_time() - driver) / took, 2),
        },
        "load_average": round(psutil.getloadavg()[0], 1),
    }


async def run(folder, stored, rates, seconds, *, in_play=IN_PLAY, starts=STARTS):
    """Yield the figures of the starts, then those of each rate."""
    database, dice = folder / "longtable.db", random.Random(1)
    async with serving() as loopback:
        sittings = [
            Sitting(
                loopback,
                database,
                table.place.channel_id,
                table.game,
                [one.id for one in table.players],
                dice,
            )
            for table in await fill(database, loopback, stored, in_play, WITH_COMPUTERS)
        ]
        if not rates:
            return
        # A long collection in this process would count as the bot's delay.
        gc.freeze()
        timed = [await time_start(loopback, folder, sittings[-1 - number]) for number in range(starts)]
        yield {"stored": stored, "database_mb": round(database.stat().st_size / 1e6), "starts": timed}
        async with bot_process(loopback, folder, **SETTINGS) as process:
            await connection(loopback, process)
            crowd = Crowd(sittings, dice)
            for rate in rates:
                with kept_open(database):
                    figures = await stage(crowd, process, rate, seconds)
                yield figures


async def report(folder, given):
    async for figures in run(folder, given.stored, given.rates, given.seconds, in_play=given.in_play):
        print(json.dumps(figures), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--stored", type=int, default=20_000, help="tables in the database")
    parser.add_argument("--in-play", type=int, default=IN_PLAY, help="of those; a long run uses up many")
    parser.add_argument("--seconds", type=float, default=300, help="for each rate")
    parser.add_argument("--rates", type=float, nargs="*", default=[40], help="none: only fill the database")
    parser.add_argument("--data", type=Path, metavar="DIR", help="keeps the database for the next run")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = Path(given.data or scratch).resolve()
        # Filling deletes tables, so never take a folder that this script did not make.
        mark = folder / "made-by-the-load-benchmark"
        if folder.exists() and any(folder.iterdir()) and not mark.exists():
            parser.error(f"{folder} holds other files: give a new folder")
        folder.mkdir(parents=True, exist_ok=True)
        mark.touch()
        asyncio.run(report(folder, given))


if __name__ == "__main__":
    main()
