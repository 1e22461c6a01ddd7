"""Canoe and Harvest (WK-4, WK-6)."""

from tests.rules.wendake.tables import BLUE, RED, Table, only


def test_an_empty_reserve_gives_no_canoe_wk_4_1():
    table = Table()
    table.red.canoes = 5
    table.begin("canoe-fish")
    assert only(table.play("canoe"), "canoe").data == {"lake": None, "canoes": 5}


def test_the_last_woman_may_leave_and_the_village_then_yields_nothing_wk_5_9_wk_6_2():
    table = Table()
    table.put(RED, "scout", "A1", "B1")
    table.put(BLUE, "guard", "A")
    table.red.village["woman"] = 1
    table.play("replace A 1")
    table.refuses("replace B 1", "not-in-village", native="woman")
    table.begin("harvest")
    assert only(table.play("harvest"), "harvest").data == {"goods": {"beans": 1}, "territories": ["A"]}
