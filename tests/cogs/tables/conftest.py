"""These tests are about the table, so the deal is fixed and what is slow around it is cut short."""

import random

import pytest

from bot.tables import history
from bot.workers import jobs
from bot.workers.pool import Workers
from tests.rig.tables import DAY, HOUR


@pytest.fixture(autouse=True)
def quick_host(monkeypatch, blank_pictures):
    async def run_here(self, seconds, function, *args):
        if function is history.animation:
            return b"GIF89a"
        view, _, seed = args
        return jobs.plan(view, "easy", seed)

    monkeypatch.setattr(Workers, "run", run_here)
    monkeypatch.setattr("bot.tables.history.score_chart_png", lambda *args: b"PNG")
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: 7_000_000_007)
    monkeypatch.setattr("secrets.SystemRandom", lambda: random.Random(1))
    # The host notes that it is up far more often, which weeks of virtual time would multiply.
    monkeypatch.setattr("bot.runtime.timers.LOOSE_BEAT", 10 * DAY)
    monkeypatch.setattr("bot.runtime.timers.CLOSE_BEAT", HOUR)
