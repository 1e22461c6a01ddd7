"""`longtable run` as a real process, over loopback."""

import asyncio
import random
import sys
from fnmatch import fnmatch
from functools import partial

import psutil
import pytest

from benchmarks import crashes
from benchmarks.hosted.sitting import Sitting, query
from tests.rig.loopback import TOKEN, alive, bot_process, children, connection, serving, until
from tests.rig.trouble import ACKNOWLEDGEMENT, PANEL, POST, TIDYING


async def test_kills_at_random_moments_lose_nothing(tmp_path, monkeypatch):
    # Uploading the emoji would take up most of two short lives.
    monkeypatch.setattr(crashes, "bot_process", partial(bot_process, emoji=False))
    tally = await crashes.run(tmp_path, kills=2, tables=3, seed=1)
    assert tally["kills"] == 2 and tally["confirmed_moves"] and not tally["errors_logged"]


class Players(Sitting):
    async def begin(self):
        await self.slash("game new", game="glenmore").answer
        await self.slash("game join", self.people[1]).answer
        await self.slash("game start").answer
        await self.boards(1)

    async def boards(self, count):
        await until(lambda: not query(self.database, "SELECT 1 FROM posts"))
        assert sum(bool(posted.picture) for posted in self.loopback.posts[self.channel_id]) == count

    async def draft(self):
        self.read(await self.open_panel(self.table()).answer)
        while not self.can_confirm:
            self.read(await self.choose().answer)


def once_each(*stages):
    """Drop the connection after the first request of each stage has taken effect."""
    left = list(stages)

    async def meddle(request):
        stage = next((stage for stage in left if fnmatch(request, stage)), None)
        return stage and not left.remove(stage)

    return meddle, left


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_one_life_through_every_trouble_to_a_clean_stop(tmp_path):
    """One test, since each start of the process is slow."""
    async with serving() as loopback, asyncio.timeout(240):
        guild = loopback.backend.create_guild("server")
        channel = loopback.backend.create_channel(guild.id, "table")
        people = [loopback.new_member(guild.id, name) for name in ("ann", "bob")]
        table = Players(loopback, tmp_path / "longtable.db", channel.id, "glenmore", people, random.Random(1))
        async with bot_process(loopback, tmp_path, log_level="DEBUG") as process:
            await connection(loopback, process)
            await table.begin()

            async with bot_process(loopback, tmp_path) as second:
                assert await second.wait() == 78 and loopback.sessions == 1

            # Connections drop after Discord has acted, at every stage of one move.
            await table.draft()
            loopback.meddle, left = once_each(ACKNOWLEDGEMENT, PANEL, POST, TIDYING)
            await table.confirm().answer
            await until(lambda: not left)
            await table.boards(2)
            assert loopback.resends_absorbed == 1 and table.table().turn == 1

            # The gateway is lost in mid-move, and discord.py's own retries meet a 429 and a 500.
            await table.draft()
            for status in (429, 500):
                fault = {"method": "POST", "path": "/channels/*", "code": 0, "message": "", "times": 1}
                loopback.backend.faults.append(fault | {"status": status})
            await table.confirm().answer
            loopback.may_resume = False
            await loopback.close_gateway(4000)
            await table.boards(3)
            await until(lambda: loopback.sessions == 2 and loopback.connected)

            await table.draft()
            if hasattr(psutil, "RLIMIT_FSIZE"):  # The system itself refuses the write, as on a full disk.
                bot = psutil.Process(process.pid)
                limits = bot.rlimit(psutil.RLIMIT_FSIZE)
                bot.rlimit(psutil.RLIMIT_FSIZE, (1 << 16, limits[1]))
                assert "nothing changed" in (await table.confirm().answer)["content"]
                bot.rlimit(psutil.RLIMIT_FSIZE, limits)
                assert table.table().turn == 2

            # A hint starts a worker. Then SIGTERM comes while a move is under way.
            hint = {"type": 2, "custom_id": "ltb:hint:1:warned", "style": 1, "label": "Hint"}
            panel = table.panel | {"components": [{"type": 1, "components": [hint]}]}
            await loopback.click(table.mover, panel, hint).answer
            workers = children(process)
            await table.draft()

            async def terminate(request):
                if fnmatch(request, ACKNOWLEDGEMENT):
                    process.terminate()
                    await until(lambda: "Stopping" in (tmp_path / "bot.log").read_text(encoding="utf-8"))

            loopback.meddle = terminate
            answer = await table.confirm().answer
            assert await process.wait() == 0
            assert "restarting" not in answer["content"] and table.table().turn == 3
            await table.boards(4)
            assert workers
            await until(lambda: not alive(workers))

    log = (tmp_path / "bot.log").read_text(encoding="utf-8")
    assert "already running" in log and "Traceback" not in log and "Warning" not in log
    for secret in (TOKEN, "simcord_interaction", str(table.table().seed)):
        assert secret not in log
