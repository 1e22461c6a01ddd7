"""What holds of planning in both games, over whole games."""

from importlib import import_module

import pytest

from rules import GAMES
from rules.kit.planning import Part, Shortfall, check, rehearse
from rules.wendake.sampling import sample

each_game = pytest.mark.parametrize(
    ("game", "options"), [("glenmore", {}), ("wendake", {"tribes": "unique"})], ids=["glenmore", "wendake"]
)


def positions(game, options):
    state = game.start(3, 5, options)
    while not state.over:
        yield state
        for step in game.plan(state.view(state.to_move), "easy", state.turn):
            state.apply(step)


@each_game
def test_a_next_turn_is_the_one_that_comes_and_shows_nothing_hidden(game, options, monkeypatch):
    game, foreseen = GAMES[game], {}
    sampling = f"rules.{game.id}.planning.sample"
    real_sample = import_module(f"rules.{game.id}.sampling").sample
    for state in positions(game, options):
        mover = state.view(state.to_move)
        if state.to_move in foreseen:
            view = foreseen.pop(state.to_move)
            if game.id == "wendake":
                assert (view.phase, view.year, view.round) == (mover.phase, mover.year, mover.round)
                assert (view.mover.grid, view.mover.hand) == (mover.mover.grid, mover.mover.hand)
            else:
                assert (view.mover.plots, view.mover.coins) == (mover.mover.plots, mover.mover.coins)
        seat = (state.to_move + 1) % 3
        foreseen[seat] = view = game.planner.next_turn(state.view(seat))
        if view:
            assert view.to_move == view.seat == seat and view.legal_steps()
            with monkeypatch.context() as patch:
                patch.setattr(sampling, lambda view, _: real_sample(view, 99))
                assert game.planner.next_turn(state.view(seat)).to_json() == view.to_json()
    # Only those who were told that they had no turn left are still waiting.
    assert list(foreseen.values()) and not any(foreseen.values())


def test_crossing_a_draw_shows_nothing_of_its_outcome(monkeypatch):
    game, crossed = GAMES["wendake"], set()
    for state in positions(game, {}):
        state = state.copy()
        *steps, last = game.plan(state.view(state.to_move), "easy", state.turn)
        for step in steps:
            state.apply(step)
        if state.ends_turn(last):
            continue
        view, outcomes = state.view(state.to_move), []
        for seed in range(3):
            monkeypatch.setattr("rules.wendake.planning.sample", lambda view, _, n=seed: sample(view, n))
            after, events = game.planner.cross(view, last, game.planner.rules(view, last)[0])
            outcomes.append((after.to_json(), events))
        assert outcomes[0] == outcomes[1] == outcomes[2]
        crossed.add(last.verb)
    assert {"draw", "smallpox", "war"} <= crossed


def test_in_glen_more_a_dearer_cube_stops_a_plan_and_a_cheaper_one_does_not():
    game = GAMES["glenmore"]
    for state in positions(game, {}):
        steps = game.plan(state.view(state.to_move), "easy", state.turn)
        bought = [step.args[0] for step in steps if step.verb in ("buy", "sell")]
        is_one_purchase = len(bought) == 1 and any(step.verb == "buy" for step in steps)
        if is_one_purchase and state.position.levels[bought[0]] == 1 and state.position.mover.coins >= 3:
            break
    parts = rehearse(game, state.view(state.to_move), [Part(tuple(steps))]).parts
    state.position.levels[bought[0]] = 0
    assert check(game, state.view(state.to_move), parts).parts[0].promise["coins"] == -1
    state.position.levels[bought[0]] = 2
    assert check(game, state.view(state.to_move), parts).shortfalls == [Shortfall("coins", -2, -3)]
