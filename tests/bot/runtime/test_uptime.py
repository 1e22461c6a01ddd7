from types import SimpleNamespace

from bot.runtime import uptime


def test_a_frozen_process_is_an_outage_even_where_the_monotonic_clock_runs_on(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(uptime, "now", lambda: clock.now)
    monkeypatch.setattr(uptime, "time", SimpleNamespace(monotonic=lambda: clock.now))
    host = uptime.Uptime(SimpleNamespace())
    host.set_connected(True)
    host.expect_wake(30)
    clock.now += 8 * 3600
    assert host.read() == (clock.now, clock.now, 1000 + 30 + uptime.OVERSLEEP)
