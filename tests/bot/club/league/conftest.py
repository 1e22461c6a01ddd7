import pytest


@pytest.fixture
def quick_leagues(monkeypatch, quick_host, virtual_timers):
    """The pace of requests is the benchmark's business."""
    monkeypatch.setattr("bot.club.league.runner.BURST", 10_000)
    monkeypatch.setattr("bot.delivery.league_messages.standings_picture", lambda *args: None)
    monkeypatch.setattr("bot.workers.renderer.encode", lambda image: b"PNG")
