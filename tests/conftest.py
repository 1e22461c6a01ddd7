"""Fixtures for tests that drive the real bot."""

import io

import pytest
from PIL import Image

from tests.rig.world import running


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
