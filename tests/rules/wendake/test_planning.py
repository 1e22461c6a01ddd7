"""Wendake's turns to come, its rules for crossing a draw, and its turns that hold no choice."""

import pytest

from rules.chance import Draw
from rules.kit.planning import Obstacle, Part, Rehearsal, Shortfall, check, forced_turn, rehearse, unfold
from rules.wendake import GAME
from rules.wendake.position import Piece
from tests.rules.wendake.tables import BLUE, GRID, RED, Table

PLANNER = GAME.planner


def planned(table, *parts):
    """Each part is its steps and its rule. They promise what they give Red now."""
    made = [Part(tuple(map(GAME.parse, steps.split("; "))), rule) for steps, rule in parts]
    return rehearse(GAME, table.state.view(RED), made).parts


def played(table, parts):
    steps, left = unfold(GAME, table.state, parts)
    return [str(step) for step in steps], len(left)


def card(table, kind, *, skull=False):
    return next(c.id for c in table.position.pack.cards.values() if (c.kind, c.skull) == (kind, skull))


def holding(*kinds, next_card):
    table = Table()
    table.red.secret_cards = tuple(sorted(card(table, kind) for kind in kinds))
    table.state.chance.script([Draw("mask", card(table, next_card))])
    return table


def test_a_year_is_planned_through_to_its_restore_and_no_further():
    table = Table()
    view, stages = PLANNER.next_turn(table.state.view(BLUE)), []
    for steps in ("order; end", "mark 1; end", "mark 2; end", "mark 3; end", "keep"):
        stages.append((view.phase, view.round, view.to_move))
        tried = rehearse(GAME, view, [Part(tuple(map(GAME.parse, steps.split("; "))))])
        last, view = view, PLANNER.turn_after(tried.view)
    assert stages == [*(("turns", n, BLUE) for n in (1, 2, 3, 4)), ("restore", 1, BLUE)]
    assert [tile.id for tile in last.mover.departed] == list(GRID[6:])
    assert view is None


def test_the_year_before_a_new_display_shows_none_of_its_tiles():
    table = Table()
    table.position.year = table.position.pack.figures.last_level1_year
    for _ in range(9):
        table.idle()
    assert table.position.phase == "restore"
    view = PLANNER.next_turn(table.state.view(1 - table.state.to_move))
    assert (view.phase, view.display_level, view.display) == ("turns", 2, ())
    assert set(view.undrawn) == set(view.pack.tiles_of(2))


@pytest.mark.parametrize(("drawn", "shown"), [("sun", "pair sun sun"), ("moon", "two-different moon sun")])
def test_the_best_combination_is_shown_with_the_card_that_comes(drawn, shown):
    table = holding("sun", next_card=drawn)
    parts = planned(table, ("mark 7; draw deck", "best"), ("end", ""))
    assert [part.promise for part in parts] == [{}, {}]
    assert played(table, parts) == (["mark 7", "draw deck", f"show {shown}", "end"], 0)


def test_a_sure_combination_stops_the_plan_before_the_draw_once_it_is_taken():
    table = holding("sun", "sun", next_card="sun")
    parts = planned(table, ("mark 7; draw deck", "sure"), ("end", ""))
    table.blue.combination = "pair"
    # The third Sun would have made up for it, but no plan may look.
    assert check(GAME, table.state.view(RED), parts).shortfalls == [Shortfall("mask", 3, 1)]
    assert played(table, parts) == ([], 2)


def test_another_card_on_the_discard_pile_is_less_than_was_promised():
    table = Table()
    table.position.discard = (card(table, "sun"),)
    parts = planned(table, ("mark 7; draw discard", "best"), ("end", ""))
    table.position.discard += (card(table, "moon"),)
    assert check(GAME, table.state.view(RED), parts).shortfalls == [Shortfall("card:sun", 1, 0)]


def trading(village, *, skull):
    table = Table()
    table.red.goods["corn"], table.red.village = 1, village
    table.state.chance.script([Draw("mask", card(table, "sun", skull=skull))])
    return table


@pytest.mark.parametrize(
    ("rule", "village", "lost"),
    [
        ("most", (3, 1, 2), "woman"),
        ("most", (2, 2, 1), "hunter"),
        ("hunter", (3, 1, 2), "hunter"),
        ("hunter", (1, 0, 2), "warrior"),
    ],
)
def test_a_skull_takes_the_native_that_the_rule_names(rule, village, lost):
    table = trading(dict(zip(("woman", "hunter", "warrior"), village, strict=True)), skull=True)
    parts = planned(table, ("mark 8; barter corn fish; smallpox", rule), ("pay fish; end", ""))
    assert played(table, parts)[0][3:] == [f"lose {lost}", "pay fish", "end"]


@pytest.mark.parametrize("skull", [False, True])
def test_what_follows_a_draw_is_checked_again(skull):
    table = trading({"woman": 1, "hunter": 0, "warrior": 0}, skull=skull)
    area = next(area for area in table.position.map.areas if area.worker == "woman")
    table.position.pieces[area.slot] = Piece(RED, "scout")
    rest = f"pay fish; replace {area.territory} {area.number}; end"
    steps, left = played(table, planned(table, ("mark 8; barter corn fish; smallpox", "most"), (rest, "")))
    assert (steps[-1], left) == (("lose woman", 1) if skull else ("end", 0))


def test_a_plan_may_give_more_but_not_less():
    table = Table()
    table.red.goods["beaver"] = 2
    parts = planned(table, ("mark 3; tan; end", ""))
    table.red.goods["beaver"] = 3
    assert isinstance(check(GAME, table.state.view(RED), parts), Rehearsal)
    table.red.goods["beaver"] = 1
    assert check(GAME, table.state.view(RED), parts).shortfalls == [Shortfall("leather", 2, 1)]


def test_a_draw_that_was_not_foreseen_stops_a_plan():
    table = Table()
    parts = planned(table, ("mark 6; war; end", ""))
    table.red.canoes = 5
    obstacle = check(GAME, table.state.view(RED), parts)
    assert isinstance(obstacle, Obstacle) and obstacle.kind == "draw"


@pytest.mark.parametrize(
    ("is_last_year", "has_swap", "is_forced"),
    [(True, True, True), (False, True, False), (False, False, True)],
)
def test_the_order_marker_is_forced_unless_a_free_act_could_matter(is_last_year, has_swap, is_forced):
    table = Table()
    table.position.year = table.position.pack.figures.years if is_last_year else 1
    table.position.played, table.red.markers, table.red.swap_token = 6, (1, 2, 3), has_swap
    assert [str(step) for step in forced_turn(GAME, table.state.view(RED))] == ["order", "end"] * is_forced
    table.red.abilities = (
        next(key for key, a in table.position.pack.abilities.items() if a.effect == "gain"),
    )
    assert not forced_turn(GAME, table.state.view(RED))
