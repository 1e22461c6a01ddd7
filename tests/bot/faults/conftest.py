import pytest

from tests.bot.faults.trouble import SEED, Trouble


@pytest.fixture(autouse=True)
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
