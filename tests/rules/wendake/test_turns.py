"""Setup, turns, free acts, Sacred Fire, the restore phase and the end (WK-2, 3, 13, 15, 17)."""

import pytest

from rules import IllegalStep, Step
from rules.wendake import GAME
from tests.rules.wendake.tables import BLUE, GREEN, GRID, RED, Table, only, pack_with, pinned


def restoring(position):
    return position.phase == "restore"


def test_setup_shuffles_all_but_sacred_fire_and_meets_every_pairing_wk_2_2_wk_2_9():
    views = [GAME.start(2, seed, pack=pinned()).view(None) for seed in range(12)]
    grids = {tuple(cell.tile.id for cell in player.grid) for view in views for player in view.seats}
    assert len(grids) == 24
    assert all(grid[4] == "fire" and sorted(grid) == sorted(GRID) for grid in grids)
    assert {view.pairs[0][1] for view in views} == {"war", "ritual", "mask"}


def test_tribes_are_picked_in_reverse_order_from_one_more_than_the_players_wk_2_6():
    table = Table(3, tribes="unique")
    table.position.tribes_offered = ("mohawk", "oneida", "seneca", "odawa")
    assert len(Table(3, tribes="unique").legal()) == 4
    table.refuses("mark 1", "wrong-phase", phase="tribes")
    table.refuses("tribe cayuga", "tribe-not-offered", tribe="cayuga")
    seats = [table.play(f"tribe {tribe}")[0].seat for tribe in ("odawa", "oneida", "mohawk")]
    assert (seats, table.state.to_move, table.state.turn) == ([GREEN, BLUE, RED], RED, 3)
    table.play("use mohawk")
    assert table.goods() == {"corn": 1, "beans": 1, "fish": 1}


def test_the_turn_order_action_sets_next_year_only_wk_3_3_wk_15_1():
    table = Table()
    table.play("mark 1", "end")
    assert only(table.play("order", "end"), "order").data == {"place": 1}
    assert table.state.to_move == RED
    table.idle_until(restoring)
    assert table.state.to_move == BLUE
    table.play("keep", "keep")
    assert (table.position.year, table.position.order, table.state.to_move) == (2, (BLUE, RED), BLUE)


def test_a_turn_places_exactly_one_marker_wk_3_2():
    table = Table()
    for text in ("end", "harvest", "skip"):
        table.refuses(text, "marker-first")
    table.refuses("keep", "wrong-phase", phase="turns")
    table.play("mark 2")
    table.refuses("order", "marker-placed")
    table.refuses("done", "nothing-under-way")
    table.play("end", "order")
    table.refuses("skip", "nothing-to-skip")
    table.play("end")
    table.refuses("mark 4", "not-in-line", cells=[1, 3, 5, 8])


def test_actions_go_in_order_and_each_may_be_declined_wk_3_5_wk_3_6():
    table = Table()
    table.lay(1, "b04")  # hunt, tan, trade
    table.play("mark 1")
    table.refuses("tan", "action-not-next", action="tan", next="hunt")
    table.play("skip")
    table.refuses("hunt", "action-not-offered")
    table.play("tan")
    assert only(table.play("end"), "end").data == {"declined": ["trade"]}
    assert (table.red.markers, table.goods()) == ((1,), {"corn": 1, "fish": 1, "leather": 1})


def test_free_acts_come_before_between_and_after_actions_wk_3_7():
    table = Table()
    table.lay(1, "a01")  # move 2, harvest
    table.put(RED, "scout", "B1", "B2")
    table.stock()
    table.play("replace B 2", "mark 1", "move V1 A scout 1", "done", "replace A 1", "harvest", "replace B 1")
    assert table.goods() == {"corn": 1, "beans": 1}


def test_free_acts_are_allowed_on_a_turn_order_turn_and_not_in_a_restore_phase_wk_3_7():
    table = Table()
    table.put(RED, "scout", "A1", "A2")
    table.play("order", "replace A 1", "end")
    table.refuses("replace A 2", "no-scout")
    table.idle_until(restoring)
    table.refuses("replace A 2", "wrong-phase", phase="restore")


def test_the_swap_token_moves_two_unmarked_tiles_once_wk_3_8():
    table = Table()
    table.red.flipped = ("harvest",)
    table.play("mark 5", "fire 3")
    table.refuses("swap 1 5", "cell-taken", cell=5)
    table.refuses("swap 1 3", "cell-taken", cell=3)
    table.refuses("swap 1 1", "same-cell")
    table.play("swap 9 1")
    cells = table.state.view(None).seats[RED].grid
    assert [(cell.tile.id, cell.ritual) for cell in (cells[0], cells[8])] == [
        ("canoe-fish", False),
        ("harvest", True),
    ]
    table.refuses("swap 2 4", "swap-used")
    assert table.state.scores == (0, 1)


def test_fire_as_third_marker_reaches_any_unmarked_tile_wk_13_2():
    table = Table()
    table.red.markers = (1, 9)
    table.play("mark 5")
    assert table.cells("fire") == [2, 3, 4, 6, 7, 8]


def test_fire_performs_a_ritual_side_and_does_not_turn_it_wk_13_1_wk_13_4():
    table = Table()
    table.red.flipped = ("harvest", "move")
    table.play("mark 5", "fire 1", "ritual", "end", "order", "end", "mark 2", "end")
    assert table.red.tracks["ritual"] == 5
    table.idle_until(restoring)
    assert table.red.flipped == ("fire", "harvest")


def test_a_second_sacred_fire_does_nothing_wk_13_5():
    table = Table(
        pack=pack_with(lambda data: data["actions"]["starting"][2].update(actions=["fire", "fish"]))
    )
    table.play("mark 5", "fire 1")
    table.refuses("fire 2", "fire-used")
    table.play("skip", "fish")
    assert table.red.goods["fish"] == 2


@pytest.mark.parametrize("rules", ["published", "sheet"])
def test_only_published_rules_give_a_set_aside_tile_back_wk_15_5_wk_19_2(rules):
    table = Table(rules=rules)
    table.idle_until(restoring)
    tile = table.position.display[0]
    table.refuses(f"take {tile} harvest", "tile-not-departed", tile="harvest")
    table.refuses("take mask trade", "tile-not-offered", tile="mask")
    table.play(f"take {tile} mask", "keep")
    table.idle_until(restoring)
    if rules == "sheet":
        table.refuses("take mask hunt", "tile-not-offered")
    else:
        display = table.position.display
        assert only(table.play("take mask hunt"), "restore").data["source"] == "set-aside"
        assert (table.red.set_aside, table.position.display) == (("hunt",), display)
        assert sorted(table.red.grid[:3]) == ["fire", "mask", "war"]


def test_an_empty_pile_leaves_the_display_short_wk_15_4():
    table = Table()
    table.idle_until(restoring)
    table.position.pile = 0
    assert only(table.play(table.legal("take")[0]), "restore").data["refill"] is None
    assert len(table.position.display) == 5


def test_level_2_comes_after_the_choices_of_year_3_and_year_7_has_no_restore_wk_15_7():
    table, levels = Table(), []
    while not table.state.over:
        if restoring(table.position):
            levels.append({tile.level for tile in table.state.view(None).display})
        table.idle()
    assert levels == [{1}] * 6 + [{2}] * 6
    assert table.state.turn == 7 * 8 + 6 * 2
    table.refuses("order", "game-over")


def test_a_new_year_clears_the_ceremony_and_readies_abilities_wk_15_8():
    table = Table()
    table.own("p10")
    table.discard("sun")
    table.play("use p10", "mark 7", "draw discard", "show single sun", "end")
    table.idle_until(restoring)
    assert (table.red.used, table.red.shown_cards, table.red.combination) == (("p10",), ("sun",), "single")
    table.play("keep", "keep")
    red = table.state.view(BLUE).seats[RED]
    assert (red.used, red.shown_cards, red.combination, red.hand_size) == ((), (), None, 1)
    assert [card.id for card in red.known_cards] == ["sun"]


@pytest.mark.parametrize(("extra", "places"), [("corn", (1, 2)), ("beaver", (1, 1))])
def test_ties_go_to_resources_and_then_are_shared_wk_17_6(extra, places):
    table = Table()
    table.red.goods[extra] += 1
    table.idle_until(lambda position: position.phase == "over")
    assert table.state.places == places
    assert len(table.state.winners) == places.count(1)


def test_turtle_points_stop_at_the_end_of_a_track_wk_17_2():
    table = Table()
    table.red.tracks["war"] = 29
    table.red.turtles = (("fields5", "1vp+2war"),)
    score = only(table.idle_until(lambda position: position.phase == "over"), "score").data
    assert (score["points"], score["gained"], score["value"]) == (2, 1, 30)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("  MOVE v1  a Scout 1 ", "move V1 A scout 1"),
        ("Pay leather CORN", "pay corn leather"),
        ("ritual warrior woman", "ritual woman warrior"),
        ("buy P20 pumpkin corn", "buy p20 corn pumpkin"),
        ("show two-different sun moon", "show two-different moon sun"),
    ],
)
def test_steps_are_read_in_any_case_and_order(typed, text):
    assert str(GAME.parse(typed)) == text


@pytest.mark.parametrize(
    "text", ["", "dance", "mark 0", "mark 10", "mark ٣", "end now", "pay gold", "x" * 999]
)
def test_junk_is_unreadable(text):
    with pytest.raises(IllegalStep, match="unreadable"):
        GAME.parse(text)
    with pytest.raises(IllegalStep, match="unreadable"):
        Table().state.apply(Step(text))
