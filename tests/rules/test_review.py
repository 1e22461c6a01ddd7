"""Chances, verdicts and the arithmetic of a review."""

import json
from dataclasses import replace
from functools import cache
from math import exp

import numpy as np
import pytest

from rules import GAMES, records, review, win_chances
from rules.game import Budget
from rules.kit.trial import Trial
from rules.review import Turn
from rules.simulation import Match, play
from tests.rules.samples import exported

each_game = pytest.mark.parametrize("game", ["glenmore", "wendake"])


@cache
def record_of(game, *entries, **options):
    return play(Match(game, entries, options, keep_records=True), 3).record


def states_of(record):
    return [state for state, _ in records.positions(record)]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("glenmore", 2, {}),
        ("glenmore", 5, {"rules": "sheet"}),
        ("wendake", 4, {"rules": "sheet", "tribes": "unique"}),
    ],
)
def test_chances_add_up_from_every_view_and_end_on_the_winners(game, players, options):
    *states, last = states_of(record_of(game, "normal", *["random"] * (players - 1), **options))
    for state in states:
        chances = win_chances(state.view([None, *range(players)][state.turn % (players + 1)]))
        assert len(chances) == players and sum(chances) == pytest.approx(1) and min(chances) >= 0
        assert all(type(chance) is float for chance in chances)
    assert max(win_chances(states[0].view(None))) < 1.5 / players
    assert win_chances(states[-3].view(None))[last.winners[0]] > 0.8
    assert win_chances(last.view(None)) == [float(seat in last.winners) for seat in range(players)]


def test_chances_depend_on_no_secret_of_another_seat():
    game, state = GAMES["wendake"], states_of(record_of("wendake", "normal", "normal"))[45]
    for seat in (None, 0):
        others = [game.sample(state.view(seat), seed) for seed in range(4)]
        assert len({json.dumps(other.view(1).to_json()) for other in others}) > 1
        assert {tuple(win_chances(other.view(seat))) for other in others} == {
            tuple(win_chances(state.view(seat)))
        }
        assert {other.view(1).projected for other in others} == {state.view(None).projected}


@each_game
def test_the_weights_are_small_and_hold_only_numbers(game):
    path = GAMES[game].coach.weights
    with np.load(path, allow_pickle=False) as file:
        assert all(np.isfinite(file[name]).all() for name in file.files)
    assert path.stat().st_size < 2_000_000


def test_other_ids_change_nothing_and_other_figures_fall_back_and_say_so(tmp_path):
    game = GAMES["wendake"]
    usual = win_chances(game.start(2, 1).view(0))
    folder = exported("wendake", tmp_path, "mine")
    assert win_chances(game.start(2, 1, pack=game.read_pack(folder)).view(0)) == usual
    path = folder / "game.toml"
    path.write_text(path.read_text(encoding="utf-8").replace("years = 7", "years = 10"), encoding="utf-8")
    view = game.start(2, 1, pack=game.read_pack(folder)).view(0)
    with pytest.warns(UserWarning, match="rules of thumb"):
        assert sum(win_chances(view)) == pytest.approx(1)
    assert Trial.of(game, view).then(*game.plan(view, "master", 1, Budget(nodes=50))).held


@each_game
def test_any_turn_gets_a_legal_better_one_and_random_play_loses_more(game):
    record = record_of(game, "normal", "random", **({"tribes": "unique"} if game == "wendake" else {}))
    states, turns = states_of(record), []
    for first in (0, len(states) // 2, len(states) - 5):
        turns += [turn for turn, _ in zip(review.review(record, first), range(4), strict=False)]
    for turn in turns:
        assert 0 <= turn.loss <= 1 and (turn.best != turn.played) == bool(turn.points)
        state = states[turn.turn].copy()
        assert state.to_move == turn.seat and turn.best[: turn.common] == turn.played[: turn.common]
        if not turn.common:
            assert Trial.of(GAMES[game], state.view(turn.seat)).then(*map(GAMES[game].parse, turn.best)).held
    good = record.names.index("normal")
    assert review.accuracy(turns, good) > review.accuracy(turns, 1 - good)


def test_a_draw_is_never_part_of_the_verdict_on_the_choice_that_led_to_it():
    record = record_of("wendake", "normal", "normal")
    parts = next(parts for parts, _ in review.turns_of(record) if str(parts[0].steps[-1]) == "draw deck")
    assert len(parts) == 2 and parts[1].view.mover.hand_size == parts[0].view.mover.hand_size + 1
    for part in parts:
        assert part.view.seat == part.view.to_move and part.view.seats[1 - part.view.seat].hand is None


def turn(index, seat=0, loss=0.0, points=0.0, chances=(0.5, 0.5)):
    return Turn(index, seat, chances, loss, points, (), (), 0)


@pytest.mark.parametrize(
    ("loss", "points", "mark"),
    [(0.049, 5, None), (0.05, 5, "inaccuracy"), (0.1, 5, "mistake"), (0.15, 5, "blunder"), (0.4, 0.5, None)],
)
def test_marks_go_by_the_chance_lost_but_never_within_the_noise(loss, points, mark):
    assert turn(0, loss=loss, points=points).mark == mark


def test_the_costliest_are_three_at_most_and_accuracy_goes_by_points():
    turns = [
        turn(n, 0, loss, points)
        for n, (loss, points) in enumerate([(0.5, 0), (0, 3), (0.1, 3), (0, 6), (0.2, 3)])
    ]
    assert [each.turn for each in review.costliest(turns)] == [4, 2, 3]
    assert review.costliest([*turns, turn(9, 0, 0.001, 30)])[0].turn == 9
    assert review.accuracy([*turns[:2], turn(9, 1, 1, 30)], 0) == pytest.approx(50 + 50 * exp(-1))


def test_a_rebound_from_one_turns_dip_is_no_turning_point():
    second = [0.5, 0.6, 0.6, 0.3, 0.6, 0.6, 1]
    turns = [turn(n, n % 2, chances=(1 - chance, chance)) for n, chance in enumerate(second)]
    assert review.turning_point((0.5, 0.5), turns).turn.turn == 1


def test_the_turn_order_action_alone_is_not_judged_and_earns_no_accuracy():
    game = GAMES["wendake"]
    view = game.start(2, 1).view(0)
    assert game.coach.judge(view, [game.parse("order"), game.parse("end")], 0)[1:] == (0, 0, False)
    assert game.coach.judge(view, [game.parse("mark 1"), game.parse("end")], 0).had_choice
    turns = [turn(0, points=3), replace(turn(1), had_choice=False)]
    assert review.accuracy(turns, 0) == pytest.approx(100 * exp(-1))


def test_the_turning_point_is_the_winners_best_swing_short_of_the_final_count():
    second = [0.45, 0.7, 0.65, 1]
    turns = [turn(n, n % 2, chances=(1 - chance, chance)) for n, chance in enumerate(second)]
    assert review.turning_point((0.5, 0.5), turns) == (turns[1], 1, 0.45, 0.7)
    assert review.turning_point((0.5, 0.5), turns[:1]) is None
