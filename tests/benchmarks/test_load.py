"""The load benchmark, very small: it counts what it sends, and every move is played."""

from benchmarks import load
from benchmarks.hosted import archive
from benchmarks.hosted.sitting import query

PEOPLES_MOVES = """SELECT count(*) FROM moves WHERE id > ? AND json_extract(document, '$.by_person')
                   AND json_extract(document, '$.unattended') IS NULL"""


async def test_a_small_load(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "STAGES", 1)
    monkeypatch.setattr(load, "WITH_COMPUTERS", 0)
    stages = load.run(tmp_path, stored=50, rates=[16], seconds=2, in_play=20, starts=0)
    await anext(stages)
    database = tmp_path / "longtable.db"
    ((tables, last_move),) = query(database, "SELECT count(*), (SELECT max(id) FROM moves) FROM tables")
    (figures,) = [each async for each in stages]
    counts = figures["counts"]
    assert tables == 50 and [counts[kind] for kind in ("confirms", "plans", "steps", "look_ups")] == [
        3,
        1,
        12,
        16,
    ]
    assert query(database, PEOPLES_MOVES, last_move) == [(3,)] and not counts["moves_not_played"]
    assert " ERROR " not in (tmp_path / "bot.log").read_text(encoding="utf-8")
