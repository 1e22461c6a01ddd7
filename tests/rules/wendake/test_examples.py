"""The worked examples W-1 to W-13."""

import pytest

from rules.wendake import GAME
from tests.rules.wendake.tables import BLUE, RED, Table, natives, only, pinned


def test_w1_setup_for_three_wk_2():
    table = Table(3)
    view = table.state.view(None)
    assert [tile.level for tile in view.progress] == [1] * 6 + [2] * 6 + [3] * 6
    assert (len(view.display), view.pile) == (6, 8)
    assert [stack.left for stack in view.stacks] == [3] * 9
    assert (view.deck, len(view.discard)) == (35, 1)
    assert table.goods() == {"corn": 1, "fish": 1, "leather": 1}
    for player in view.seats:
        assert player.goods == table.red.goods
        assert (player.village, player.longhouse) == (natives(5, 5, 5), natives(2, 2, 2))
    table.idle_until(lambda position: position.year == 4)
    assert len(table.position.display) + table.position.pile == 14


@pytest.mark.parametrize(
    ("markers", "cells"),
    [
        ([1], [2, 3, 4, 5, 7, 9]),
        ([2], [1, 3, 5, 8]),
        ([5], [1, 2, 3, 4, 6, 7, 8, 9]),
        ([1, 3], [2]),
        ([5, 9], [1]),
    ],
)
def test_w2_lines_wk_3_4(markers, cells):
    table = Table()
    for cell in markers:
        table.play(f"mark {cell}", "end")
        table.idle()
    assert table.cells("mark") == cells
    assert list(table.state.view(None).seats[RED].open_cells) == cells


def test_w2_one_marker_a_year_goes_on_the_turn_order_track_wk_3_2():
    table = Table()
    for cell in (1, 2, 3):
        table.play(f"mark {cell}", "end")
        table.idle()
    assert (table.legal("mark"), table.legal("order")) == ([], ["order"])
    table.refuses("mark 4", "grid-full")
    table.play("order", "end")
    table.refuses("order", "order-taken")


def test_w3a_fire_as_second_marker_wk_13_2():
    table = Table()
    table.play("mark 1", "end", "order", "end", "mark 5")
    assert table.cells("fire") == [2, 3, 4, 6, 7, 8]
    table.refuses("fire 9", "fire-barred", cell=9)
    table.refuses("fire 1", "cell-taken", cell=1)


def test_w3b_fire_as_first_marker_wk_13_3():
    table = Table()
    table.play("mark 5")
    assert table.cells("fire") == [1, 2, 3, 4, 6, 7, 8, 9]
    table.play("fire 2", "end", "order", "end")
    assert table.cells("mark") == [1, 3, 4, 6, 7, 9]
    table.refuses("mark 8", "line-closed", cell=8, fire=2)
    table.refuses("mark 2", "cell-taken")


def test_w4a_three_scouts_are_replaced_wk_5_4_wk_5_9():
    table = Table()
    table.begin("move")
    table.play("move V1 A scout 1", "move V1 A scout 2", "move V1 B scout 1")
    assert table.red.village["warrior"] == 2
    table.play("replace A 1", "replace A 2", "replace B 1")
    assert table.red.village == natives(3, 4, 5)
    assert [table.piece(area).kind for area in ("A1", "A2", "B1")] == ["woman", "hunter", "woman"]


def test_w4b_one_guard_takes_every_step_wk_5_1():
    table = Table()
    table.begin("move")
    table.play("move V1 A", "move A C", "move C E scout 1")
    assert (table.piece("E1"), table.red.guards) == ((RED, "scout"), {})
    table.refuses("move V1 A", "action-not-offered", action="move")


def test_w4c_refused_moves_wk_5_2_wk_3_7_wk_5_4():
    table = Table()
    table.begin("move")
    table.refuses("move V1 C", "not-adjacent", origin="V1", territory="C")
    table.play("move V1 A scout 1")
    table.refuses("replace A 1", "action-under-way", stage="move")
    table.refuses("move A C", "no-guard", territory="A")


def test_w5_combat_wk_5_5_to_5_7():
    table = Table()
    table.put(BLUE, "guard", "E")
    table.put(BLUE, "woman", "E1")
    table.put(BLUE, "scout", "E2")
    table.put(RED, "guard", "C", "C", "C")
    table.begin("move")
    table.refuses("move C E drive 1", "protected", owner=BLUE)
    table.refuses("move C E fight scout 2", "protected", owner=BLUE)
    events = table.play("move C E fight guard 2", "move C E drive 1", "move C E fight scout 2")
    assert [(event.data["victim"], event.data["piece"]) for event in events] == [
        (BLUE, "guard"),
        (BLUE, "woman"),
        (BLUE, "scout"),
    ]
    assert (table.piece("E1"), table.piece("E2")) == ((RED, "scout"), None)
    assert table.red.guards == table.blue.guards == {}
    assert (table.red.longhouse, table.blue.longhouse) == (natives(2, 2, 4), natives(3, 2, 4))
    assert not any(table.red.tracks.values()) and not any(table.blue.tracks.values())
    table.state.check()


def spread_out(**options):
    table = Table(**options)
    table.put(RED, "woman", "A1", "B1")
    table.put(RED, "hunter", "A2", "D1")
    table.put(RED, "scout", "C1")
    table.red.canoes = 2
    table.stock(beaver=1)
    return table


def test_w6_production_wk_4_wk_6_to_9():
    table = spread_out()
    table.begin("harvest")
    assert only(table.play("harvest"), "harvest").data["goods"] == {"beans": 1, "pumpkin": 1, "corn": 1}
    table.again("hunt")
    assert only(table.play("hunt"), "hunt").data == {"goods": {"beaver": 3}, "territories": ["V1", "A", "D"]}
    table.again("tan")
    table.play("tan")
    table.again("canoe-fish")
    table.play("canoe", "fish")
    assert table.red.canoes == 3
    assert table.goods() == {"corn": 1, "beans": 1, "pumpkin": 1, "leather": 4, "fish": 3}


def at_war(**options):
    table = spread_out(**options)
    table.red.canoes = 3
    table.put(RED, "guard", "A", "E")
    table.put(BLUE, "guard", "C", "E")
    table.begin("war")
    return table


def test_w7_war_wk_10():
    table = at_war()
    assert table.reveals("war")
    war = only(table.play("war"), "war").data
    assert (war["stacks"], war["territories"]) == (["fields3", "hunting3", "canoes3"], ["V1", "A"])
    assert table.red.tracks["war"] == 2
    table.again("war")
    assert not table.reveals("war")
    table.play("war")
    assert (table.red.tracks["war"], len(table.red.turtles)) == (4, 3)


def test_w7_war_under_sheet_wk_19_1():
    table = at_war(rules="sheet")
    table.play("war")
    taken = [stack for stack, _ in table.red.turtles]
    assert taken == ["fields3", "fields4", "fields5", "hunting3", "hunting4", "hunting5", "canoes3"]


def test_w8_mask_ceremony_wk_11():
    table = Table()
    table.discard("moon")
    table.deal(RED, "sun", "sun")
    table.blue.combination = "pair"
    table.next_cards("moon", "leaf")
    table.begin("mask")
    table.play("draw deck")
    assert table.legal("show") == ["show single moon", "show single sun", "show two-different moon sun"]
    table.refuses("show pair sun sun", "combination-taken", combination="pair")
    table.play("show two-different sun moon")
    assert table.red.tracks["mask"] == 2
    table.again("mask")
    table.play("draw discard")
    assert table.position.discard == ("leaf",)
    assert only(table.play("show two-pairs sun sun moon moon"), "show").data["left"] == "two-different"
    assert (table.red.combination, table.red.tracks["mask"]) == ("two-pairs", 6)


def trader():
    table = Table()
    table.red.canoes = 2
    table.stock(corn=3, beans=1, fish=2, leather=2, beaver=1)
    table.offer("p10")
    table.begin("trade")
    return table


def test_w9_trade_wk_12_wk_16_1():
    table = trader()
    table.next_cards("sun+skull")
    table.refuses("barter beaver corn", "not-a-resource")
    table.play("barter corn pumpkin", "smallpox", "lose hunter")
    assert (table.red.village, table.red.longhouse) == (natives(5, 4, 5), natives(2, 3, 2))
    table.play("buy p10 corn")
    assert (table.red.tracks["economy"], table.red.tracks["war"]) == (1, 1)
    table.refuses("use p10", "action-under-way")
    table.play("pay corn beans pumpkin fish leather")
    assert (table.red.tracks["economy"], table.red.tracks["war"], table.goods()) == (6, 1, {"beaver": 1})
    table.play("use p10")
    assert table.goods() == {"corn": 1, "beaver": 1}


def test_w9_no_barter_no_smallpox_wk_12_3():
    table = trader()
    table.refuses("smallpox", "no-barter")
    table.play("buy p10 corn", "pay corn beans fish leather", "end")
    assert len(table.position.discard) == 1


@pytest.mark.parametrize(
    ("party", "points"), [("woman woman", 4), ("woman hunter", 4), ("warrior warrior", 3)]
)
def test_w10_ritual_wk_14(party, points):
    table = Table()
    table.put(RED, "woman", "A1", "B1")
    table.put(RED, "hunter", "A2")
    table.red.flipped = ("harvest",)
    table.play("mark 1", f"ritual {party}")
    assert table.red.tracks["ritual"] == points


def test_w11_restore_wk_15():
    table = Table()
    position = table.position
    position.display = ("a01", "a02", "a03", "a04", "a05", "a09")
    position.undrawn = tuple(tile for tile in pinned().tiles_of(1) if tile not in position.display)
    table.play("order", "end")
    for texts in (["mark 1"], ["mark 5", "fire 4"], ["mark 9"]):
        table.idle()
        table.play(*texts, "end")
    table.idle()
    assert table.red.grid[3:] == ("harvest", "move", "tan", "hunt", "fire", "war")
    table.play("take a09 canoe-fish")
    assert sorted(table.red.grid[:3]) == ["a09", "mask", "trade"]
    assert (table.red.flipped, table.red.set_aside) == (("fire", "harvest"), ("canoe-fish",))
    assert table.state.to_move == BLUE
    assert len(position.display) == 6 and "a09" not in position.display
    table.state.check()


def test_w12_automatic_bonuses_wk_16_3():
    table = Table()
    table.own("p26", "p36")
    table.put(RED, "guard", "A")
    table.begin("war")
    scores = [event.data for event in table.play("war") if event.kind == "score"]
    assert [(score["points"], score["ability"]) for score in scores] == [(2, None), (1, "p26"), (2, "p36")]
    table.again("war")
    table.play("war")
    assert table.red.tracks["war"] == 5 + 2


def test_w13_the_end_wk_17():
    table = Table()
    table.position.pairs = (("economy", "war"), ("ritual", "mask"))
    table.idle_until(lambda position: (position.year, position.played) == (7, 7))
    table.red.tracks = {"economy": 14, "war": 11, "ritual": 19, "mask": 12}
    table.red.turtles = (("fields3", "1vp"), ("fields4", "1vp+1war"), ("fields5", "1vp+2mask"))
    table.blue.tracks = {"economy": 13, "war": 17, "ritual": 15, "mask": 16}
    table.blue.turtles = (("fields3", "1vp"), ("canoes3", "1vp"))
    table.blue.swap_token = False
    assert table.state.scores == (11 + 12 + 1, 13 + 15)
    table.play(table.legal()[0])
    assert table.state.reveals(GAME.parse("end"))
    events = table.play("end")
    assert [event.data for event in events if event.kind == "final"] == [
        {"pairs": [12, 14], "turtles": 3, "swap": 1, "total": 30, "place": 2},
        {"pairs": [13, 15], "turtles": 2, "swap": 0, "total": 30, "place": 1},
    ]
    assert (table.state.over, table.state.scores, table.state.winners) == (True, (30, 30), (BLUE,))
    assert [player.score.track_sum for player in table.state.view(None).seats] == [59, 61]
