"""The turn order and the restore phase (WK-15)."""

import pytest

from tests.rules.wendake.tables import BLUE, RED, Table, only


def restoring(position):
    return position.phase == "restore"


def test_the_turn_order_action_sets_next_year_only_wk_3_3_wk_15_1():
    table = Table()
    table.play("mark 1", "end")
    assert only(table.play("order", "end"), "order").data == {"place": 1}
    assert table.state.to_move == RED
    table.idle_until(restoring)
    assert table.state.to_move == BLUE
    table.play("keep", "keep")
    assert (table.position.year, table.position.order, table.state.to_move) == (2, (BLUE, RED), BLUE)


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
