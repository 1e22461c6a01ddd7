import pytest

from rules import GAMES, records
from rules.simulation import RANDOM, Match, Outcome, Tally, play, play_many, read_pairs, wilson

FIRST = next(iter(GAMES))


# Newcombe, "Two-sided confidence intervals for the single proportion" (1998), method 3.
@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize("game_id", GAMES)
def test_entries_rotate_and_keep_their_own_results(game_id):
    match = Match(game_id, ("easy", RANDOM, RANDOM), nodes={"easy": 1}, keep_records=True)
    for seed, seats in ((0, (0, 1, 2)), (1, (1, 2, 0))):
        outcome = play(match, seed)
        end = records.replay(outcome.record)
        assert outcome.record.names.index("easy") == seats[0]
        assert outcome.scores == tuple(end.scores[seat] for seat in seats)
        assert {seat for seat, win in zip(seats, outcome.wins, strict=True) if win} == set(end.winners)
        assert outcome.turn_seconds.keys() == {"easy"}


def test_a_shared_win_is_split(monkeypatch):
    monkeypatch.setattr(type(GAMES[FIRST].start(3, 0)), "winners", property(lambda _: [0, 2]))
    assert play(Match(FIRST, (RANDOM,) * 3), 1).wins == (0, 0.5, 0.5)


def test_the_number_of_workers_changes_nothing():
    match = Match(FIRST, (RANDOM, RANDOM), keep_records=True)
    alone, shared = (
        [(o.seed, o.wins, o.record.entries) for o in play_many(match, range(12), n)] for n in (1, 2)
    )
    assert alone == shared
    assert len({entries for _, _, entries in alone}) == 12


def test_a_tally_adds_up():
    tally = Tally.of(Match(FIRST, ("easy", RANDOM)))
    tally.add(Outcome(0, (1, 0), (30, 10), 100, 0.5, {"easy": [0.1, 0.4]}, None))
    tally.add(Outcome(1, (0.5, 0.5), (21, 21), 200, 1.5, {"easy": [0.1]}, None))
    summary = tally.summary()
    assert (summary["wins"], summary["win_rates"]) == ([1.5, 0.5], [0.75, 0.25])
    assert (summary["mean_scores"], summary["decisions_per_second"]) == ([25.5, 15.5], 150)
    assert summary["turn_seconds"] == {"easy": {"mean": 0.2, "max": 0.4}}


def test_a_failure_names_its_seed(monkeypatch):
    monkeypatch.setattr("rules.simulation.MAX_STEPS", 5)
    with pytest.raises(RuntimeError, match="with seed 77 and 2 players"):
        play(Match(FIRST, (RANDOM, RANDOM)), 77)


def test_pairs_ignore_case_and_refuse_a_contradiction():
    assert read_pairs(["Rules = Sheet", "rules=sheet"]) == {"rules": "sheet"}
    with pytest.raises(ValueError, match="both 'a' and 'b'"):
        read_pairs(["rules=a", "rules=b"])
