"""The measurement of how often a track of Wendake ends at its cap."""

import pytest

from benchmarks import wendake_tracks as tracks
from rules.simulation import Match
from tests.rules.wendake.tables import pack_with


def test_only_a_track_at_the_cap_counts():
    report = tracks.report([("hard", 40), ("normal", 20), ("hard", 39), ("normal", 30)], 40)
    assert "| `hard` | 2 | 1 | 9.5% to 90.5% | 39.5, 40 |" in report
    assert "| `normal` | 2 | 0 |" in report and "| both | 4 | 1 |" in report


def test_both_players_reach_the_end_of_a_very_short_track():
    pack = pack_with(lambda data: data["game"]["game"].update(years=4, track_max=5))
    match = Match("wendake", tracks.LEVELS, pack=pack, nodes={"hard": 1, "normal": 1}, keep_records=True)
    assert dict(tracks.highest_tracks(match, 0)) == {"hard": 5, "normal": 5}


def test_a_wrong_pack_is_refused_with_its_cause(tmp_path):
    with pytest.raises(SystemExit, match=r"game\.toml: the file is missing"):
        tracks.main(["--pack", str(tmp_path)])
