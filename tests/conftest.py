"""Fixtures for tests that drive the real bot."""

import io
import pickle
import random

import pytest
from PIL import Image

from bot.runtime import memory
from bot.tables import history
from bot.workers import jobs
from bot.workers.pool import Workers
from tests.rig.tables import DAY, HOUR
from tests.rig.trouble import SEED, Trouble
from tests.rig.world import running


def pytest_collection_finish():
    """Otherwise a tenth of the run goes on searching the loaded modules for garbage."""
    memory.settle()


@pytest.fixture
def blank_pictures(monkeypatch):
    """Drawing is most of a tap's cost, so tests that never look at a picture skip it."""
    data = io.BytesIO()
    Image.new("P", (8, 8)).save(data, "PNG")
    monkeypatch.setattr("bot.workers.renderer.scene_png", lambda scene, part: data.getvalue())


@pytest.fixture
async def world(tmp_path, caplog):
    """The bot in a simulated server. Any error that it logs fails the test, unless `caplog` is cleared."""
    async with running(tmp_path) as world:
        yield world
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
def quick_host(monkeypatch, blank_pictures):
    """For tests about the table: the deal is fixed, and what is slow around it is cut short."""

    async def run_here(self, seconds, function, *args, **_):
        if function is history.animation:
            return b"GIF89a"
        if function is jobs.read_record:
            return pickle.loads(pickle.dumps(function(*args)))
        if function is not jobs.plan and function is not jobs.plan_by_nodes:
            return function(*args)
        view, _, seed = args
        return jobs.plan(view, "easy", seed)

    monkeypatch.setattr(Workers, "run", run_here)
    monkeypatch.setattr("bot.tables.history.score_chart_png", lambda *args: b"PNG")
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: 7_000_000_007)
    monkeypatch.setattr("secrets.SystemRandom", lambda: random.Random(1))
    # The host notes that it is up far more often, which weeks of virtual time would multiply.
    monkeypatch.setattr("bot.runtime.timers.LOOSE_BEAT", 10 * DAY)
    monkeypatch.setattr("bot.runtime.timers.CLOSE_BEAT", HOUR)


@pytest.fixture
def virtual_timers(monkeypatch):
    """The bot's timers ring only when a test moves the clock."""
    monkeypatch.setattr("simcord.Env._schedule_timer", lambda *_: None)


@pytest.fixture
async def trouble(world, blank_pictures, monkeypatch):
    """A game of Glen More for two, and the means to make things go wrong around it."""
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: SEED)
    made = Trouble(world, monkeypatch)
    await world.begin("glenmore", world.people[:2])
    return made
