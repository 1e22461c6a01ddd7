"""What a turn allows, and when (WK-3)."""

from tests.rules.wendake.tables import RED, Table, only


def restoring(position):
    return position.phase == "restore"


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
