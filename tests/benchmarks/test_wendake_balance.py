"""The script that measures a pack's balance."""

import pytest

from benchmarks import wendake_balance as balance
from tests.rules.wendake.tables import PINNED


def test_a_share_is_flagged_only_when_its_whole_interval_is_outside_the_margin():
    def row(wins, games):
        results = [balance.Result(2, 0, "a", game < wins, 0, 0, {}, (), ()) for game in range(games)]
        return balance.shares("tribe", results, lambda result: result.tribe, 0.08)[-1]

    assert "| +20.0 | +11.0 to +29.0 **outside** |" in row(70, 100)
    assert "| +20.0 | -9.9 to +49.9 |" in row(7, 10)


def test_a_run_reports_each_seat_and_track(capsys):
    balance.main(["--games", "1", "--players", "2", "--pack", str(PINNED)])
    report = capsys.readouterr().out
    assert "| seat 2 of 2 | 1 |" in report and "| ritual |" in report


def test_a_wrong_pack_is_refused_with_its_cause(tmp_path):
    with pytest.raises(SystemExit, match=r"game\.toml: the file is missing"):
        balance.main(["--pack", str(tmp_path)])
