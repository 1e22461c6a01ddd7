"""The computer players."""

import pytest

from rules import simulation
from rules.game import LEVELS, Budget
from rules.wendake import GAME
from tests.rules.wendake.tables import BLUE, RED, Table, odd_components, pack_with, pinned, random_game

SMALL = Budget(nodes=120, seconds=3600)


def planned(table, level="normal"):
    return [str(step) for step in GAME.plan(table.state.view(table.state.to_move), level, 1, SMALL)]


@pytest.mark.parametrize("odd", [False, True], ids=["pinned", "odd"])
def test_any_position_gets_legal_steps_up_to_the_first_that_reveals_or_ends_the_turn(odd):
    """A stand-in or a hint may be asked for in the middle of a person's turn."""
    pack = pack_with(odd_components) if odd else pinned()
    for number, (state, _) in enumerate(random_game(3, 5, pack, tribes="unique")):
        if number % 5 and not (state.position.task and number % 2):
            continue
        *steps, last = GAME.plan(state.view(state.to_move), LEVELS[number % len(LEVELS)], number, SMALL)
        after = state.copy()
        for step in steps:
            assert not after.reveals(step) and not after.ends_turn(step)
            after.apply(step)
        assert after.reveals(last) or after.ends_turn(last)
        after.apply(last)


@pytest.mark.parametrize("level", LEVELS)
def test_what_is_hidden_does_not_change_the_plan(level):
    shuffled = 0
    for number, (state, _) in enumerate(random_game(2, 3)):
        if number % 30 == 0:
            twin = GAME.sample(state.view(state.to_move), number)
            shuffled += twin.position.deck != state.position.deck
            plans = [GAME.plan(one.view(one.to_move), level, 7, SMALL) for one in (state, twin)]
            assert plans[0] == plans[1]
    assert shuffled


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_beats_random_play(level):
    match = simulation.Match("wendake", (level, "random"), pack=pinned(), nodes={level: 120}, check=True)
    mine, theirs = simulation.play(match, 1).scores
    assert mine > theirs + 15


def test_hard_plays_the_next_year_out_on_samples_and_repeats_itself():
    table = Table()
    table.idle_until(lambda position: position.phase == "restore")
    plans = {tuple(GAME.plan(table.state.view(RED), "hard", 3, Budget(1200, 3600))) for _ in range(2)}
    ((choice,),) = plans
    assert choice.verb == "take"


def last_turn(tile, **tracks):
    """Red's last grid marker of the game can only go on this tile."""
    table = Table()
    table.position.pairs = (("economy", "war"), ("ritual", "mask"))
    table.idle_until(lambda position: (position.year, position.played) == (7, 6))
    table.red.grid, table.red.flipped, table.red.swap_token = (tile, *table.red.grid[1:]), (), False
    table.red.markers = (2, 3)
    table.red.tracks |= tracks
    return table


@pytest.mark.parametrize("level", LEVELS)
def test_a_barter_is_made_only_for_a_point(level):
    table = last_turn("trade", war=20)
    table.offer()
    table.stock(corn=2, beans=1, pumpkin=1, fish=1)
    assert planned(table, level) == ["mark 1", "barter corn leather", "smallpox"]
    table.stock(corn=1, beans=1)
    assert planned(table, level) == ["mark 1", "pay corn beans", "end"]


@pytest.mark.parametrize("level", LEVELS)
def test_guards_walk_only_for_a_purpose(level):
    assert planned(last_turn("move", economy=20), level) == ["mark 1", "end"]
    table = last_turn("a03", economy=20)  # move 2, war
    table.play(*planned(table, level))
    assert table.red.tracks["war"] == 3


def test_a_plan_needs_a_level_and_the_movers_own_view():
    state = Table().state
    with pytest.raises(ValueError, match="unknown level 'expert'"):
        GAME.plan(state.view(RED), "expert", 1)
    for seat in (BLUE, None):
        with pytest.raises(ValueError, match="to move"):
            GAME.plan(state.view(seat), "easy", 1)
