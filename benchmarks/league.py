"""Opens a league's round over loopback, through 429s, beside other tables, and prints figures as JSON.

python -m benchmarks.league [--entrants 200] [--players 2] [--rate 8]
"""

import argparse
import asyncio
import gc
import json
import random
import time
from bisect import bisect_right
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from simcord.backend.errors import BackendError

from benchmarks.hosted.archive import fill
from benchmarks.hosted.crowd import Crowd
from benchmarks.hosted.sitting import Sitting, offered, query
from benchmarks.load import SETTINGS, milliseconds
from tests.rig.loopback import bot_process, connection, serving, until

OTHER_TABLES = 50
# One of the league's requests in so many is refused, and told to wait so many seconds.
REFUSED, RETRY_AFTER = 10, 0.5
# The other tables are measured in spells of this many seconds: some alone, then until the round is open.
SPELL, SPELLS_ALONE, MOST_SPELLS = 10, 4, 90


class RateLimited(BackendError):
    def to_json(self):
        return {"message": "You are being rate limited.", "retry_after": RETRY_AFTER, "global": False}


class Meter:
    """Notes each request that counts towards Discord's 50 a second, and refuses some of the league's."""

    def __init__(self, loopback, guild_id):
        self.all, self.league, self.refused = [], [], 0
        serve, channels = loopback._serve, loopback.backend.channels

        def metered(method, path, *request):
            _, kind, target, *_ = [*path.split("/"), ""]
            if kind not in ("interactions", "webhooks"):
                self.all.append(time.monotonic())
            server = channels[int(target)].guild_id if kind == "channels" else target
            if str(server) == str(guild_id):
                self.league.append(time.monotonic())
                if len(self.league) % REFUSED == 0:
                    self.refused += 1
                    raise RateLimited(429, 0, "")
            return serve(method, path, *request)

        loopback._serve = metered


def busiest_second(times):
    return max(bisect_right(times, time + 1) - index for index, time in enumerate(times))


async def pace_of(crowd, rate, spells, is_done=lambda: False):
    seconds = defaultdict(list)
    for _ in range(spells):
        await crowd.play(rate, SPELL)
        for name in ("acknowledged", "board_posted"):
            seconds[name] += crowd.seconds[name]
        if is_done():
            break
    return {name: {"count": len(times), **milliseconds(times)} for name, times in seconds.items()}


async def sign_up(loopback, channel_id, people, players):
    """Return the organiser's question before Start."""
    await loopback.slash(channel_id, people[0], "league new", game="glenmore", players=players).answer
    await until(lambda: loopback.posts[channel_id])
    card = loopback.posts[channel_id][0].message
    for person in people:
        await loopback.click(person, card, offered(card, "league-join")[0]).answer
        await asyncio.sleep(0.05)
    return await loopback.slash(channel_id, people[0], "league start").answer


async def run(folder, entrants, players, rate):
    database, dice = folder / "longtable.db", random.Random(1)
    async with serving() as loopback:
        backend, sittings = loopback.backend, []
        for table in await fill(database, loopback, OTHER_TABLES, OTHER_TABLES, 0):
            seated = [one.id for one in table.players]
            sittings.append(Sitting(loopback, database, table.place.channel_id, table.game, seated, dice))
        guild_id = backend.create_guild("club").id
        channel_id = backend.create_channel(guild_id, "league").id
        people = [loopback.new_member(guild_id, f"entrant{number}") for number in range(entrants)]
        gc.freeze()

        def announcements():
            return [post for post in loopback.posts[channel_id] if "is open" in post.message["content"]]

        async with bot_process(loopback, folder, **SETTINGS) as process:
            await connection(loopback, process)
            question, crowd = await sign_up(loopback, channel_id, people, players), Crowd(sittings, dice)
            # The first drawings fill the caches.
            await pace_of(crowd, rate, 1)
            alone = await pace_of(crowd, rate, SPELLS_ALONE)
            meter, began = Meter(loopback, guild_id), time.monotonic()
            await loopback.click(people[0], question, offered(question, "league-start")[0]).answer
            beside = await pace_of(crowd, rate, MOST_SPELLS, announcements)
        threads = [each.id for each in backend.channels.values() if each.parent_id == channel_id]
        ((tables,),) = query(database, "SELECT count(*) FROM tables WHERE guild_id = ?", guild_id)
        return {
            "opened_in_s": round(announcements()[0].at - began),
            "tables": tables,
            "threads": len(threads),
            "first_boards": sum(bool(post.picture) for each in threads for post in loopback.posts[each]),
            "league_requests": len(meter.league),
            "refused_with_429": meter.refused,
            "busiest_second": {"all": busiest_second(meter.all), "league": busiest_second(meter.league)},
            "other_tables_ms": {"alone": alone, "while_opening": beside},
            "errors_logged": (folder / "bot.log").read_text(encoding="utf-8").count("ERROR"),
            "load_average": round(psutil.getloadavg()[0], 1),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entrants", type=int, default=200)
    parser.add_argument("--players", type=int, default=2, help="at a table")
    parser.add_argument("--rate", type=float, default=8, help="interactions a second at the other tables")
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(run(Path(folder).resolve(), given.entrants, given.players, given.rate))))


if __name__ == "__main__":
    main()
